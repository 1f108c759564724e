package discover

import (
	"fmt"
	"slices"

	"sluice/engine/model"
	"sluice/internal/phrase"
)

// batch is how a station serves several cases at once.
type batch struct {
	loads       [][]*step // the first of each has the server
	size, least int
	full        int     // loads
	after       float64 // how long a short load waits to fill, if it does
}

// findBatches finds the stations where most steps start and end with another.
func (r *record) findBatches() {
	const fewestLoads, leastShared, leastGrains = 5, 0.5, 4
	if !r.isTimed() {
		return
	}
	for i := range r.stations {
		s := &r.stations[i]
		loads := loadsOf(s.steps)
		shared, starts := 0, 0
		for k, load := range loads {
			if len(load) > 1 {
				shared += len(load)
			}
			if k == 0 || load[0].Start > loads[k-1][0].Start {
				starts++
			}
		}
		// Where there are starts at most ticks of the clock, steps coincide by chance.
		byChance := starts < fewestLoads || s.steps[len(s.steps)-1].Start-s.steps[0].Start < leastGrains*r.grain*float64(starts)
		if !byChance && share(shared, len(s.steps)) >= leastShared {
			s.batch = newBatch(loads)
		}
	}
}

func loadsOf(steps []*step) (loads [][]*step) {
	for len(steps) > 0 {
		n := 1
		for n < len(steps) && steps[0].End > steps[0].Start && byTime(steps[0], steps[n]) == 0 {
			n++
		}
		loads, steps = append(loads, steps[:n]), steps[n:]
	}
	return loads
}

func newBatch(loads [][]*step) *batch {
	const nearlyAll = 0.95
	b := &batch{loads: loads, least: len(loads[0])}
	for _, load := range loads {
		b.size, b.least = max(b.size, len(load)), min(b.least, len(load))
	}
	var shortWaits []float64
	for _, load := range loads {
		first, last := load[0], load[0]
		for i, s := range load {
			s.rides, s.early = i > 0, true
			if s.enabled < first.enabled {
				first = s
			}
			if s.enabled > last.enabled {
				last = s
			}
		}
		if last.early = len(load) < b.size; last.early {
			shortWaits = append(shortWaits, first.Start-first.enabled)
		}
	}
	if b.full = len(loads) - len(shortWaits); share(b.full, len(loads)) >= nearlyAll {
		b.least = b.size
	}
	if len(shortWaits) > 0 {
		slices.Sort(shortWaits)
		b.after = shortWaits[len(shortWaits)/20] // any longer wait may have been for the server
	}
	return b
}

// collect is the batch as a setting, with the reason for it.
func (b *batch) collect(r *record) (c *model.Collect, basis string) {
	c = &model.Collect{Rule: model.Batch, Size: &model.Quantity{Count: b.size}}
	basis = fmt.Sprintf("Batches of %d: that many started and ended together in %s loads", b.size, phrase.OutOf(b.full, len(b.loads)))
	switch {
	case b.least == b.size:
	case b.after > 0:
		c.After = new(rounded(r.inUnit(b.after)))
		basis += ", and the smaller ones went after " + spoken(b.after)
	default:
		c.Min = new(b.least)
		basis += fmt.Sprintf(", and as few as %d would do", b.least)
	}
	return c, basis + "."
}
