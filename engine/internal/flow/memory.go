package flow

import "sluice/engine/kernel"

// leftovers is the memory that one replication leaves to the next, which spares
// a run of many short ones most of its garbage. It carries no state.
type leftovers struct {
	entities []*entity
	nodes    []node
	types    []typeTally
}

func (s *Sim) leaveMemory() {
	left := &leftovers{s.entities, s.nodes, s.types}
	s.entities, s.nodes, s.types = nil, nil, nil
	s.plan.leftovers.Put(left)
}

// inheritMemory gives the Sim its blank nodes and types, and any spare entities.
func (s *Sim) inheritMemory() {
	left, ok := s.plan.leftovers.Get().(*leftovers)
	if !ok {
		s.nodes, s.types = make([]node, len(s.plan.nodes)), make([]typeTally, len(s.plan.types))
		return
	}
	s.nodes, s.types = left.nodes, left.types
	for i := range s.nodes {
		waits := s.nodes[i].waits.Emptied()
		s.nodes[i] = node{}
		s.nodes[i].waits = waits
	}
	for i := range s.types {
		s.types[i] = typeTally{stays: s.types[i].stays}
		s.types[i].stays.Empty()
	}
	s.entities = left.entities
	for i := len(s.entities) - 1; i >= 0; i-- { // So that they are taken in the order of new ones.
		e := s.entities[i]
		*e = entity{Process: kernel.Process{Label: stayLabel(e.ID)}}
		s.giveBack(e)
	}
}
