package flow

import "sluice/engine/result"

func (s *Sim) hold(e *entity, bag *node) {
	e.activity = result.Held
	bag.holding++
	s.Suspend(&e.Process)
}

// wake reactivates those whom an entity wakes by entering this node.
func (s *Sim) wake(n *node) {
	if n.wakes == none {
		return
	}
	bag, now := &s.nodes[n.wakes], s.Now()
	bag.advance(now)
	count := bag.holding
	if n.Wakes.Count != nil {
		count = min(count, *n.Wakes.Count)
	}
	for range count {
		e := bag.unready.first
		bag.unready.remove(e)
		e.activity, e.started, e.worked = result.Working, now, 0
		if bag.stayTimes.Exist() {
			e.worked = bag.stayTimes.next(e.kind)
		}
		s.Reactivate(&e.Process, now+e.worked)
	}
	bag.holding -= count
	bag.working += count
}
