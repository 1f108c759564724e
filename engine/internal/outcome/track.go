package outcome

import (
	"slices"

	"sluice/engine/kernel"
)

// Track follows one replication through equal slices of time.
type Track struct {
	Step   kernel.Time
	Slices []Slice
}

// Slice is what happened in one slice of a Track.
type Slice struct {
	Span   kernel.Time // that the run spent in it
	Owners []Totals    // by Owner, for those that are tracked
}

// Totals is what happened to a node or resource. Times and areas are in kernel.Time.
// The level of a variable or of stock is its Capacity, and stock that is owed is Busy.
type Totals struct {
	Entered, Left, Waited  float64
	Inside, Busy, Capacity float64 // areas
}

// Add adds other totals, multiplied by a factor.
func (t *Totals) Add(other Totals, factor float64) {
	t.Entered += other.Entered * factor
	t.Left += other.Left * factor
	t.Waited += other.Waited * factor
	t.Inside += other.Inside * factor
	t.Busy += other.Busy * factor
	t.Capacity += other.Capacity * factor
}

// Coarser returns a copy in which every n slices are joined.
func (t *Track) Coarser(n int) *Track {
	joined := &Track{Step: t.Step * kernel.Time(n)}
	for i, slice := range t.Slices {
		joined.Add(i/n, slice)
	}
	return joined
}

// Add adds to the slice at a position, which the track grows to hold.
func (t *Track) Add(at int, part Slice) {
	if at == len(t.Slices) {
		t.Slices = append(t.Slices, Slice{part.Span, slices.Clone(part.Owners)})
		return
	}
	for len(t.Slices) <= at {
		t.Slices = append(t.Slices, Slice{Owners: make([]Totals, len(part.Owners))})
	}
	slice := &t.Slices[at]
	slice.Span += part.Span
	for i, totals := range part.Owners {
		slice.Owners[i].Add(totals, 1)
	}
}
