package discover

import (
	"math"

	"sluice/engine/model"
)

// run lasts as long as the log's arrivals did, within reason, after a warm-up that outlasts nearly every case.
func (r *record) run() model.Run {
	const mostSteps, replications, mostUnits, fewestArrivals = 50_000, 10, 1e8, 10
	length := max(min(r.cases[len(r.cases)-1].steps[0].Start-r.from, mostSteps/r.pace()), r.longCase)
	if gap := r.arrivals.Every; gap != nil {
		length = max(length, fewestArrivals*gap.Average()*r.unit.Seconds())
	}
	cycle := r.cycle()
	for _, round := range []float64{day, hour, minute, 1} {
		if cycle == 0 && (length > 5*round || round <= r.unit.Seconds()) {
			cycle = round
		}
	}
	whole := func(t float64) float64 {
		return r.inUnit(cycle * (1 + math.Floor(min(t, mostUnits*r.unit.Seconds())/cycle)))
	}
	return model.Run{Start: "Mon 00:00", Warmup: whole(2 * r.longCase), Length: new(whole(length)), Replications: replications, Seed: 1}
}

// cycle is the time after which arrivals and shifts repeat, or 0 if neither follows the clock.
func (r *record) cycle() float64 {
	cycle := r.arrivalCycle
	for _, t := range r.teams {
		cycle = max(cycle, t.units.period())
	}
	return cycle
}
