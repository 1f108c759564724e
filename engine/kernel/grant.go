package kernel

import (
	"cmp"
	"slices"
)

// Grant meets the next request that can be met, and returns it; or nil if none
// can. A request can be met when each of its resources has enough free units,
// and no request ahead of it there is short of that resource.
//
// It also returns the services that lost their units to it, which wait again
// with their old standing; the slice lasts until the next call. No process
// changes state: the caller interrupts and resumes them.
func (k *Kernel) Grant() (granted *Request, interrupted []*Request) {
	d := k.nextDemand()
	if d == nil {
		for _, r := range k.changed {
			r.changed = false
		}
		k.changed = k.changed[:0]
		return nil, nil
	}
	q := d.waiting.first
	k.findUnits(d)
	for _, victim := range k.victims {
		k.requeue(victim)
	}
	d.waiting.remove(q)
	d.inService.insert(q, nil)
	k.ticket++
	q.inService, q.granted = true, k.ticket
	for _, c := range d.claims {
		r := c.Resource
		k.touch(r)
		r.waiting--
		r.used += c.Units
		r.usage.Grants++
		r.usage.Waited += float64(k.now - q.since)
	}
	return q, k.victims
}

// MayGrant is false when Grant would certainly find nothing. It is cheap.
func (k *Kernel) MayGrant() bool { return len(k.changed) > 0 }

// Shortage returns the resource for want of which a request waits.
func (q *Request) Shortage() *Resource {
	for _, c := range q.demand.claims {
		if c.Units > c.Resource.free() {
			return c.Resource
		}
	}
	return cmp.Or(q.heldBackOn(), q.demand.claims[0].Resource)
}

// heldBackOn returns a resource of which a request ahead of this one is short.
func (q *Request) heldBackOn() *Resource {
	for _, c := range q.demand.claims {
		r := c.Resource
		for _, other := range r.demands {
			if rival := other.waiting.first; rival != nil && rival.Precedes(q, r) && other.claimOn(r).Units > r.free() {
				return r
			}
		}
	}
	return nil
}

// nextDemand picks the oldest request that can be met, unless one that stands
// ahead of it by priority can be met too.
func (k *Kernel) nextDemand() *demand {
	k.able = k.able[:0]
	for _, r := range k.changed {
		if r.waiting == 0 {
			continue
		}
		for _, d := range r.demands {
			if q := d.waiting.first; q != nil && k.findUnits(d) && q.heldBackOn() == nil {
				k.able = append(k.able, d)
			}
		}
	}
	var next *demand
	for _, d := range k.able {
		if (next == nil || d.waiting.first.asked < next.waiting.first.asked) && !k.outranked(d) {
			next = d
		}
	}
	return next
}

func (k *Kernel) outranked(d *demand) bool {
	for _, c := range d.claims {
		if r := c.Resource; r.ByPriority && slices.ContainsFunc(r.demands, func(other *demand) bool {
			return slices.Contains(k.able, other) && other.waiting.first.Precedes(d.waiting.first, r)
		}) {
			return true
		}
	}
	return false
}

// findUnits reports whether a demand's units are free, or would be without the
// services that it leaves in k.victims.
func (k *Kernel) findUnits(d *demand) bool {
	k.victims, k.lack = k.victims[:0], k.lack[:0]
	for _, c := range d.claims {
		lack := c.Units - c.Resource.free()
		if lack > 0 && !c.Resource.Preempt {
			return false
		}
		k.lack = append(k.lack, lack)
	}
	return slices.Max(k.lack) <= 0 || k.chooseVictims(d)
}

func (k *Kernel) chooseVictims(d *demand) bool {
	for _, c := range d.claims {
		for _, other := range c.Resource.demands {
			other.spared = other.inService.last
		}
	}
	for slices.Max(k.lack) > 0 {
		weakest := k.weakestFor(d)
		if weakest == nil {
			return false
		}
		k.victims = append(k.victims, weakest.spared)
		weakest.spared = weakest.spared.prev
		for i, c := range d.claims {
			for _, held := range weakest.claims {
				if held.Resource == c.Resource && !held.Keep {
					k.lack[i] -= held.Units
				}
			}
		}
	}
	return true
}

// weakestFor finds the least urgent, latest granted service that has units
// which the demand lacks.
func (k *Kernel) weakestFor(d *demand) (weakest *demand) {
	for i, c := range d.claims {
		for _, other := range c.Resource.demands {
			if k.lack[i] <= 0 || other.spared == nil || other.priority <= d.priority || other.claimOn(c.Resource).Keep {
				continue
			}
			if weakest == nil || cmp.Or(cmp.Compare(other.priority, weakest.priority), cmp.Compare(other.spared.granted, weakest.spared.granted)) > 0 {
				weakest = other
			}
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
