package flow

import (
	"cmp"

	"sluice/engine/kernel"
	"sluice/engine/result"
	"sluice/internal/trait"
)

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
				retire:  func(e *entity) { s.journeys.of(e).become(trail{}) },
				imitate: func(piece, of *entity) { s.journeys.of(piece).become(*s.journeys.of(of)) },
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
	ended := stop{
		entity: e.number, original: original, typ: int32(e.typ), node: int32(n.index),
		entered: result.Instant(e.entered), started: result.Instant(e.started), ready: result.Instant(e.ready), left: result.Instant(s.Now()),
	}
	if o.Visit != nil {
		stopOn(o.Visit(s.visitAt(ended)))
	}
	if o.Journeys {
		s.journeys.of(e).add(ended)
	}
}

func (s *Sim) trace(p *kernel.Process, from, to kernel.State) {
	e := s.entities[p.ID]
	stopOn(s.observers.Transition(result.Transition{
		Replication: s.number, Time: result.Instant(s.Now()), Entity: e.number, Node: e.node.ID,
		From: from.String(), To: to.String(),
	}))
}
