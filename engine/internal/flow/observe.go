package flow

import (
	"slices"

	"sluice/engine/kernel"
	"sluice/engine/result"
	"sluice/internal/trait"
)

// longestJourney is the most visits that are remembered for one entity.
const longestJourney = 50

func (s *Sim) logVisit(e *entity, n *node) {
	o := &s.observers
	if o.Visit == nil && !o.Journeys || !trait.Of(n.Kind).Keeps && n.conduct != exits {
		return
	}
	visit := result.Visit{
		Replication: s.number, Entity: e.number, Type: s.plan.types[e.kind].ID, Node: n.ID,
		Entered: result.Instant(e.entered), Started: result.Instant(e.started),
		Ready: result.Instant(e.ready), Left: result.Instant(s.Now()),
	}
	if o.Visit != nil {
		stopOn(o.Visit(visit))
	}
	if o.Journeys {
		journey := &e.extras().journey
		if len(*journey) == longestJourney {
			*journey = slices.Delete(*journey, 0, 1)
		}
		*journey = append(*journey, visit)
	}
}

func (s *Sim) trace(p *kernel.Process, from, to kernel.State) {
	e := s.entities[p.ID]
	stopOn(s.observers.Transition(result.Transition{
		Replication: s.number, Time: result.Instant(s.Now()), Entity: e.number, Node: e.node.ID,
		From: from.String(), To: to.String(),
	}))
}
