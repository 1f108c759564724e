package flow

import (
	"sluice/engine/result"
)

// The units of a resource have numbers only where it matters which is which: if
// they move, do no overtime, or are asked for again. Those on shift are the lowest.

func compileUnits(c compiler) builder {
	if len(c.Model.Resources) == 0 {
		return nil
	}
	matters, again := make([]bool, len(c.Model.Resources)), c.askedForAgain()
	for i, r := range c.Model.Resources {
		matters[i] = r.Speed != nil || !allowsOvertime(r.Overtime) || again[i]
	}
	return func(s *Sim) {
		for i := range s.depot.resources {
			r := &s.depot.resources[i]
			if matters[i] || r.row.Resource.Stock == nil && s.showsDutiesOf(r.ceiling) {
				r.number(s.depot)
			}
		}
	}
}

func allowsOvertime(setting *bool) bool { return setting == nil || *setting }

// numbering is the units of one resource.
type numbering struct {
	depot   *depot
	units   []unit
	onShift int
	vacant  vacancies

	fleet      *fleet // nil unless they move
	remembered bool   // entities remember which they had
	shrunk     func() // some have gone off shift; may be nil
}

type unit struct {
	slot
	resource *resource
	next     *unit    // in its holding
	user     *entity  // nil unless an entity has it
	service  *request // nil unless it is in a service or a repair, and is not kept
	cleaning bool
	awaited  []*request // by those who had it last
	journey
}

func (r *resource) number(d *depot) {
	r.numbered = &numbering{depot: d, units: make([]unit, r.ceiling)}
	for i := range r.numbered.units {
		r.numbered.units[i] = unit{slot: slot{number: i + 1}, resource: r}
	}
	r.numbered.resize(r.Units())
}

func (n *numbering) resize(onShift int) {
	before := n.onShift
	n.onShift = onShift
	for i := min(before, onShift); i < max(before, onShift); i++ {
		n.units[i].review()
	}
	if onShift < before && n.shrunk != nil {
		n.shrunk()
	}
}

func (u *unit) isOnShift() bool { return u.number <= u.resource.numbered.onShift }

// review follows any change in whether the unit can be had.
func (u *unit) review() {
	n := u.resource.numbered
	u.setVacant(&n.vacant, !u.taken && u.isOnShift())
	if len(u.awaited) > 0 {
		n.depot.loyalty.reconsider(u)
	}
}

// take picks the units for a want that has been granted, and returns the first.
func (n *numbering) take(q *request, w *want) (first *unit) {
	var lowest *unit
	for range w.units {
		u := w.very()
		switch {
		case u != nil:
		case n.fleet != nil:
			u = n.fleet.nearest(q.node)
		default:
			u = &n.units[n.vacant.next().number-1]
		}
		if u.taken, u.user, u.service = true, q.entity, q; w.outlasts() {
			u.service = nil
		}
		u.review()
		if u.next, first = first, u; lowest == nil || u.number < lowest.number {
			lowest = u
		}
		if n.fleet != nil {
			n.fleet.summon(u, q)
		}
	}
	if n.remembered && q.entity != nil {
		n.depot.loyalty.remember(q.entity, lowest)
	}
	return first
}

func (u *unit) free() {
	u.taken, u.user, u.service, u.cleaning, u.since = false, nil, nil, false, u.resource.numbered.depot.Now()
	u.review()
}

// obstacle is why one unit that is taken cannot be had.
func (u *unit) obstacle() obstacle {
	o := obstacle{owner: u.resource.row.Owner, reason: result.Busy}
	switch {
	case u.cleaning:
		o.reason = result.Cleaning
	case u.isComing():
		o.reason = result.OnItsWay
	case u.service == nil && u.user.wait() != nil:
		o.reason, o.next = result.Kept, u.user
	}
	return o
}
