package summary

import (
	"fmt"

	"sluice/engine/internal/outcome"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
)

// edges is what happened before and after the windows, where no figure shows it.
type edges struct {
	arrived  bool // at any time, the warm-up included
	cutShort int  // replications
}

func (e *edges) add(o *outcome.Outcome) {
	if e.arrived = e.arrived || o.Created > 0; o.CutShort {
		e.cutShort++
	}
}

func (e edges) warn(m *model.Model, r *result.Result) {
	if e.arrived && r.System.Mean(result.Created) == 0 {
		r.Warn(result.Warning{Sort: result.WarnAllInWarmup, Text: fmt.Sprintf(
			"All arrive during the warm-up of %s, which the figures leave out. Shorten the warm-up, or let the arrivals go on for longer.",
			phrase.Duration(m.Run.Warmup, m.TimeUnit))})
	}
	if e.cutShort > 0 {
		r.Warn(result.Warning{Sort: result.WarnClockLimit, Text: fmt.Sprintf(
			"The clock's limit of %s ended %d of %s, with arrivals or work still to come. Use a larger time unit, or give the run a length.",
			phrase.Duration(model.MaxRunTime, m.TimeUnit), e.cutShort, phrase.Count(r.Replications, "replication", "replications"))})
	}
}
