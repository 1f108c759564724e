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

// Request is a wish for several claims at once, all or none. From its grant until
// [Desk.EndService] it is a service. Its owner sets the exported fields, and
// leaves them alone while it waits or is in service.
type Request struct {
	Standing
	Claims []Claim // each for at least one unit, and of a different resource
	ID     int32   // finds the owner's record

	waiting, inService bool
	flexible           bool // some claims are options
	losable, exposed   bool // it has units that might be pre-empted; and can be at present

	awaited []Claim // its Claims or, for want of any, one of nothing
	demand  *demand // while it is in the queues
	next    *Request

	held    []Claim
	granted uint64  // orders the services
	chosen  []Claim // where a flexible request keeps what it holds
	entries []entry // by held claim, among the services that can be pre-empted
}

// IsWaiting reports whether the request is filed, and not granted.
func (q *Request) IsWaiting() bool { return q.waiting }

// IsInService reports whether the request has been granted, and has not ended.
func (q *Request) IsInService() bool { return q.inService }

// Held is the claims that were last granted: all, but one of each run of options.
func (q *Request) Held() []Claim { return q.held }

// Precedes reports whether one request stands ahead of another in a queue of some order.
func (q *Request) Precedes(other *Request, byPriority bool) bool {
	return q.position(byPriority).outranks(other.position(byPriority))
}

func (q *Request) position(byPriority bool) position {
	if byPriority {
		return position{q.Priority, q.Ticket, q.ID}
	}
	return position{0, q.Ticket, q.ID}
}

// File has a request wait. One that finds nobody else waiting is likely to be met
// at once, so it joins the queues only if it is not.
func (k *Desk) File(q *Request) {
	if k.newcomer != nil {
		k.enqueue(k.newcomer)
	}
	if q.awaited = q.Claims; len(q.Claims) == 0 {
		k.noClaim[0].Resource, q.awaited = &k.nothing, k.noClaim[:]
	}
	flexible, others := false, 0
	for i := range q.awaited {
		c := &q.awaited[i]
		c.Resource.advance(k.now)
		flexible, others = flexible || c.isOption(), others+c.Resource.waiting
		c.Resource.waiting++
	}
	if q.waiting, q.flexible = true, flexible; flexible || others > 0 {
		k.enqueue(q)
	} else {
		k.newcomer = q
	}
}

func (k *Desk) enqueue(q *Request) {
	k.newcomer, q.demand = nil, k.demands.find(q)
	q.demand.join(q)
	for i := range q.awaited {
		k.note(q.awaited[i].Resource)
	}
}

// Withdraw takes back a request that waits.
func (k *Desk) Withdraw(q *Request) {
	if q == k.newcomer {
		k.newcomer = nil
	} else {
		q.demand.remove(q)
	}
	q.waiting = false
	for i := range q.awaited {
		r := q.awaited[i].Resource
		r.advance(k.now)
		r.waiting--
		k.note(r)
	}
}

// EndService gives back the units of a granted request, less those that it keeps.
func (k *Desk) EndService(q *Request) {
	if q.exposed {
		q.shield()
	}
	for i := range q.held {
		if c := &q.held[i]; !c.Keep {
			k.touch(c.Resource)
			c.Resource.used -= c.Units
		}
	}
	q.inService = false
}
