package model

import "slices"

// maxStock is the most that can be held, ordered or asked for at once.
const maxStock = MaxCount

// stock checks a resource that is used up.
func (r reporter) stock(resource *Resource) {
	rest, s := *resource, resource.Stock
	rest.Units = Capacity{Count: 1}
	sound := checkFields(r, &rest, "")
	if units := resource.Units; units.Unlimited || units.Schedule != nil {
		r.fail("the units of stock are its opening level; give a number")
	} else {
		r.number("units", new(units.Most()), FromZero)
	}
	if resource.Preempt || resource.Clears {
		r.fail("stock is used up, so it has no preempt and no clears; turn them off")
	}
	if resource.Speed != nil || resource.Home != "" || resource.Overtime != nil {
		r.fail("stock is used up, so it has no speed, home or overtime; remove them")
	}
	tooLarge := func(v *float64) bool { return v != nil && (*v > maxStock || *v < -maxStock) }
	switch {
	case !sound:
	case s.UpTo != nil && s.Amount != nil:
		r.fail("its stock has both up_to and amount; keep only one of them")
	case s.ReorderAt != nil && s.UpTo == nil && s.Amount == nil:
		r.fail("its stock does not say how much to order; give it up_to or amount")
	case s.ReorderAt == nil && (s.UpTo != nil || s.Amount != nil):
		r.fail("its stock does not say when to order; give it reorder_at")
	case s.UpTo != nil && *s.UpTo < *s.ReorderAt:
		r.fail("its stock is reordered at %v, but only up to %v; raise %s, or lower %s",
			*s.ReorderAt, *s.UpTo, setting[Stock]("up_to"), setting[Stock]("reorder_at"))
	case slices.ContainsFunc([]*float64{s.ReorderAt, s.UpTo, s.Amount, new(resource.Units.Most())}, tooLarge):
		r.fail("its stock has an amount past the limit of %d; count it in larger units", maxStock)
	case s.Amount != nil && *s.Amount < resolution:
		r.fail("its stock is ordered in lots of under a billionth; count it in smaller units")
	case s.Review != nil:
		r.resolvable("stock.review", *s.Review)
	}
}

func (r reporter) adds(n *Node) {
	for _, id := range sortedKeys(n.Adds) {
		if resource := r.resource(id); resource != nil && resource.Stock == nil {
			r.fail("adds to %s, which is not stock; make it stock, or name another", mention(resource.Label, id))
		}
	}
}
