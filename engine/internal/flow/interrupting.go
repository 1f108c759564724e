package flow

import (
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
)

// A service is interrupted when a more urgent request takes its units, or when one
// of them goes off shift and does no overtime. It gives up all that it does not
// keep, and asks again with its old standing; or, if pre-empted, may leave by a link.

// preempt follows the desk's taking a service's units away.
func (d *depot) preempt(q *request) {
	if d.interrupt(q); d.askers[q.node.index].interrupted != nil {
		d.leavers = append(d.leavers, q)
	} else {
		d.file(q)
	}
}

// interrupt stops a service whose units the desk has released.
func (d *depot) interrupt(q *request) {
	q.node.advance(d.Now())
	d.askers[q.node.index].take(q.entity, result.Interrupted)
	for _, h := range q.held {
		h.vacate()
	}
	q.held, q.Since = q.held[:0], int64(d.Now())
	q.wants = slices.DeleteFunc(q.wants, func(w want) bool { return w.outlasts() })
}

// sendAway has an entity that was interrupted leave by the link for that.
func (a *asker) sendAway(q *request) {
	s, e := a.sim, q.entity
	a.depot.users.of(e).request = nil
	q.recycle()
	a.node.advance(s.Now())
	e.detention, e.worked, e.ready = nil, e.worked-e.timeLeft-e.laterPart, notReached
	e.laterPart, e.inParts = 0, false
	a.count--
	a.node.unready.remove(e)
	s.Unblock(&e.Process)
	s.leave(e, a.node)
	s.carry(e, a.interrupted)
}

func compileRecalling(c compiler) builder {
	if !slices.ContainsFunc(c.Model.Resources, func(r model.Resource) bool { return !allowsOvertime(r.Overtime) }) {
		return nil
	}
	return func(s *Sim) {
		d := s.depot
		for i := range d.resources {
			if r := &d.resources[i]; !allowsOvertime(r.row.Resource.Overtime) {
				r.numbered.shrunk = func() { d.recallUnits(r.numbered) }
			}
		}
		for _, a := range d.askers {
			if a != nil && a.node.Changeover != nil {
				a.node.add(nodeHooks{nextPart: d.recallFrom})
			}
		}
	}
}

func (d *depot) recallUnits(n *numbering) {
	for i := n.onShift; i < len(n.units); i++ {
		if q := n.units[i].service; q != nil && q.entity != nil {
			d.recallFrom(q.entity)
		}
	}
}

// recallFrom interrupts an entity's service if it has a unit that should have gone home.
func (d *depot) recallFrom(e *entity) {
	q := d.users.of(e).request
	if slices.ContainsFunc(q.held, holding.isOverdue) && !q.hasMover() && !d.isEnding(e) && e.activity != result.Fetching {
		d.desk().EndService(&q.Request)
		d.interrupt(q)
		d.file(q)
		d.changed()
	}
}

func (h holding) isOverdue() bool {
	for u := h.first; u != nil; u = u.next {
		if !u.isOnShift() {
			return !allowsOvertime(h.of.row.Resource.Overtime)
		}
	}
	return false
}
