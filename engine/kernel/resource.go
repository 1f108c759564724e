package kernel

import (
	"fmt"

	"sluice/engine/internal/grant"
)

// Resource is a set of units with a queue of requests, first in, first out
// unless ByPriority. The zero value has no units: see [Kernel.Resize].
// ByPriority and Preempt are set before the first request.
type Resource struct {
	ID         int32 // finds the owner's record
	ByPriority bool  // the lowest priority number goes first
	Preempt    bool  // a request that lacks units may interrupt less urgent services

	books grant.Resource
}

// Usage sums up the use of a resource. An area is a number multiplied by the
// Time for which it held.
type Usage struct {
	Used      float64 // the area of units in use
	Units     float64 // the area of the resource's size
	Available float64 // the area of the greater of the two: overtime counts
	Waiting   float64 // the area of waiting requests
	Grants    int64
	Waited    float64 // the sum of the Time from request to grant
}

// Units is the resource's present size.
func (r *Resource) Units() int { return r.books.Units() }

// Used is the number of units in use. After a cut in size it may exceed Units.
func (r *Resource) Used() int { return r.books.Used() }

// Waiting is the number of waiting requests that name the resource.
func (r *Resource) Waiting() int { return r.books.Waiting() }

// Resize sets the number of units. Work in hand keeps the units that it has.
func (k *Kernel) Resize(r *Resource, units int) { k.atDesk().Resize(&r.books, units) }

// Release gives back units that were granted under a [Claim] with Keep.
func (k *Kernel) Release(r *Resource, units int) {
	k.checkRelease(r, units)
	k.atDesk().Release(&r.books, units)
}

func (k *Kernel) checkRelease(r *Resource, units int) {
	if units < 0 || units > r.Used() {
		k.refuse(fmt.Sprintf("%d units cannot be released when %d are in use", units, r.Used()))
	}
}

// Usage sums up the resource's use since time 0 or the last ResetUsage.
func (k *Kernel) Usage(r *Resource) Usage { return Usage(k.atDesk().Usage(&r.books)) }

// ResetUsage forgets the resource's use so far, as at the end of a warm-up.
func (k *Kernel) ResetUsage(r *Resource) { k.atDesk().ResetUsage(&r.books) }
