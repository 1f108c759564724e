package flow

import (
	"cmp"
	"slices"

	"sluice/engine/kernel"
	"sluice/engine/result"
	"sluice/internal/trait"
)

// longestJourney is the most visits that are remembered for one entity.
const longestJourney = 50

// compileVisitLog serves the observers, which only a replication knows of.
func compileVisitLog(compiler) builder {
	return func(s *Sim) {
		o := s.observers
		if o.Visit == nil && o.Transition == nil && !o.Journeys {
			return
		}
		var originals perEntity[int64]
		s.add(runHooks{
			retire:  func(e *entity) { *originals.of(e) = 0 },
			imitate: func(piece, of *entity) { *originals.of(piece) = cmp.Or(*originals.of(of), of.number) },
		})
		log := nodeHooks{leave: func(e *entity) { s.logVisit(e, *originals.of(e)) }} // A trace needs it too, so that no node is skipped.
		for i := range s.nodes {
			s.nodes[i].add(log)
		}
		if o.Journeys {
			s.add(runHooks{
				retire:  func(e *entity) { *s.journeys.of(e) = (*s.journeys.of(e))[:0] },
				imitate: func(piece, of *entity) { *s.journeys.of(piece) = slices.Clone(*s.journeys.of(of)) },
			})
		}
	}
}

func (s *Sim) logVisit(e *entity, original int64) {
	o, n := &s.observers, e.node
	if o.Visit == nil && !o.Journeys || trait.Of(n.Kind).Admits {
		return
	}
	if n.conduct == exits && e.number == s.followed {
		s.keepStory(e)
	}
	visit := result.Visit{
		Replication: s.number, Entity: e.number, Type: s.plan.types[e.typ].ID, Node: n.ID,
		Entered: result.Instant(e.entered), Started: result.Instant(e.started),
		Ready: result.Instant(e.ready), Left: result.Instant(s.Now()), Original: original,
	}
	if o.Visit != nil {
		stopOn(o.Visit(visit))
	}
	if o.Journeys {
		journey := s.journeys.of(e)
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
