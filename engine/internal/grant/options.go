package grant

import "slices"

// A request is flexible if some of its claims are options, of which it needs only one.

func (c *Claim) isOption() bool { return c.Option > 0 }

// isHopeless reports whether some run of options is barred throughout.
func isHopeless(claims []Claim) bool {
	hopeful := true
	for _, c := range claims {
		if c.Option <= 1 && !hopeful {
			break
		}
		hopeful = !c.Barred || hopeful && c.Option > 1
	}
	return !hopeful
}

// isShortOf reports whether a request that wants more of a resource than is free
// has no other option with enough.
func (q *Request) isShortOf(r *Resource) bool { return !q.flexible || q.hasNoOptionFor(r) }

func (q *Request) hasNoOptionFor(r *Resource) bool {
	names, hasEnough := false, false
	for _, c := range q.Claims {
		if c.Option <= 1 {
			if names {
				break
			}
			hasEnough = false
		}
		names, hasEnough = names || c.Resource == r, hasEnough || c.Units <= c.Resource.free()
	}
	return !hasEnough
}

// choose reports whether a flexible request can be met, and leaves the claims
// that would be granted in k.chosen.
func (k *Desk) choose(q *Request) bool {
	k.chosen = k.chosen[:0]
	met := true
	for _, c := range q.Claims {
		if c.Option <= 1 {
			if !met {
				return false
			}
			met = false
		}
		if !met && !c.Barred && (!c.isOption() || c.Units <= c.Resource.free()) && !q.isHeldBackOn(c.Resource) {
			met, k.chosen = true, append(k.chosen, c)
		}
	}
	return met && k.findUnits(q.Priority, k.chosen)
}

// areAlike reports whether two lists of claims differ at most in which units they name.
func areAlike(a, b []Claim) bool {
	return slices.EqualFunc(a, b, func(a, b Claim) bool {
		a.Unit, b.Unit = min(a.Unit, 1), min(b.Unit, 1)
		return a == b
	})
}
