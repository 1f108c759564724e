package flow

import "github.com/google/btree"

// A Process that avoids changeovers takes the first in its sender's line who
// needs none at some free place that has been used.

// avoider keeps the sender's line sorted by value, and within that in line order.
type avoider struct {
	*changeover
	link   *link
	index  *btree.BTreeG[valued]
	values perEntity[float64]
	stale  bool // something that the values read has changed
}

// valued is an entity in line. With none, it stands before all of its value.
type valued struct {
	value  float64
	entity *entity
}

func (c *changeover) avoid(l *link) {
	sender := l.from
	a := &avoider{changeover: c, link: l, index: btree.NewG(indexDegree, func(a, b valued) bool {
		if a.value != b.value {
			return a.value < b.value
		}
		return b.entity != nil && a.entity != b.entity && (a.entity == nil || sender.standsBefore(a.entity, b.entity))
	})}
	l.favourite, sender.followers, sender.special = a.favourite, append(sender.followers, a), true
	lookAgain := func() {
		if sender.waiting > 0 {
			sender.tellFollowers()
			c.sim.unsettle(sender)
		}
	}
	l.dest.seating.changed = append(l.dest.seating.changed, func(*place) { lookAgain() })
	if c.by != nil {
		c.sim.watch(c.by, func() { a.stale = true; lookAgain() })
	}
}

func (a *avoider) joined(e *entity) {
	*a.values.of(e) = a.valueOf(e)
	a.index.ReplaceOrInsert(valued{*a.values.of(e), e})
}

func (a *avoider) leaving(e *entity) { a.index.Delete(valued{*a.values.of(e), e}) }
func (*avoider) changed()            {}

// favourite is nil if everyone would need a changeover.
func (a *avoider) favourite() (best *entity) {
	if a.link.dest.seating.vacant.count == 0 || a.index.Len() == 0 {
		return nil
	}
	if a.stale {
		a.revalue()
	}
	for _, s := range a.known {
		if s.count == 0 {
			continue
		}
		best = a.earlier(best, s.value)
		for typ := 0; a.pairs != nil && typ < len(a.sim.types); typ++ {
			if value := float64(typ); value != s.value && a.between(s.value, value) == none {
				best = a.earlier(best, value)
			}
		}
	}
	return best
}

// earlier is the first in line with a value, unless another, who may be nil, stands before that one.
func (a *avoider) earlier(other *entity, value float64) *entity {
	a.index.AscendGreaterOrEqual(valued{value: value}, func(v valued) bool {
		if v.value == value && !v.entity.accepts(a.link) {
			return true
		}
		if v.value == value && (other == nil || a.link.from.standsBefore(v.entity, other)) {
			other = v.entity
		}
		return false
	})
	return other
}

func (a *avoider) revalue() {
	a.stale = false
	a.index.Clear(true)
	for e := range a.link.from.inLine() {
		a.joined(e)
	}
}
