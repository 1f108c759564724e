package kernel

import (
	"cmp"
	"math"
)

// Grant meets the next request that can be met, and returns it; or nil if none
// can. A request can be met when each of its resources has enough free units,
// and no request ahead of it there is short of that resource.
//
// It also returns the services that lost their units to it, which wait again
// with their old standing; the slice lasts until the next call. No process
// changes state: the caller interrupts and resumes them.
func (k *Kernel) Grant() (granted *Request, interrupted []*Request) {
	q := k.nextRequest()
	if q == nil {
		for _, r := range k.changed {
			r.changed = false
		}
		k.changed = k.changed[:0]
		return nil, nil
	}
	d := q.demand
	k.findUnits(d)
	for _, victim := range k.victims {
		k.requeue(victim)
	}
	d.shift()
	d.pool.able = nil
	k.ticket++
	q.inService, q.granted = true, k.ticket
	q.expose()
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

// firstShort is the first in the queue that wants more units than are free, or nil.
func (r *Resource) firstShort() *Request { return r.queue.firstAbove(int64(r.free())) }

// heldBackOn returns a resource of which a request ahead of this one is short.
func (q *Request) heldBackOn() *Resource {
	for _, r := range q.demand.pool.resources {
		if rival := r.firstShort(); rival != nil && rival.Precedes(q, r) {
			return r
		}
	}
	return nil
}

// nextRequest picks the oldest request that can be met, unless one that stands
// ahead of it by priority can be met too.
func (k *Kernel) nextRequest() (next *Request) {
	k.able = k.able[:0]
	for _, r := range k.changed {
		if r.waiting == 0 {
			continue
		}
		for _, p := range r.pools {
			if p.able = k.firstAble(p); p.able != nil {
				k.able = append(k.able, p.able)
			}
		}
	}
	for _, q := range k.able {
		if (next == nil || q.asked < next.asked) && !q.outranked() {
			next = q
		}
	}
	return next
}

// firstAble is the first of a pool's requests that can be met, or nil. One that
// cannot holds back all who stand behind it in every queue, so only where the
// queues differ in their order is there more than the very first to look at.
func (k *Kernel) firstAble(p *pool) *Request {
	latest := uint64(math.MaxInt64 - 1)
	if p.byPriority && p.byArrival {
		for _, r := range p.resources {
			if short := r.firstShort(); short != nil && !r.ByPriority {
				latest = min(latest, short.asked)
			}
		}
	}
	for ; ; latest-- {
		q := p.waiting.firstAbove(-int64(latest) - 1)
		if q == nil || k.findUnits(q.demand) && q.heldBackOn() == nil {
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
			if p.able != nil && p.able.Precedes(q, r) {
				return true
			}
		}
	}
	return false
}
