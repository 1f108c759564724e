package grant

import (
	"math"
	"slices"
)

// canLose reports whether the units of a granted claim can be pre-empted.
func (c Claim) canLose() bool { return c.Resource.Preempt && !c.Keep }

// Protect says whether a service is safe from pre-emption. At its grant it is not.
func (k *Desk) Protect(q *Request, safe bool) {
	if q.demand.losable && q.exposed == safe {
		k.changeProtection(q, safe)
	}
}

func (k *Desk) changeProtection(q *Request, safe bool) {
	q.exposed = !safe
	claims := q.Claims()
	for i, c := range claims {
		if !c.canLose() {
			continue
		}
		own, r := q.record(), c.Resource
		if len(own.entries) < len(claims) {
			own.entries = make([]entry, len(claims))
		}
		if safe {
			r.services = r.services.without(&own.entries[i])
		} else {
			r.services = r.services.with(&own.entries[i], q, standing{priority: q.demand.priority, ticket: q.granted}, 0)
			k.touch(r)
		}
	}
}

// findUnits reports whether some claims' units are free, or would be without the
// services that it leaves in k.victims.
func (k *Desk) findUnits(priority int, claims []Claim) bool {
	k.victims = k.victims[:0]
	short := false
	for _, c := range claims {
		if c.Units > c.Resource.free() {
			if !c.Resource.Preempt {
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
	for taken := (standing{priority: math.MaxInt, ticket: math.MaxUint64}); slices.Max(k.lack) > 0; {
		weakest := k.weakestBefore(taken, claims)
		if weakest == nil || weakest.priority <= priority {
			return false
		}
		taken, k.victims = weakest.standing, append(k.victims, weakest.request)
		for i, c := range claims {
			for _, held := range weakest.request.Claims() {
				if held.Resource == c.Resource && !held.Keep {
					k.lack[i] -= held.Units
				}
			}
		}
	}
	return true
}

func (k *Desk) weakestBefore(taken standing, claims []Claim) (weakest *entry) {
	for i, c := range claims {
		if k.lack[i] <= 0 {
			continue
		}
		if e := c.Resource.services.lastBefore(taken); e != nil && (weakest == nil || weakest.before(e.standing)) {
			weakest = e
		}
	}
	return weakest
}

func (k *Desk) requeue(victim *Request) {
	d := victim.demand
	k.EndService(victim)
	k.claims = slices.DeleteFunc(append(k.claims[:0], d.claims...), func(c Claim) bool { return c.Keep })
	k.File(victim, Standing{Priority: d.priority, Ticket: victim.asked, Tied: d.tied, Since: k.now}, k.claims)
}
