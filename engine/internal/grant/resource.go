package grant

// Resource is a set of units with a queue of requests, first in, first out
// unless ByPriority. The zero value has no units: see [Desk.Resize].
// ByPriority and Preempt are set before the first request.
type Resource struct {
	ID         int32 // finds the owner's record
	ByPriority bool  // the lowest priority number goes first
	Preempt    bool  // a request that lacks units may interrupt less urgent services

	units, used, waiting int
	changed              bool   // it is in Desk.changed
	serial               uint64 // tells it from others in a hash

	queue    *entry // the first request of each demand, weighing the units that it wants
	services *entry // those that can be pre-empted
	pools    []*pool

	since int64
	usage Usage
}

// Usage sums up the use of a resource. An area is a number multiplied by the
// time for which it held.
type Usage struct {
	Used      float64 // the area of units in use
	Units     float64 // the area of the resource's size
	Available float64 // the area of the greater of the two: overtime counts
	Waiting   float64 // the area of waiting requests
	Grants    int64
	Waited    float64 // the sum of the time from request to grant
}

// Units is the resource's present size.
func (r *Resource) Units() int { return r.units }

// Used is the number of units in use. After a cut in size it may exceed Units.
func (r *Resource) Used() int { return r.used }

// Waiting is the number of waiting requests that name the resource.
func (r *Resource) Waiting() int { return r.waiting }

// Resize sets the number of units. Work in hand keeps the units that it has.
func (k *Desk) Resize(r *Resource, units int) {
	k.touch(r)
	r.units = units
}

// Release gives back units that were granted under a [Claim] with Keep.
func (k *Desk) Release(r *Resource, units int) {
	k.touch(r)
	r.used -= units
}

// Retain takes back units that a service has just given up, until [Desk.Release].
func (k *Desk) Retain(r *Resource, units int) {
	k.touch(r)
	r.used += units
}

// Usage sums up the resource's use since time 0 or the last ResetUsage.
func (k *Desk) Usage(r *Resource) Usage {
	r.advance(k.now)
	return r.usage
}

// ResetUsage forgets the resource's use so far, as at the end of a warm-up.
func (k *Desk) ResetUsage(r *Resource) { r.since, r.usage = k.now, Usage{} }

// touch comes before any change to a resource.
func (k *Desk) touch(r *Resource) {
	r.advance(k.now)
	k.note(r)
}

// note has NextToMeet look at a resource.
func (k *Desk) note(r *Resource) {
	if r.waiting > 0 && !r.changed {
		r.changed = true
		k.changed = append(k.changed, r)
	}
}

func (r *Resource) advance(now int64) {
	if now == r.since {
		return
	}
	span := float64(now - r.since)
	r.since = now
	r.usage.Used += span * float64(r.used)
	r.usage.Units += span * float64(r.units)
	r.usage.Available += span * float64(max(r.units, r.used))
	r.usage.Waiting += span * float64(r.waiting)
}

func (r *Resource) free() int { return r.units - r.used }
