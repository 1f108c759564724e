package flow

import (
	"slices"

	"sluice/engine/kernel"
	"sluice/engine/result"
)

// The wait for units of resources.

func (a *asker) request(e *entity) *kernel.Request { return &a.depot.users.of(e).request }

func (a *asker) resourceOf(c kernel.Claim) *resource { return &a.depot.resources[c.Resource.ID] }

func (a *asker) closure(t tracer) obstacle { return a.node.blamed(a.reason, a.one(t)) }

func (a *asker) obstacle(t tracer, e *entity) obstacle {
	r := &a.depot.resources[a.request(e).Shortage().ID]
	o := obstacle{owner: r.row.Owner, reason: result.Busy}
	switch {
	case r.stock != nil:
		o.reason = result.OutOfStock
	case r.Units() == 0 || r.Used() == 0:
		o.reason = result.OffShift
	case len(r.keepers) > 0:
		keeper := r.keepers[t.anyOf(len(r.keepers))]
		kept := min(r.Used(), len(r.keepers)*a.depot.users.of(keeper).keeping(int(r.ID)).units)
		if keeper.wait() != nil && t.fork(kept, r.Used()-kept) == 0 {
			o.reason, o.next = result.Kept, keeper
		}
	}
	return o
}

// starves reports whether a jam keeps so much that a request for units can never be granted.
func (r *resource) starves(j *jam, units int) bool {
	kept := j.taken[r.row.Owner]
	return kept > 0 && units+kept > r.ceiling
}

func (a *asker) stand(j *jam, e *entity) {
	for _, c := range a.request(e).Claims() {
		r := a.resourceOf(c)
		if head := &j.heads[r.row.Owner]; r.starves(j, c.Units) && (*head == nil || a.request(e).Precedes(a.request(*head), c.Resource)) {
			*head = e
		}
	}
}

func (a *asker) heldBy(j *jam, e *entity, visit func(vertex)) (stuck bool) {
	if slices.ContainsFunc(a.request(e).Claims(), func(c kernel.Claim) bool { return a.resourceOf(c).stock != nil }) {
		return false
	}
	for _, c := range a.request(e).Claims() {
		r := a.resourceOf(c)
		if r.starves(j, c.Units) {
			visit(ownerVertex(r.row.Owner))
			stuck = true
		}
		if head := j.heads[r.row.Owner]; head != nil && a.request(head).Precedes(a.request(e), c.Resource) {
			visit(entityVertex(head))
			stuck = true
		}
	}
	return stuck
}

func (a *asker) couldEnd() bool {
	tooLarge := func(c kernel.Claim) bool { return c.Units > a.resourceOf(c).ceiling-c.Resource.Used() }
	for e := a.node.unready.first; e != nil; e = e.next {
		if e.detention == &a.detention && !slices.ContainsFunc(a.request(e).Claims(), tooLarge) {
			return true
		}
	}
	return false
}

func (d *depot) holdings(e *entity, has holds) {
	for _, kept := range d.users.of(e).kept {
		has(d.resources[kept.resource].row.Owner, kept.units)
	}
}
