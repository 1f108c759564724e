package flow

import (
	"math"

	"sluice/engine/kernel"
)

// area is a count multiplied by the time for which it held. That is the sum of
// the times at which the count fell, less those at which it rose, so a change
// costs one addition. The sum may wrap round, and still gives the exact area
// if it is folded into the total often enough.
type area struct {
	sum   uint64
	total float64 // up to the last fold
}

// foldEvery is how long the most that can be present take to fill a sum.
const foldEvery = kernel.Time(math.MaxUint64 / MaxPresent)

func (a *area) change(now kernel.Time, by int) { a.sum -= uint64(by) * uint64(now) }

// fold brings the total up to now, given the count, which has not changed since an earlier time.
func (a *area) fold(count int, steadySince, now kernel.Time) {
	a.total += float64(a.sum+uint64(count)*uint64(steadySince)) + float64(count)*float64(now-steadySince)
	a.sum = -uint64(count) * uint64(now)
}

// forgotten is the area with its total dropped, just after a fold.
func (a *area) forgotten() area { return area{sum: a.sum} }
