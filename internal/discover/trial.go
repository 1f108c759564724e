package discover

import (
	"context"
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
)

const (
	learningShare = 0.8
	fewestToTry   = 25 // cases
)

// Fit is how well a model of the earlier cases foretells how long the later ones
// take. Its times are in the model's unit.
type Fit struct {
	Learnt    int     `json:"learnt_from"`
	HeldOut   int     `json:"held_out"`
	Observed  float64 `json:"observed"` // the mean case
	Simulated float64 `json:"simulated"`
	Distance  float64 `json:"distance"` // the earth mover's
	// The simulated cases are cut off where the log ends, as the real ones are.
	// Uncut is the distance when they are not.
	Uncut float64 `json:"distance_uncut"`
}

// Try draws a model from the first 80% of the cases, and holds it against the rest.
// The fit is nil if there are too few.
func (s *Survey) Try(ctx context.Context, o Options) (*Fit, error) {
	if s.earlier == nil {
		return nil, nil
	}
	d, err := s.earlier.draw(o)
	if err != nil {
		return nil, err
	}
	later := s.all.cases[len(s.earlier.cases):]
	arrivals := stretch{later[0].steps[0].Start, later[len(later)-1].steps[0].Start}
	if d.log.DatesOnly {
		arrivals.to += day
	}
	cut, uncut, err := d.simulatedCases(ctx, arrivals, max(s.all.to, arrivals.to))
	if err != nil || len(cut) == 0 {
		return nil, err
	}
	observed := lengthsOf(later)
	return &Fit{
		Learnt: len(s.earlier.cases), HeldOut: len(later), Observed: d.inUnit(mean(observed)), Simulated: d.inUnit(mean(cut)),
		Distance: d.inUnit(distance(observed, cut)), Uncut: d.inUnit(distance(observed, uncut)),
	}, nil
}

// simulatedCases runs the model over a stretch of the log's calendar. It gives the
// lengths of the cases that begin then, as a log that ends at some time would have them, and in full.
func (d *drawing) simulatedCases(ctx context.Context, arrivals stretch, end float64) (cut, uncut []float64, err error) {
	const enoughSteps = 150_000
	m, second := d.model, d.inUnit(1)
	arrivals.from = max(arrivals.from, arrivals.to-enoughSteps/d.pace())
	zero := max(d.from, arrivals.from-m.Run.Warmup/second)
	if d.followsTheClock() {
		zero = math.Floor(zero/week) * week
	}
	if arrivals.to <= zero {
		return nil, nil, nil
	}
	m.Run.Warmup, m.Run.Length, m.Run.Drain = 0, new((arrivals.to-zero)*second), true
	m.Run.Replications = d.replicationsFor(enoughSteps, arrivals.to-zero)
	kinds := map[string]model.Kind{}
	for _, n := range m.Nodes {
		kinds[n.ID] = n.Kind
	}
	inside := map[[2]int64]stretch{} // what a log would have of each entity so far
	_, err = study.Run(ctx, m, study.Options{Visits: func(v result.Visit) error {
		key, started, ready := [2]int64{int64(v.Replication), v.Entity}, zero+v.Started.Units()/second, zero+v.Ready.Units()/second
		seen, hasBegun := inside[key]
		switch kind := kinds[v.Node]; {
		case kind == model.Exit:
			if delete(inside, key); ready <= end {
				seen.to = ready
			}
			if hasBegun && arrivals.from <= seen.from && seen.from <= arrivals.to {
				cut, uncut = append(cut, seen.to-seen.from), append(uncut, ready-seen.from)
			}
		case kind != model.Queue:
			if !hasBegun {
				seen = stretch{started, started}
			}
			if kind == model.Process && ready <= end {
				seen.to = ready
			}
			inside[key] = seen
		}
		return nil
	}})
	return cut, uncut, err
}

// distance is the earth mover's: the area between two samples' distribution functions.
func distance(a, b []float64) (area float64) {
	slices.Sort(a)
	slices.Sort(b)
	for i, j, at := 0, 0, 0.0; i < len(a) || j < len(b); {
		apart, before := math.Abs(share(i, len(a))-share(j, len(b))), at
		if j == len(b) || i < len(a) && a[i] <= b[j] {
			at, i = a[i], i+1
		} else {
			at, j = b[j], j+1
		}
		area += apart * (at - before)
	}
	return area
}
