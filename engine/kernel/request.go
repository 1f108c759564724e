package kernel

import (
	"slices"

	"sluice/engine/internal/grant"
)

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
	process *Process
	filed   *filing // nil until its first use; a pointer keeps Request comparable
}

// filing is a request at the desk, and the claims as its caller knows them.
type filing struct {
	grant.Request
	claims []Claim
}

func (f *filing) isInUse() bool { return f != nil && (f.IsWaiting() || f.IsInService()) }

// desk is the kernel's part of the work on requests, which package grant decides.
type desk struct {
	grants   grant.Desk
	ticket   uint64
	requests []*Request // those that wait or are in service, by their IDs at the desk
	spareIDs []int32

	interrupted []*Request // reused, so that granting allocates nothing
}

func (k *Kernel) atDesk() *grant.Desk { return k.grants.At(int64(k.now)) }

// Process is the process that made the request.
func (q *Request) Process() *Process { return q.process }

// Since is when the request was made, or last interrupted.
func (q *Request) Since() Time {
	if q.filed == nil {
		return 0
	}
	return Time(q.filed.Since)
}

// Claims is what the request waits for or, in service, was last granted. It is read-only.
func (q *Request) Claims() []Claim {
	if !q.filed.isInUse() || len(q.filed.claims) == 0 {
		return nil
	}
	return slices.Clone(q.filed.claims) // The caller may keep them past the record's next use.
}

// Precedes reports whether one waiting request stands ahead of another in a
// resource's queue.
func (q *Request) Precedes(other *Request, r *Resource) bool {
	return q.filed.Precedes(&other.filed.Request, r.ByPriority)
}

// Shortage returns the resource for want of which a request waits.
func (q *Request) Shortage() *Resource {
	short := q.filed.Shortage()
	for _, c := range q.filed.claims {
		if &c.Resource.books == short {
			return c.Resource
		}
	}
	return new(Resource) // It has no claims.
}

// Ask blocks an active process on a request. Each claim is for at least one
// unit, and of a different resource. A lower priority number is more urgent.
func (k *Kernel) Ask(q *Request, p *Process, priority int, claims ...Claim) {
	if q.filed.isInUse() {
		k.refuse("the request is already in use")
	}
	if slices.ContainsFunc(claims, func(c Claim) bool { return c.Units < 1 }) {
		k.refuse("a request needs at least one unit")
	}
	k.Block(p)
	if q.process = p; q.filed == nil {
		q.filed = new(filing)
	}
	k.ticket++
	f := q.filed
	f.ID, f.Priority, f.Ticket, f.claims = k.enrol(q), priority, k.ticket, append(f.claims[:0], claims...)
	k.file(f)
}

func (k *Kernel) file(f *filing) {
	f.Since, f.Claims = int64(k.now), f.Claims[:0]
	for _, c := range f.claims {
		r := c.Resource
		r.books.ByPriority, r.books.Preempt = r.ByPriority, r.Preempt
		f.Claims = append(f.Claims, grant.Claim{Resource: &r.books, Units: c.Units, Keep: c.Keep})
	}
	k.atDesk().File(&f.Request)
}

func (d *desk) enrol(q *Request) (id int32) {
	last := len(d.spareIDs) - 1
	if last < 0 {
		d.requests = append(d.requests, q)
		return int32(len(d.requests) - 1)
	}
	id, d.spareIDs = d.spareIDs[last], d.spareIDs[:last]
	d.requests[id] = q
	return id
}

// Grant meets the next request that can be met, and returns it; or nil if none
// can. A request can be met when each of its resources has enough free units,
// and no request ahead of it there is short of that resource.
//
// It also returns the services that lost their units to it, which wait again
// with their old standing; the slice lasts until the next call. No process
// changes state: the caller interrupts and resumes them.
func (k *Kernel) Grant() (granted *Request, interrupted []*Request) {
	next := k.atDesk().NextToMeet()
	if next == nil {
		return nil, nil
	}
	k.interrupted = k.interrupted[:0]
	for _, victim := range k.atDesk().Meet(next) {
		q := k.requests[victim.ID]
		q.filed.claims = slices.DeleteFunc(q.filed.claims, func(c Claim) bool { return c.Keep })
		k.file(q.filed)
		k.interrupted = append(k.interrupted, q)
	}
	return k.requests[next.ID], k.interrupted
}

// MayGrant is false when Grant would certainly find nothing. It is cheap.
func (k *Kernel) MayGrant() bool { return k.grants.MayMeet() }

// EndService gives back the units of a granted request, less those that it keeps.
func (k *Kernel) EndService(q *Request) {
	if q.filed == nil || !q.filed.IsInService() {
		k.refuse("the request has not been granted")
	}
	for _, c := range q.filed.claims {
		if !c.Keep {
			k.checkRelease(c.Resource, c.Units)
		}
	}
	k.atDesk().EndService(&q.filed.Request)
	k.requests[q.filed.ID], k.spareIDs = nil, append(k.spareIDs, q.filed.ID)
}
