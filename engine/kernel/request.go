package kernel

import "slices"

// Claim asks for units of one resource.
type Claim struct {
	Resource *Resource
	Units    int
	Keep     bool // the units outlast the service and are never pre-empted: see [Kernel.Release]
}

// Request is a process's wish for several claims at once, all or none. From
// its grant until [Kernel.EndService] it is a service. The record can then be
// used again.
type Request struct {
	process    *Process
	demand     *demand // nil unless waiting or in service
	next, prev *Request
	inService  bool
	since      Time
	asked      uint64 // its standing, which an interruption does not change
	granted    uint64
}

// demand gathers the requests that have the same claims and priority. Only the
// first of them can be the next to be granted, so granting looks at demands,
// which are few, however many requests wait.
type demand struct {
	claims    []Claim
	priority  int
	waiting   requests // in the order asked
	inService requests // in the order granted
	spared    *Request // while victims are chosen: the latest service not yet taken
}

// desk is the kernel's share of the work on requests.
type desk struct {
	changed []*Resource // those on which a grant may have become possible
	nothing Resource    // what a request with no claims waits for
	ticket  uint64

	// Reused, so that granting allocates nothing.
	able    []*demand
	victims []*Request
	claims  []Claim
	lack    []int
}

// Process is the process that made the request.
func (q *Request) Process() *Process { return q.process }

// Since is when the request was made, or last interrupted.
func (q *Request) Since() Time { return q.since }

// Claims is what the request waits for or, in service, was last granted. It is read-only.
func (q *Request) Claims() []Claim {
	if q.demand == nil || q.demand.claims[0].Units == 0 {
		return nil
	}
	return q.demand.claims
}

// Precedes reports whether one waiting request stands ahead of another in a
// resource's queue.
func (q *Request) Precedes(other *Request, r *Resource) bool {
	if r.ByPriority && q.demand.priority != other.demand.priority {
		return q.demand.priority < other.demand.priority
	}
	return q.asked < other.asked
}

// Ask blocks an active process on a request. Each claim is for at least one
// unit, and of a different resource. A lower priority number is more urgent.
func (k *Kernel) Ask(q *Request, p *Process, priority int, claims ...Claim) {
	if q.demand != nil {
		k.refuse("the request is already in use")
	}
	if slices.ContainsFunc(claims, func(c Claim) bool { return c.Units < 1 }) {
		k.refuse("a request needs at least one unit")
	}
	k.Block(p)
	k.ticket++
	q.process, q.asked = p, k.ticket
	k.enqueue(q, priority, claims)
}

// EndService gives back the units of a granted request, less those that it keeps.
func (k *Kernel) EndService(q *Request) {
	if !q.inService {
		k.refuse("the request has not been granted")
	}
	for _, c := range q.demand.claims {
		if !c.Keep {
			k.Release(c.Resource, c.Units)
		}
	}
	q.demand.inService.remove(q)
	q.demand, q.inService = nil, false
}

func (k *Kernel) enqueue(q *Request, priority int, claims []Claim) {
	if len(claims) == 0 {
		k.claims = append(k.claims[:0], Claim{Resource: &k.nothing})
		claims = k.claims
	}
	q.demand, q.since = demandFor(priority, claims), k.now
	q.demand.waiting.insertByStanding(q)
	for _, c := range claims {
		k.touch(c.Resource)
		c.Resource.waiting++
	}
}

func demandFor(priority int, claims []Claim) *demand {
	for _, d := range claims[0].Resource.demands {
		if d.priority == priority && slices.Equal(d.claims, claims) {
			return d
		}
	}
	d := &demand{claims: slices.Clone(claims), priority: priority}
	for _, c := range claims {
		c.Resource.demands = append(c.Resource.demands, d)
	}
	return d
}

func (d *demand) claimOn(r *Resource) Claim {
	return d.claims[slices.IndexFunc(d.claims, func(c Claim) bool { return c.Resource == r })]
}

// requests is a doubly linked list.
type requests struct{ first, last *Request }

// insertByStanding puts a new request last; an interrupted one is older than
// most, and finds its place from the front.
func (l *requests) insertByStanding(q *Request) {
	var before *Request
	if l.last != nil && l.last.asked > q.asked {
		for before = l.first; before.asked < q.asked; {
			before = before.next
		}
	}
	l.insert(q, before)
}

// insert puts a request ahead of another or, if that is nil, last.
func (l *requests) insert(q, before *Request) {
	back := l.backFrom(before)
	q.prev, q.next = *back, before
	*back, *l.onFrom(q.prev) = q, q
}

func (l *requests) remove(q *Request) { *l.onFrom(q.prev), *l.backFrom(q.next) = q.next, q.prev }

func (l *requests) onFrom(q *Request) **Request {
	if q == nil {
		return &l.first
	}
	return &q.next
}

func (l *requests) backFrom(q *Request) **Request {
	if q == nil {
		return &l.last
	}
	return &q.prev
}
