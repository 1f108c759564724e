package flow

import (
	"slices"

	"sluice/engine/kernel"
	"sluice/engine/result"
)

// holding is the units that were granted for one need.
type holding struct {
	*need
	of    *resource
	count int
	first *unit // of a resource whose units are told apart; the rest follow it
}

// keptUnits is a holding that outlasts its service.
type keptUnits struct {
	holding
	at int // the entity's position among the resource's keepers
}

// take turns a request's granted claims into holdings. Stock is taken for good.
func (d *depot) take(q *request) {
	for i := range q.Held() {
		c := &q.Held()[i]
		r := &d.resources[c.Resource.ID]
		if r.stock != nil {
			r.stock.granted(c.Units, kernel.Time(q.Since))
			continue
		}
		h := holding{need: q.wants[i].need, of: r, count: c.Units}
		if r.numbered != nil {
			h.first = r.numbered.take(q, &q.wants[i])
		}
		q.held = append(q.held, h)
	}
}

// keep hands an entity those holdings of its service that outlast it.
func (d *depot) keep(q *request) {
	if !d.keeps {
		return
	}
	u := d.users.of(q.entity)
	q.held = slices.DeleteFunc(q.held, func(h holding) bool {
		if h.until != none {
			u.kept, h.of.keepers = append(u.kept, keptUnits{h, len(h.of.keepers)}), append(h.of.keepers, q.entity)
		}
		return h.until != none
	})
}

// keeping is what the entity keeps of a resource, or nil.
func (u *user) keeping(r *resource) *keptUnits {
	for i := range u.kept {
		if u.kept[i].of == r {
			return &u.kept[i]
		}
	}
	return nil
}

// keepsFor reports whether the entity has what a need asks for, and still will on leaving a node.
func (u *user) keepsFor(n *need, leaving int) bool {
	return slices.ContainsFunc(u.kept, func(k keptUnits) bool { return k.until != leaving && slices.Contains(n.options, k.of) })
}

// finishWith ends a service or a repair.
func (d *depot) finishWith(q *request) {
	d.desk().EndService(&q.Request)
	for i := range q.held {
		if h := &q.held[i]; h.cleanup != nil || h.first != nil {
			d.letGo(*h, q.entity)
		}
	}
	q.held = q.held[:0]
	q.recycle()
	d.changed()
}

// releaseKept gives back what an entity keeps until it leaves a node or, for none, all.
func (d *depot) releaseKept(e *entity, until int) {
	u := d.users.of(e)
	for i := 0; i < len(u.kept); {
		kept := u.kept[i]
		if until != none && kept.until != until {
			i++
			continue
		}
		r := kept.of
		last := r.keepers[len(r.keepers)-1]
		d.users.of(last).keeping(r).at, r.keepers[kept.at] = kept.at, last
		r.keepers, u.kept = r.keepers[:len(r.keepers)-1], slices.Delete(u.kept, i, i+1)
		d.desk().Release(&r.Resource, kept.count)
		d.letGo(kept.holding, e)
		d.changed()
	}
}

// letGo follows the desk's release of a holding, which stays in use for its clean-up.
func (d *depot) letGo(h holding, e *entity) {
	if h.cleanup == nil {
		h.vacate()
		return
	}
	d.desk().Retain(&h.of.Resource, h.count)
	h.of.cleaning += h.count
	for u := h.first; u != nil; u = u.next {
		u.user, u.service, u.cleaning = nil, nil, true
	}
	d.cleanups.setAfter(h.cleanup.next(e), h)
}

func (d *depot) endCleanup(h holding) {
	h.of.cleaning -= h.count
	d.desk().Release(&h.of.Resource, h.count)
	h.vacate()
	d.changed()
}

// vacate frees those of the holding's units that have numbers.
func (h holding) vacate() {
	for u := h.first; u != nil; u = u.next {
		u.free()
	}
}

// eachHolding visits what an entity keeps, and then the units of its service.
func (d *depot) eachHolding(e *entity, visit func(holding)) {
	u := d.users.of(e)
	for _, kept := range u.kept {
		visit(kept.holding)
	}
	for i := 0; u.request != nil && i < len(u.request.held); i++ {
		visit(u.request.held[i])
	}
}

// usedBy is the units of a resource that an entity has.
func (d *depot) usedBy(e *entity, resource int) (count int) {
	d.eachHolding(e, func(h holding) {
		if int(h.of.ID) == resource {
			count += h.count
		}
	})
	return count
}

func (d *depot) holdings(e *entity, has holds) {
	if d.keeps || e.activity == result.Paused {
		d.eachHolding(e, func(h holding) { has(h.of.row.Owner, h.count) })
	}
}

// isEnding reports whether an entity's timed stay, or the part of it in hand, ends at this very moment.
func (s *Sim) isEnding(e *entity) bool {
	return e.State() == kernel.Pending && e.Timestamp() == s.Now()
}
