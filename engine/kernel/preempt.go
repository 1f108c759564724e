package kernel

import (
	"math"
	"slices"
)

// canLose reports whether the units of a granted claim can be pre-empted.
func (c Claim) canLose() bool { return c.Resource.Preempt && !c.Keep }

// expose lists a new service with each resource that could take its units.
func (q *Request) expose() {
	claims := q.demand.claims
	for i, c := range claims {
		if !c.canLose() {
			continue
		}
		if q.exposed == nil || len(*q.exposed) < len(claims) {
			q.exposed = new(make([]entry, len(claims)))
		}
		r := c.Resource
		r.services = r.services.with(&(*q.exposed)[i], q, standing{q.demand.priority, q.granted}, 0)
	}
}

// findUnits reports whether a demand's units are free, or would be without the
// services that it leaves in k.victims.
func (k *Kernel) findUnits(d *demand) bool {
	k.victims = k.victims[:0]
	short := false
	for _, c := range d.claims {
		if c.Units > c.Resource.free() {
			if !c.Resource.Preempt {
				return false
			}
			short = true
		}
	}
	return !short || k.chooseVictims(d)
}

// chooseVictims goes through the services from the least urgent and latest
// granted, and takes each that has units which the demand still lacks.
func (k *Kernel) chooseVictims(d *demand) bool {
	k.lack = k.lack[:0]
	for _, c := range d.claims {
		k.lack = append(k.lack, c.Units-c.Resource.free())
	}
	for taken := (standing{math.MaxInt, math.MaxUint64}); slices.Max(k.lack) > 0; {
		weakest := k.weakestBefore(taken, d)
		if weakest == nil || weakest.priority <= d.priority {
			return false
		}
		taken, k.victims = weakest.standing, append(k.victims, weakest.request)
		for i, c := range d.claims {
			for _, held := range weakest.request.demand.claims {
				if held.Resource == c.Resource && !held.Keep {
					k.lack[i] -= held.Units
				}
			}
		}
	}
	return true
}

func (k *Kernel) weakestBefore(taken standing, d *demand) (weakest *entry) {
	for i, c := range d.claims {
		if k.lack[i] <= 0 {
			continue
		}
		if e := c.Resource.services.lastBefore(taken); e != nil && (weakest == nil || weakest.before(e.standing)) {
			weakest = e
		}
	}
	return weakest
}

func (k *Kernel) requeue(victim *Request) {
	d := victim.demand
	k.EndService(victim)
	k.claims = slices.DeleteFunc(append(k.claims[:0], d.claims...), func(c Claim) bool { return c.Keep })
	k.enqueue(victim, d.priority, k.claims)
}
