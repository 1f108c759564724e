package flow

import (
	"sluice/engine/internal/stats"
	"sluice/engine/kernel"
)

// leftovers is the memory that one replication leaves to the next, which spares
// a run of many short ones most of its garbage. It carries no state.
type leftovers struct {
	entities []*entity
	waits    []stats.Batcher // by node
	types    []typeTally
}

func (s *Sim) leaveMemory() {
	left := &leftovers{s.entities, make([]stats.Batcher, len(s.nodes)), s.types}
	for i := range s.nodes {
		left.waits[i] = s.nodes[i].waits
	}
	s.entities, s.nodes, s.types = nil, nil, nil
	s.plan.leftovers.Put(left)
}

func (s *Sim) inheritMemory() {
	left, ok := s.plan.leftovers.Get().(*leftovers)
	if !ok {
		return
	}
	for i, waits := range left.waits {
		s.nodes[i].waits = waits.Emptied()
	}
	for i := range left.types {
		s.types[i].stays = left.types[i].stays
		s.types[i].stays.Empty()
	}
	s.entities = left.entities
	for i := len(s.entities) - 1; i >= 0; i-- { // So that they are taken in the order of new ones.
		e := s.entities[i]
		*e = entity{Process: kernel.Process{Label: e.Label}}
		s.giveBack(e)
	}
}
