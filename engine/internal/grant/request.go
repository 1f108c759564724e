package grant

// Claim asks for units of one resource.
type Claim struct {
	Resource *Resource
	Units    int
	Keep     bool // the units outlast the service and are never pre-empted: see [Desk.Release]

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
	Since    int64  // when its wait began
}

// Request is a wish for several claims at once, all or none. From
// its grant until [Desk.EndService] it is a service. The record can then be
// used again.
type Request struct {
	ID int32 // finds the owner's record

	demand    *demand // nil unless waiting or in service
	next      *Request
	inService bool
	since     int64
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

// IsWaiting reports whether the request is filed, and not granted.
func (q *Request) IsWaiting() bool { return q.demand != nil && !q.inService }

// IsInService reports whether the request has been granted, and has not ended.
func (q *Request) IsInService() bool { return q.inService }

// Since is when the request was made, or last interrupted.
func (q *Request) Since() int64 { return q.since }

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

// Precedes reports whether one waiting request stands ahead of another in a queue of some order.
func (q *Request) Precedes(other *Request, byPriority bool) bool {
	return q.standing(byPriority).outranks(other.standing(byPriority))
}

func (q *Request) standing(byPriority bool) standing {
	if byPriority {
		return standing{q.demand.priority, q.asked, q.ID}
	}
	return standing{0, q.asked, q.ID}
}

// Withdraw takes back a request that waits.
func (k *Desk) Withdraw(q *Request) {
	k.dequeue(q)
	q.demand.users--
	q.demand = nil
}

// EndService gives back the units of a granted request, less those that it keeps.
func (k *Desk) EndService(q *Request) {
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

// File has a request wait. Each claim is for at least one unit, and of a different resource.
func (k *Desk) File(q *Request, at Standing, claims []Claim) {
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

func (k *Desk) dequeue(q *Request) {
	d := q.demand
	d.remove(q)
	d.pool.able = nil
	for _, c := range d.claims {
		k.touch(c.Resource)
		c.Resource.waiting--
	}
}
