package kernel

import "slices"

// Claim asks for units of one resource.
type Claim struct {
	Resource *Resource
	Units    int
	Keep     bool // the units outlast the service and are never pre-empted: see [Kernel.Release]

	// Option is its position, from 1, in a run of claims of which only the first that
	// can be met is granted. The run is short only if all are, and pre-empts nobody.
	Option int
	Barred bool // this option cannot be met, whatever is free
	Unit   int  // if not 0, this option is for one unit that the caller knows by that number, and holds nobody up
}

// Standing is a request's place in the queues.
type Standing struct {
	Priority int    // a lower number is more urgent
	Ticket   uint64 // a lower one was made earlier
	Tied     bool   // others may have the same ticket; they do not hold each other up, and their IDs differ
	Since    Time   // when its wait began
}

// Request is a process's wish for several claims at once, all or none. From
// its grant until [Kernel.EndService] it is a service. The record can then be
// used again.
type Request struct {
	ID int32 // finds the owner's record

	process   *Process
	demand    *demand // nil unless waiting or in service
	next      *Request
	inService bool
	since     Time
	asked     uint64 // its standing, which an interruption does not change
	granted   uint64
	exposed   bool     // it can be pre-empted
	service   *service // a pointer keeps Request comparable
}

// service is what only some granted requests need.
type service struct {
	chosen  []Claim // of a flexible request
	entries []entry // by claim, among the services that can be pre-empted
}

func (q *Request) record() *service {
	if q.service == nil {
		q.service = new(service)
	}
	return q.service
}

// desk is the kernel's part of the work on requests.
type desk struct {
	changed []*Resource // those on which a grant may have become possible
	nothing Resource    // what a request with no claims waits for
	ticket  uint64
	round   uint64 // of looking for a request that can be met
	demands demands

	// Reused, so that granting allocates nothing.
	able    []*Request
	victims []*Request
	claims  []Claim
	chosen  []Claim
	lack    []int
}

// Process is the process that made the request.
func (q *Request) Process() *Process { return q.process }

// Since is when the request was made, or last interrupted.
func (q *Request) Since() Time { return q.since }

// Claims is what the request waits for or, in service, was last granted. It is read-only.
func (q *Request) Claims() []Claim {
	switch {
	case q.demand == nil || q.demand.claims[0].Units == 0:
		return nil
	case q.inService && q.demand.flexible:
		return q.service.chosen
	}
	return q.demand.claims
}

// Precedes reports whether one waiting request stands ahead of another in a
// resource's queue.
func (q *Request) Precedes(other *Request, r *Resource) bool {
	return q.standing(r.ByPriority).outranks(other.standing(r.ByPriority))
}

func (q *Request) standing(byPriority bool) standing {
	if byPriority {
		return standing{q.demand.priority, q.asked, q.ID}
	}
	return standing{0, q.asked, q.ID}
}

// Ask blocks an active process on a request. Each claim is for at least one
// unit, and of a different resource. A lower priority number is more urgent.
func (k *Kernel) Ask(q *Request, p *Process, priority int, claims ...Claim) {
	k.checkRequest(q, claims)
	k.Block(p)
	k.ticket++
	q.process = p
	k.enqueue(q, Standing{Priority: priority, Ticket: k.ticket, Since: k.now}, claims)
}

// File is Ask for a caller that gives out its own tickets, and blocks its own
// processes. The requests on one resource are all made by the one or by the other.
func (k *Kernel) File(q *Request, at Standing, claims ...Claim) {
	k.checkRequest(q, claims)
	k.enqueue(q, at, claims)
}

func (k *Kernel) checkRequest(q *Request, claims []Claim) {
	if q.demand != nil {
		k.refuse("the request is already in use")
	}
	if slices.ContainsFunc(claims, func(c Claim) bool { return c.Units < 1 }) {
		k.refuse("a request needs at least one unit")
	}
}

// Withdraw takes back a request that waits.
func (k *Kernel) Withdraw(q *Request) {
	if q.demand == nil || q.inService {
		k.refuse("the request is not waiting")
	}
	k.dequeue(q)
	q.demand.users--
	q.demand = nil
}

// EndService gives back the units of a granted request, less those that it keeps.
func (k *Kernel) EndService(q *Request) {
	if !q.inService {
		k.refuse("the request has not been granted")
	}
	if q.exposed {
		k.Protect(q, true)
	}
	for _, c := range q.Claims() {
		if !c.Keep {
			k.Release(c.Resource, c.Units)
		}
	}
	q.demand.users--
	q.demand, q.inService = nil, false
}

func (k *Kernel) enqueue(q *Request, at Standing, claims []Claim) {
	if len(claims) == 0 {
		k.claims = append(k.claims[:0], Claim{Resource: &k.nothing})
		claims = k.claims
	}
	q.demand, q.asked, q.since = k.demands.find(at, claims), at.Ticket, at.Since
	q.demand.users++
	q.demand.join(q)
	for _, c := range claims {
		k.touch(c.Resource)
		c.Resource.waiting++
	}
}

func (k *Kernel) dequeue(q *Request) {
	d := q.demand
	d.remove(q)
	d.pool.able = nil
	for _, c := range d.claims {
		k.touch(c.Resource)
		c.Resource.waiting--
	}
}
