// Package grant decides which request has the units of which resources. It knows
// no processes and no event list.
//
// A [Resource] is a number of units and a queue, and a [Request] is for some
// [Claim]s at once. The owner of the [Desk] files requests, and when it is ready
// has those met that can be. The calls trust their caller: package kernel has the
// ones that check.
package grant

// Desk is the work on the requests of one run. The zero value is ready.
type Desk struct {
	now      int64
	changed  []*Resource // those on which a grant may have become possible
	newcomer *Request    // filed, and not yet in the queues
	nothing  Resource    // what a request with no claims waits for
	noClaim  [1]Claim
	grants   uint64
	round    uint64 // of looking for a request that can be met
	demands  demands

	// Reused, so that granting allocates nothing.
	able    []*Request
	victims []*Request
	chosen  []Claim
	lack    []int
}

// At tells the desk the time, which never goes back, and returns it.
func (k *Desk) At(now int64) *Desk {
	k.now = now
	return k
}
