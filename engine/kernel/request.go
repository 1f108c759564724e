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
	process   *Process
	demand    *demand // nil unless waiting or in service
	next      *Request
	inService bool
	since     Time
	asked     uint64 // its standing, which an interruption does not change
	granted   uint64
	exposed   *[]entry // by claim, among the services that can be pre-empted; a pointer keeps Request comparable
}

// desk is the kernel's part of the work on requests.
type desk struct {
	changed []*Resource // those on which a grant may have become possible
	nothing Resource    // what a request with no claims waits for
	ticket  uint64
	demands demands

	// Reused, so that granting allocates nothing.
	able    []*Request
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
	return q.standing(r.ByPriority).before(other.standing(r.ByPriority))
}

func (q *Request) standing(byPriority bool) standing {
	if byPriority {
		return standing{q.demand.priority, q.asked}
	}
	return standing{0, q.asked}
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
	for i, c := range q.demand.claims {
		if !c.Keep {
			k.Release(c.Resource, c.Units)
		}
		if c.canLose() {
			c.Resource.services = c.Resource.services.without(&(*q.exposed)[i])
		}
	}
	q.demand.users--
	q.demand, q.inService = nil, false
}

func (k *Kernel) enqueue(q *Request, priority int, claims []Claim) {
	if len(claims) == 0 {
		k.claims = append(k.claims[:0], Claim{Resource: &k.nothing})
		claims = k.claims
	}
	q.demand, q.since = k.demands.find(priority, claims), k.now
	q.demand.users++
	q.demand.join(q)
	for _, c := range claims {
		k.touch(c.Resource)
		c.Resource.waiting++
	}
}
