package grant

import (
	"cmp"
	"math"
)

// NextToMeet picks the oldest request that can be met, unless one that stands ahead
// of it by priority can be met too; or nil. A request can be met when each of its
// resources has enough free units, and no request ahead of it there is short of that resource.
func (k *Desk) NextToMeet() (next *Request) {
	k.able = k.able[:0]
	k.round++
	for i := 0; i < len(k.changed); i++ { // It may grow.
		if r := k.changed[i]; r.waiting > 0 {
			k.findAble(r)
		}
	}
	for _, q := range k.able {
		if (next == nil || q.asked < next.asked) && !q.outranked() {
			next = q
		}
	}
	if next == nil {
		for _, r := range k.changed {
			r.changed = false
		}
		k.changed = k.changed[:0]
	}
	return next
}

// CanMeet reports, after NextToMeet, whether a request with the same ticket could be met in its place.
func (k *Desk) CanMeet(q *Request) bool { return k.isAble(q) && !q.outranked() }

// Meet grants a request that can be met. It returns the services that lost their units
// to it, which wait again with their old standing; the slice lasts until the next call.
func (k *Desk) Meet(q *Request) (interrupted []*Request) {
	d := q.demand
	if !d.flexible {
		k.findUnits(d.priority, d.claims)
	} else if k.choose(q) {
		own := q.record()
		own.chosen = append(own.chosen[:0], k.chosen...)
	}
	for _, victim := range k.victims {
		k.requeue(victim)
	}
	k.dequeue(q)
	k.grants++
	q.inService, q.granted = true, k.grants
	for _, c := range d.claims {
		c.Resource.usage.Grants++
		c.Resource.usage.Waited += float64(k.now - q.since)
	}
	for _, c := range q.Claims() {
		c.Resource.used += c.Units
	}
	if d.losable {
		k.Protect(q, false)
	}
	return k.victims
}

// MayMeet is false when NextToMeet would certainly find nothing. It is cheap.
func (k *Desk) MayMeet() bool { return len(k.changed) > 0 }

// Shortage returns the resource for want of which a request waits.
func (q *Request) Shortage() *Resource {
	d := q.demand
	for _, c := range d.claims {
		if c.Units > c.Resource.free() && d.isShortOf(c.Resource) {
			return c.Resource
		}
	}
	return cmp.Or(q.heldBackOn(), d.claims[0].Resource)
}

// firstShort is the first in the queue that is short of the resource, or nil.
func (r *Resource) firstShort() *Request {
	q := r.queue.firstAbove(int64(r.free()))
	if q == nil || q.demand.isShortOf(r) {
		return q
	}
	return r.queue.firstAboveThat(int64(r.free()), func(q *Request) bool { return q.demand.isShortOf(r) })
}

// isHeldBackOn reports whether a request ahead of this one is short of a resource.
func (q *Request) isHeldBackOn(r *Resource) bool {
	rival := r.firstShort()
	return rival != nil && rival.Precedes(q, r.ByPriority)
}

func (q *Request) heldBackOn() *Resource {
	for _, r := range q.demand.pool.resources {
		if q.isHeldBackOn(r) {
			return r
		}
	}
	return nil
}

func (k *Desk) isAble(q *Request) bool {
	if q.demand.flexible {
		return k.choose(q)
	}
	return k.findUnits(q.demand.priority, q.demand.claims) && q.heldBackOn() == nil
}

// findAble adds the first request that can be met of each pool on a resource.
func (k *Desk) findAble(r *Resource) {
	for _, p := range r.pools {
		if p.waiting == nil || p.round == k.round {
			continue
		}
		if p.round, p.able = k.round, k.firstAble(p); p.able != nil {
			k.able = append(k.able, p.able)
		}
		for i := 0; p.claims != nil && i < len(p.resources); i++ {
			k.touch(p.resources[i]) // With one option free, it holds nobody up on the others.
		}
	}
}

// firstAble is the first of a pool's requests that can be met, or nil. One that
// cannot holds back all who stand behind it in every queue, so only where the
// queues differ in their order is there more than the very first to look at.
func (k *Desk) firstAble(p *pool) *Request {
	latest := uint64(math.MaxInt64 - 1)
	if p.isMixed() && p.claims == nil {
		for _, r := range p.resources {
			if short := r.firstShort(); short != nil && !r.ByPriority {
				latest = min(latest, short.asked)
			}
		}
	}
	for ; ; latest-- {
		q := p.waiting.firstAbove(-int64(latest) - 1)
		if q == nil || k.isAble(q) {
			return q
		}
		if q.asked != latest {
			return nil
		}
	}
}

func (q *Request) outranked() bool {
	for _, r := range q.demand.pool.resources {
		if !r.ByPriority {
			continue
		}
		for _, p := range r.pools {
			if p.able != nil && p.able.Precedes(q, r.ByPriority) {
				return true
			}
		}
	}
	return false
}
