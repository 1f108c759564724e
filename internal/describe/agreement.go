package describe

import (
	"math"

	"sluice/engine/result"
	"sluice/internal/figure"
)

// Revised gives a run's result with the bottleneck that the trials found: a
// shallow copy if they disagree. Nil advice revises nothing.
func Revised(r *result.Result, a *result.Advice) *result.Result {
	if a == nil || r == nil || a.Bottleneck == "" || a.Bottleneck == r.Bottleneck {
		return r
	}
	revised := *r
	revised.Bottleneck, revised.Lanes = a.Bottleneck, nil
	return &revised
}

// StartFrom moves each of the advice's shares within a target, with its gain kept, to start from
// a run's own, beside which it will be read. The trials had other random numbers.
func StartFrom(r *result.Result, a *result.Advice) {
	if a == nil || r == nil {
		return
	}
	for _, changes := range [][]result.Change{a.Changes, a.Spare, a.Others} {
		for i := range changes {
			c := &changes[i]
			c.Effect = startingFrom(r, c.Effect, a.Figure)
			for path, effect := range c.Also {
				c.Also[path] = startingFrom(r, effect, path)
			}
		}
	}
}

func startingFrom(r *result.Result, e result.Effect, text string) result.Effect {
	const point = 0.01
	path, _ := figure.Parse(text) // What is no path is no target.
	shown, _ := r.Find(text)
	ofAll, found := r.Find(path.OfAll().String())
	if !found || !ofAll.Mean.Known() || !isTarget(path) {
		return e
	}
	// The trials count all who miss, which the plain share may not.
	if e.Before = ofAll.Mean; math.Abs(float64(shown.Mean-ofAll.Mean)) <= point {
		e.Before = shown.Mean
	}
	e.After = min(1, max(0, e.Before+e.Gain.Mean))
	return e
}
