package flow

import "sluice/engine/internal/stats"

// leftovers is the memory that one replication leaves to the next, which spares
// a run of many short ones most of its garbage. It carries no state.
type leftovers struct {
	entities []*entity
	waits    []*stats.Histogram // by node
}

func (s *Sim) leaveMemory() {
	left := &leftovers{s.entities, make([]*stats.Histogram, len(s.nodes))}
	for i := range s.nodes {
		left.waits[i] = s.nodes[i].waits
	}
	s.entities, s.nodes = nil, nil
	s.plan.leftovers.Put(left)
}

func (s *Sim) inheritMemory() {
	left, ok := s.plan.leftovers.Get().(*leftovers)
	if !ok {
		return
	}
	for i, waits := range left.waits {
		waits.Clear()
		s.nodes[i].waits = waits
	}
	s.entities = left.entities
	for i := len(s.entities) - 1; i >= 0; i-- { // So that they are taken in the order of new ones.
		e := s.entities[i]
		label, more := e.Label, e.more
		*e = entity{more: more}
		e.Label = label
		if more != nil {
			*more = extras{kept: more.kept[:0]}
			more.patience.Label = e.patienceLabel()
		}
		s.giveBack(e)
	}
}
