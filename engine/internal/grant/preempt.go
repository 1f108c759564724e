package grant

import (
	"math"
	"slices"
)

// canLose reports whether the units of a granted claim can be pre-empted.
func (c *Claim) canLose() bool { return c.Resource.Preempt && !c.Keep }

// Protect says whether a service is safe from pre-emption. At its grant it is not.
func (k *Desk) Protect(q *Request, safe bool) {
	switch {
	case safe && q.exposed:
		q.shield()
	case !safe && q.losable && !q.exposed:
		q.expose()
		for _, c := range q.held {
			k.note(c.Resource)
		}
	}
}

func (q *Request) expose() {
	if q.exposed = true; len(q.entries) < len(q.held) {
		q.entries = make([]entry, len(q.held))
	}
	for i := range q.held {
		if c := &q.held[i]; c.canLose() {
			r := c.Resource
			r.services = r.services.with(&q.entries[i], q, position{priority: q.Priority, ticket: q.granted}, 0)
		}
	}
}

func (q *Request) shield() {
	q.exposed = false
	for i := range q.held {
		if c := &q.held[i]; c.canLose() {
			c.Resource.services = c.Resource.services.without(&q.entries[i])
		}
	}
}

// findUnits reports whether some claims' units are free, or would be without the
// services that it leaves in k.victims.
func (k *Desk) findUnits(priority int, claims []Claim) bool {
	k.victims = k.victims[:0]
	short := false
	for i := range claims {
		if r := claims[i].Resource; claims[i].Units > r.free() {
			if r.services == nil || r.services.last().priority <= priority {
				return false
			}
			short = true
		}
	}
	return !short || k.chooseVictims(priority, claims)
}

// chooseVictims goes through the services from the least urgent and latest
// granted, and takes each that has units which the claims still lack.
func (k *Desk) chooseVictims(priority int, claims []Claim) bool {
	k.lack = k.lack[:0]
	for _, c := range claims {
		k.lack = append(k.lack, c.Units-c.Resource.free())
	}
	for taken := (position{priority: math.MaxInt, ticket: math.MaxUint64}); slices.Max(k.lack) > 0; {
		weakest := k.weakestBefore(taken, claims)
		if weakest == nil || weakest.priority <= priority {
			return false
		}
		taken, k.victims = weakest.position, append(k.victims, weakest.request)
		for i, c := range claims {
			for _, held := range weakest.request.held {
				if held.Resource == c.Resource && !held.Keep {
					k.lack[i] -= held.Units
				}
			}
		}
	}
	return true
}

func (k *Desk) weakestBefore(taken position, claims []Claim) (weakest *entry) {
	for i, c := range claims {
		if k.lack[i] <= 0 {
			continue
		}
		if e := c.Resource.services.lastBefore(taken); e != nil && (weakest == nil || weakest.before(e.position)) {
			weakest = e
		}
	}
	return weakest
}
