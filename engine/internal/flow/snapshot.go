package flow

import (
	"cmp"
	"slices"

	"sluice/engine/kernel"
	"sluice/engine/result"
)

// Snapshot describes the state at a moment between the last event and the next.
func (s *Sim) Snapshot(at kernel.Time) *result.Snapshot {
	s.tellInflow()
	shot := &result.Snapshot{
		Time: at.Units(), Events: s.events,
		Nodes:     make(map[string]result.NodeState, len(s.nodes)),
		Resources: map[string]result.ResourceState{}, Stock: map[string]result.StockState{},
	}
	unready := make([][]*entity, len(s.nodes))
	for e := range s.present() {
		if others := &unready[e.node.index]; !e.isReady() && e.activity != result.Riding && len(*others) < result.MaxShown {
			*others = append(*others, e)
		}
	}
	for i := range s.nodes {
		n := &s.nodes[i]
		shot.Nodes[n.ID] = s.nodeState(n, unready[i], at)
		for _, l := range n.links {
			if l.candidate() != nil {
				shot.WaitedOn = append(shot.WaitedOn, l.index)
			}
		}
	}
	for i := range s.features {
		if snapshot := s.features[i].snapshot; snapshot != nil {
			snapshot(shot, at)
		}
	}
	return shot
}

func (s *Sim) nodeState(n *node, unready []*entity, at kernel.Time) result.NodeState {
	state := result.NodeState{
		Inside: n.inside, Reserved: n.reserved(), Capacity: n.capacity, Entered: n.enteredBefore + n.entered(),
		Closed: !n.isOpen(), Down: n.isDown(), OffShift: n.capacity == 0, Broken: n.broken(), Cleaning: n.cleaning,
	}
	if n.capacity == unlimited {
		state.Capacity = -1
	}
	slices.SortFunc(unready, func(a, b *entity) int {
		return cmp.Or(cmp.Compare(a.entered, b.entered), cmp.Compare(a.number, b.number))
	})
	shown := append(n.frontOfLine(), unready...)
	for _, e := range shown[:min(len(shown), result.MaxShown)] {
		state.Entities = append(state.Entities, s.entityState(e, at))
	}
	return state
}

// frontOfLine lists at least the first result.MaxShown in line, in order.
func (n *node) frontOfLine() (front []*entity) {
	for _, strand := range append([]entityList{n.strand}, n.strands...) {
		for e, count := strand.first, 0; e != nil && count < result.MaxShown; e, count = e.next, count+1 {
			front = append(front, e)
		}
	}
	slices.SortFunc(front, func(a, b *entity) int {
		if n.standsBefore(a, b) {
			return -1
		}
		return 1
	})
	return front
}

func (s *Sim) entityState(e *entity, at kernel.Time) result.EntityState {
	state := result.EntityState{Number: e.number, Type: s.plan.types[e.typ].ID, Activity: e.activity, Family: s.families.familyOf(e), Riders: -1}
	s.company.withRiders(e, func(*entity) { state.Riders++ })
	if guide := s.company.guide(e); guide != e {
		e, state.Leader = guide, guide.number
	}
	if e.isReady() || e.started != notReached {
		state.Progress = max(0, min(1, 1-float64(e.stayLeft(at))/float64(max(1, e.worked))))
	}
	return state
}
