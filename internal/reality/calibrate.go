package reality

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/eventlog"
)

// Calibration is the values that best reproduce a log.
type Calibration struct {
	Best   Candidate     `json:"best"`
	Others []Candidate   `json:"runners_up"`
	Before result.Number `json:"misfit_before"` // of the model as it was
	Tried  int           `json:"tried"`
	AtEdge []string      `json:"at_edge"` // the paths whose best value is the first or last of several
}

// Candidate is a value for each varied path, as in [model.Scenario].
type Candidate struct {
	Set map[string]json.RawMessage `json:"set"`
	// Misfit adds up the differences from the log, as shares of a case: the distance of
	// the times in system, the number of cases, and each station's count, wait, work and most at once.
	Misfit result.Number `json:"misfit"`
}

// Calibrate looks among the combinations of the factors' values for the one that
// best reproduces a log. It gives the model with those values, and its comparison.
func Calibrate(ctx context.Context, m *model.Model, log *eventlog.Log, factors []result.Factor, o Options) (*model.Model, *Comparison, error) {
	t, err := newTrial(m, log, o)
	if err != nil {
		return nil, nil, err
	}
	if err := checkFactors(factors); err != nil {
		return nil, nil, err
	}
	c := calibrator{trial: t, model: m, factors: factors}
	sizes := make([]int, len(factors))
	for i, f := range factors {
		sizes[i] = len(f.Values)
	}
	tried := descend(ctx, sizes, func(at point) float64 { return c.misfit(ctx, c.set(at), 0, max(2, t.options.Replications/6)) })
	// The first few are run again on other random numbers, so that none wins by luck.
	finalists := tried[:min(len(tried), 5)]
	for i, f := range finalists {
		finalists[i].value = c.misfit(ctx, c.set(f.at), 1, t.options.Replications)
	}
	slices.SortStableFunc(finalists, byValue)
	found := &Calibration{Before: known(c.misfit(ctx, nil, 1, t.options.Replications)), Tried: len(tried)}
	if ctx.Err() != nil {
		return nil, nil, ctx.Err()
	} else if math.IsInf(finalists[0].value, 1) {
		return nil, nil, fmt.Errorf("no combination could run: %w", c.failure)
	}
	for i, f := range finalists {
		if candidate := (Candidate{c.set(f.at), known(f.value)}); i == 0 {
			found.Best = candidate
		} else if candidate.Misfit.Known() {
			found.Others = append(found.Others, candidate)
		}
	}
	for i, at := range finalists[0].at {
		if sizes[i] > 2 && (at == 0 || at == sizes[i]-1) {
			found.AtEdge = append(found.AtEdge, factors[i].Path)
		}
	}
	best, err := m.With(model.Scenario{Set: found.Best.Set})
	if err != nil {
		return nil, nil, err
	}
	compared, err := t.compare(ctx, best, nil)
	if err != nil {
		return nil, nil, err
	}
	compared.Calibration, best.Scenarios = found, m.Scenarios
	return best, compared, nil
}

func checkFactors(factors []result.Factor) error {
	paths := map[string]bool{}
	for _, f := range factors {
		if len(f.Values) == 0 || paths[f.Path] {
			return fmt.Errorf("%s must be varied once, with at least one value", f.Path)
		}
		paths[f.Path] = true
	}
	if len(factors) == 0 {
		return errors.New("there is nothing to vary")
	}
	return nil
}

func known(v float64) result.Number {
	if math.IsInf(v, 0) {
		return result.Null()
	}
	return result.Number(v)
}

type calibrator struct {
	*trial
	model   *model.Model
	factors []result.Factor
	tries   int
	failure error // the first
}

func (c *calibrator) set(at point) map[string]json.RawMessage {
	set := map[string]json.RawMessage{}
	for i, f := range c.factors {
		set[f.Path] = f.Values[at[i]]
	}
	return set
}

// misfit is infinite for values with which the model cannot run.
func (c *calibrator) misfit(ctx context.Context, set map[string]json.RawMessage, round uint64, replications int) float64 {
	if c.tries++; c.options.Progress != nil { // how many tries it will take is not known
		c.options.Progress(float64(c.tries) / float64(c.tries+10*len(c.factors)))
	}
	var runs []*profile
	m, err := c.model.With(model.Scenario{Set: set})
	if err == nil {
		m.Run.Seed += 1 + round
		runs, err = c.simulate(ctx, m, replications, nil)
	}
	if err != nil {
		c.failure = cmp.Or(c.failure, err)
		return math.Inf(1)
	}
	j := judge{c.trial, runs, m.TimeUnit}
	sum := j.distances().mean() / max(meanTime(c.observed), tolerance)
	for _, g := range j.gauges() {
		if g.station == "" && g.figure != CaseCount {
			continue
		}
		if size := j.check(g).size; g.figure == Count {
			sum += size / float64(len(c.stations.names)) // or the arrivals would count once for each
		} else if !math.IsNaN(size) {
			sum += size
		}
	}
	// Fewer servers and a longer delay give much the same waits, but not as many at work at once.
	const weight = 0.25
	for at, seen := range c.observed.stations {
		most := j.mostAt(at)
		sum += weight * math.Abs(most-float64(seen.most)) / max(most, float64(seen.most), 1)
	}
	return sum
}
