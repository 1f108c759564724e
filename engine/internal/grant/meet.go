package grant

import (
	"cmp"
	"math"
)

// NextToMeet picks the oldest request that can be met, unless one that stands ahead
// of it by priority can be met too; or nil. A request can be met when each of its
// resources has enough free units, and no request ahead of it there is short of that resource.
func (k *Desk) NextToMeet() *Request {
	if q := k.newcomer; q != nil {
		if len(k.changed) == 0 && k.findUnits(q.Priority, q.awaited) {
			return q
		}
		k.enqueue(q)
	}
	if len(k.changed) == 0 {
		return nil
	}
	return k.nextInQueues()
}

func (k *Desk) nextInQueues() (next *Request) {
	k.able = k.able[:0]
	k.round++
	for i := 0; i < len(k.changed); i++ { // It may grow.
		if r := k.changed[i]; r.waiting > 0 {
			k.findAble(r)
		}
	}
	for _, q := range k.able {
		if (next == nil || q.Ticket < next.Ticket) && (len(k.able) == 1 || !q.outranked()) {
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

// Meet grants a request that can be met. It returns the services that it has ended
// by taking their units; the slice lasts until the next look for a request to meet.
func (k *Desk) Meet(q *Request) (interrupted []*Request) {
	if q.flexible {
		k.choose(q)
		q.chosen = append(q.chosen[:0], k.chosen...)
		q.held = q.chosen
	} else {
		k.findUnits(q.Priority, q.awaited)
		q.held = q.Claims
	}
	for _, victim := range k.victims {
		k.EndService(victim)
	}
	k.Withdraw(q)
	for i := range q.awaited {
		usage := &q.awaited[i].Resource.usage
		usage.Grants++
		usage.Waited += float64(k.now - q.Since)
	}
	k.grants++
	q.inService, q.granted, q.losable = true, k.grants, false
	for i := range q.held {
		c := &q.held[i]
		c.Resource.used += c.Units
		q.losable = q.losable || c.canLose()
	}
	if q.losable {
		q.expose()
	}
	return k.victims
}

// MayMeet is false when NextToMeet would certainly find nothing. It is cheap.
func (k *Desk) MayMeet() bool { return k.newcomer != nil || len(k.changed) > 0 }

// Shortage returns the resource for want of which a request waits.
func (q *Request) Shortage() *Resource {
	for _, c := range q.awaited {
		if c.Units > c.Resource.free() && q.isShortOf(c.Resource) {
			return c.Resource
		}
	}
	return cmp.Or(q.heldBackOn(), q.awaited[0].Resource)
}

// firstShort is the first in the queue that is short of the resource, or nil.
func (r *Resource) firstShort() *Request {
	q := r.queue.firstAbove(int64(r.free()))
	if q == nil || q.isShortOf(r) {
		return q
	}
	return r.queue.firstAboveThat(int64(r.free()), func(q *Request) bool { return q.isShortOf(r) })
}

// isHeldBackOn reports whether a request ahead of this one is short of a resource.
func (q *Request) isHeldBackOn(r *Resource) bool {
	rival := r.firstShort()
	return rival != nil && rival.Precedes(q, r.ByPriority)
}

func (q *Request) heldBackOn() *Resource {
	for i := range q.awaited {
		if r := q.awaited[i].Resource; q.isHeldBackOn(r) {
			return r
		}
	}
	return nil
}

func (k *Desk) isAble(q *Request) bool {
	if q.flexible {
		return k.choose(q)
	}
	return k.findUnits(q.Priority, q.awaited) && q.heldBackOn() == nil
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
				latest = min(latest, short.Ticket)
			}
		}
	}
	for ; ; latest-- {
		q := p.waiting.firstAbove(-int64(latest) - 1)
		if q == nil || k.isAble(q) {
			return q
		}
		if q.Ticket != latest {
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
