package grant

import (
	"math/bits"
	"slices"
)

// demand gathers the requests that have the same claims and priority. Only the
// first of them can be the next to be granted, so it alone stands for them in
// the trees, and a request costs the same however many wait behind it.
type demand struct {
	claims   []Claim
	priority int
	tied     bool
	flexible bool     // some claims are options
	hopeless bool     // it cannot be met
	waiting  requests // in the order asked

	pool     *pool
	inPool   entry
	inQueues []entry // by claim

	hash uint64
	twin *demand // the next in its bucket
}

// pool gathers the demands on the same resources, whatever their units and
// priorities. At most one of its requests is in the running for the next grant.
type pool struct {
	resources  []*Resource
	byPriority bool // some resource is
	byArrival  bool // some resource is not
	demands    int

	// A flexible or tied request that cannot be met may hold back only its like. So
	// its pool has only these claims and, if its queues differ in order, this priority.
	claims   []Claim
	priority int

	waiting *entry   // the longer a request has waited, the more it weighs
	able    *Request // the first that can be met, as last worked out
	round   uint64   // in which that was
}

func (p *pool) isMixed() bool { return p.byPriority && p.byArrival }

func (p *pool) admits(d *demand) bool {
	if d.flexible || d.tied {
		return areAlike(p.claims, d.claims) && (!p.isMixed() || p.priority == d.priority)
	}
	return p.claims == nil && slices.EqualFunc(p.resources, d.claims, func(r *Resource, c Claim) bool { return c.Resource == r })
}

// demands finds a demand by its claims and priority. Those that fall idle are
// likely to be wanted again, so they go only once their number has doubled.
type demands struct {
	buckets    []*demand // by hash; a power of two of them
	all, spare []*demand
	sweepAt    int
	lastSerial uint64
}

const leastSweep = 64

func (ds *demands) find(q *Request) *demand {
	if len(ds.all) >= ds.sweepAt {
		ds.sweep()
	}
	hash := ds.hash(q)
	for d := *ds.bucket(hash); d != nil; d = d.twin {
		if d.priority == q.Priority && d.tied == q.Tied && slices.Equal(d.claims, q.awaited) {
			return d
		}
	}
	d := ds.takeSpare()
	if d.claims = append(d.claims[:0], q.awaited...); len(d.inQueues) < len(d.claims) {
		d.inQueues = make([]entry, len(d.claims))
	}
	d.priority, d.tied, d.flexible, d.hash = q.Priority, q.Tied, q.flexible, hash
	d.hopeless, d.pool = isHopeless(d.claims), joinPool(d)
	ds.add(d)
	return d
}

func (ds *demands) hash(q *Request) uint64 {
	hash := scramble(uint64(q.Priority))
	for i := range q.awaited {
		c := &q.awaited[i]
		if c.Resource.serial == 0 {
			ds.lastSerial++
			c.Resource.serial = ds.lastSerial
		}
		hash = scramble(hash + c.Resource.serial<<20 + uint64(c.Units) + uint64(c.Unit)<<40)
	}
	return hash
}

func (ds *demands) bucket(hash uint64) **demand { return &ds.buckets[hash&uint64(len(ds.buckets)-1)] }

func (ds *demands) add(d *demand) {
	first := ds.bucket(d.hash)
	d.twin, *first = *first, d
	ds.all = append(ds.all, d)
}

func (ds *demands) takeSpare() (d *demand) {
	last := len(ds.spare) - 1
	if last < 0 {
		return new(demand)
	}
	d, ds.spare = ds.spare[last], ds.spare[:last]
	return d
}

// sweep makes spares of the idle demands.
func (ds *demands) sweep() {
	busy := ds.all[:0]
	for _, d := range ds.all {
		if d.waiting.first != nil {
			busy = append(busy, d)
		} else {
			d.pool.leave()
			ds.spare = append(ds.spare, d)
		}
	}
	ds.sweepAt = max(leastSweep, 2*len(busy))
	size := 1 << bits.Len(uint(ds.sweepAt-1))
	ds.buckets = slices.Grow(ds.buckets[:0], size)[:size]
	clear(ds.buckets)
	ds.all = busy[:0]
	for _, d := range busy {
		ds.add(d)
	}
}

func joinPool(d *demand) *pool {
	for _, p := range d.claims[0].Resource.pools {
		if p.admits(d) {
			p.demands++
			return p
		}
	}
	p := &pool{demands: 1, priority: d.priority}
	if d.flexible || d.tied {
		p.claims = slices.Clone(d.claims)
	}
	for _, c := range d.claims {
		r := c.Resource
		p.resources, r.pools = append(p.resources, r), append(r.pools, p)
		p.byPriority, p.byArrival = p.byPriority || r.ByPriority, p.byArrival || !r.ByPriority
	}
	return p
}

func (p *pool) leave() {
	if p.demands--; p.demands > 0 {
		return
	}
	for _, r := range p.resources {
		r.pools = slices.DeleteFunc(r.pools, func(other *pool) bool { return other == p })
	}
}

// join puts a request among those that wait.
func (d *demand) join(q *Request) {
	old := d.waiting.first
	d.waiting.insertByStanding(q)
	if d.waiting.first != q {
		return
	}
	if old != nil {
		d.withdrawFirst()
	}
	d.presentFirst()
}

// remove takes away a request that waits.
func (d *demand) remove(q *Request) {
	d.pool.able = nil
	wasFirst := d.waiting.first == q
	if d.waiting.remove(q); !wasFirst {
		return
	}
	if d.withdrawFirst(); d.waiting.first != nil {
		d.presentFirst()
	}
}

// presentFirst leaves out of the trees what could neither be met nor hold others up.
func (d *demand) presentFirst() {
	q, p := d.waiting.first, d.pool
	if !d.hopeless {
		p.waiting = p.waiting.with(&d.inPool, q, q.position(p.byPriority), -int64(q.Ticket))
	}
	for i := range d.claims {
		if c := &d.claims[i]; c.Unit == 0 {
			r := c.Resource
			r.queue = r.queue.with(&d.inQueues[i], q, q.position(r.ByPriority), int64(c.Units))
		}
	}
}

func (d *demand) withdrawFirst() {
	if !d.hopeless {
		d.pool.waiting = d.pool.waiting.without(&d.inPool)
	}
	for i := range d.claims {
		if c := &d.claims[i]; c.Unit == 0 {
			c.Resource.queue = c.Resource.queue.without(&d.inQueues[i])
		}
	}
}

// requests is a linked list.
type requests struct{ first, last *Request }

// insertByStanding puts a new request last; an interrupted one is older than
// most, and finds its place from the front.
func (l *requests) insertByStanding(q *Request) {
	at := &l.first
	if l.last != nil && l.last.Ticket < q.Ticket {
		at = &l.last.next
	}
	for *at != nil && (*at).Ticket < q.Ticket {
		at = &(*at).next
	}
	if q.next, *at = *at, q; q.next == nil {
		l.last = q
	}
}

func (l *requests) remove(q *Request) {
	var ahead *Request
	at := &l.first
	for *at != q {
		ahead, at = *at, &(*at).next
	}
	if *at = q.next; q.next == nil {
		l.last = ahead
	}
}
