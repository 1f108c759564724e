package flow

import (
	"slices"

	"sluice/engine/result"
)

// The wait for units of resources, inside a Process, outside it, or for a repair.

// unitsWait is a detention of those who have asked for units, and cannot use them yet.
type unitsWait struct {
	detention
	depot *depot
}

func (w *unitsWait) open(d *depot, n *node, by detainer) {
	w.depot = d
	w.install(d.Sim, n, by, result.Short, result.AwaitingResource)
}

func (w *unitsWait) request(e *entity) *request { return w.depot.users.of(e).request }
func (w *unitsWait) closure(t tracer) obstacle  { return w.node.blamed(w.reason, w.one(t)) }

func (a *asker) obstacle(t tracer, e *entity) obstacle { return a.depot.obstacleTo(t, a.request(e)) }
func (a *asker) stand(j *jam, e *entity)               { a.request(e).stand(j) }

func (a *asker) heldBy(j *jam, e *entity, visit func(vertex)) bool {
	return a.request(e).heldBy(j, visit)
}

func (a *asker) couldEnd() bool {
	for e := a.node.unready.first; e != nil; e = e.next {
		if e.detention == &a.detention && a.request(e).couldBeMet() {
			return true
		}
	}
	return false
}

// obstacleTo says why a request that is filed has not been met.
func (d *depot) obstacleTo(t tracer, q *request) obstacle {
	for _, w := range q.wants {
		if u := w.very(); u != nil && u.taken {
			return u.obstacle()
		}
	}
	if len(q.wants) == 0 {
		return q.node.blamed(result.Busy, nil)
	}
	r := &d.resources[q.Shortage().ID]
	w := q.wants[slices.IndexFunc(q.wants, func(w want) bool { return slices.Contains(w.options, r) })]
	total := 0
	for _, option := range w.options { // All of them are short, and each as much as it has units at work.
		if total += option.Used(); len(w.options) > 1 && t.takes(option.Used(), total, r.Used()) {
			r = option
		}
	}
	return d.whyShort(t, r)
}

func (d *depot) whyShort(t tracer, r *resource) obstacle {
	o := obstacle{owner: r.row.Owner, reason: result.Busy}
	coming := r.numbered.onTheirWay()
	switch others := r.Used() - r.cleaning - coming; {
	case r.stock != nil:
		o.reason = result.OutOfStock
	case r.Units() == 0 || r.Used() == 0:
		o.reason = result.OffShift
	case others < r.Used() && t.fork(others, r.cleaning+coming) == 1:
		o.reason = []result.Reason{result.Cleaning, result.OnItsWay}[t.fork(r.cleaning, coming)]
	case len(r.keepers) > 0:
		keeper := r.keepers[t.anyOf(len(r.keepers))]
		kept := min(others, len(r.keepers)*d.users.of(keeper).keeping(r).count)
		if keeper.wait() != nil && t.fork(kept, others-kept) == 0 {
			o.reason, o.next = result.Kept, keeper
		}
	}
	return o
}

// isStarved reports whether a jam has so much of every option that the want can never be met.
func (w want) isStarved(j *jam) bool {
	kept := 0
	for _, r := range w.options {
		if kept += j.taken[r.row.Owner]; r.stock != nil || w.units+j.taken[r.row.Owner] <= r.ceiling {
			return false
		}
	}
	return kept > 0
}

// stand notes a waiting request in a jam, on each resource for which it holds up those behind it.
func (q *request) stand(j *jam) {
	for _, w := range q.wants {
		if w.very() != nil || !w.isStarved(j) {
			continue
		}
		for _, r := range w.options {
			if head := j.requests[r]; head == nil || q.Precedes(&head.Request, r.ByPriority) {
				j.requests[r] = q
			}
		}
	}
}

func (q *request) heldBy(j *jam, visit func(vertex)) (stuck bool) {
	if slices.ContainsFunc(q.wants, func(w want) bool { return w.options[0].stock != nil }) {
		return false
	}
	for _, w := range q.wants {
		if u := w.very(); u != nil && u.resource.row.Resource.Units.Schedule == nil {
			switch holder := j.standInFor(u.user); holder {
			case nil:
			case q.entity: // It keeps that unit until it leaves its line.
				visit(ownerVertex(u.resource.row.Owner))
				stuck = true
			default:
				visit(entityVertex(holder))
				stuck = true
			}
		} else if w.isStarved(j) {
			for _, r := range w.options {
				visit(ownerVertex(r.row.Owner))
			}
			stuck = true
		}
		if head := j.requests[w.options[0]]; head != nil && head.entity != q.entity && len(w.options) == 1 && head.Precedes(&q.Request, w.options[0].ByPriority) {
			visit(entityVertex(head.entity))
			stuck = true
		}
	}
	return stuck
}

// couldBeMet reports whether a later shift, or the end of a clean-up or a repair, might be enough.
func (q *request) couldBeMet() bool {
	return !slices.ContainsFunc(q.wants, func(w want) bool {
		return !slices.ContainsFunc(w.options, func(r *resource) bool { return w.units <= r.ceiling-(r.Used()-r.cleaning-r.lent) })
	})
}
