package charts

import (
	"context"
	"math"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/timeline"
)

// timelineOf runs the start of a result's first replication again. It is nil if
// there are no servers or staff to show, or if the model can no longer run.
func timelineOf(m *model.Model, r *result.Result) *timeline.Timeline {
	const mostRows = 48 // fit on a printed page
	seeded := *m
	seeded.Run.Seed = r.Seed
	watcher, err := study.Watch(&seeded, 1)
	if err != nil {
		return nil
	}
	duties, err := watcher.Duties(context.Background(), m.Run.Warmup, math.Inf(1))
	if err != nil {
		return nil
	}
	if t := timeline.New(m, duties, timeline.Telling(duties, m.TimeUnit), mostRows); len(t.Rows) > 0 {
		return t
	}
	return nil
}
