package discover

import (
	"context"
	"math"

	"sluice/internal/reality"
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
	// Uncut is the distance when they are not. It is 0 where cases are too short for that to matter.
	Uncut float64 `json:"distance_uncut,omitempty"`
}

// Try draws a model from the first 80% of the cases, and holds it against the rest.
// The fit is nil if it cannot be measured, as with too few cases.
func (s *Survey) Try(ctx context.Context, o Options) (*Fit, error) {
	if s.earlier == nil {
		return nil, nil
	}
	d, err := s.earlier.draw(o)
	if err != nil {
		return nil, err
	}
	const enoughSteps, fewestRuns, mostRuns = 300_000, 2, 30
	runs := min(max(enoughSteps/s.all.steps, fewestRuns), mostRuns)
	how := reality.Options{From: len(s.earlier.cases), Replications: runs, Matches: d.matches()}
	c, err := reality.Compare(ctx, d.model, d.log, how)
	if err != nil {
		return nil, ctx.Err() // A model that cannot be compared has no fit, but may still be of use.
	}
	fit := &Fit{
		Learnt: how.From, HeldOut: c.Cases,
		Observed: float64(c.TimeInSystem.Observed), Simulated: float64(c.TimeInSystem.Simulated), Distance: float64(c.Distance.Mean),
	}
	if math.IsNaN(fit.Observed + fit.Simulated + fit.Distance) {
		return nil, nil
	}
	const slight = 0.02 // of the time that was held out
	if how.Uncut = true; d.meanCase > slight*(s.all.to-s.all.cases[how.From].steps[0].Start) {
		if c, err := reality.Compare(ctx, d.model, d.log, how); err == nil && c.Distance.Mean > 0 {
			fit.Uncut = float64(c.Distance.Mean)
		}
	}
	return fit, ctx.Err()
}

// matches gives each activity its own station, or none, however alike their names are.
func (d *drawing) matches() map[string][]string {
	matches := map[string][]string{}
	for a, s := range d.stations {
		matches[s.name] = []string{}
		if ends, isDrawn := d.doors[place{role: activity, index: int32(a)}]; isDrawn {
			matches[s.name] = []string{ends.out}
		}
	}
	return matches
}
