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
	// Misfit sums up the differences in the times in system, the number of cases, and each
	// station's count, wait, work and most at once. It is 0 for none, and near 1 for those of chance.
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
	finalists, more := tried[:min(len(tried), 5)], max(4, t.options.Replications/2)
	for i, f := range finalists {
		finalists[i].value = c.misfit(ctx, c.set(f.at), 1, more)
	}
	slices.SortStableFunc(finalists, byValue)
	found := &Calibration{Before: known(c.misfit(ctx, nil, 1, more)), Tried: len(tried)}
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
	return judge{c.trial, runs, m.TimeUnit}.misfit()
}

// misfit weighs each difference by how well the log knows the figure, so that a
// wait, which varies much, cannot outvote the work or the number at work at once.
// It takes logarithms, so that what no varied value can mend does not rule the rest.
func (j judge) misfit() float64 {
	var terms sample
	add := func(gap, doubt float64) {
		if !math.IsNaN(gap) {
			terms = append(terms, math.Log1p(gap*gap/(doubt*doubt)))
		}
	}
	doubtOf := func(read func(*profile) float64) float64 {
		if spread := sampleOf(j.observed.parts, read).halfWidthInTurn(); !math.IsNaN(spread) {
			return spread/2 + 0.002*meanTime(j.observed) + tolerance
		}
		return near*read(j.observed) + negligible*meanTime(j.observed) + tolerance
	}
	add(j.distances().mean(), doubtOf(meanTime))
	for _, g := range j.gauges() {
		switch observed := g.read(j.observed); g.figure {
		case Wait, Work:
			add(sampleOf(j.runs, g.read).mean()-observed, doubtOf(g.read))
		case CaseCount, Count:
			add(sampleOf(j.runs, g.read).mean()-observed, 2*math.Sqrt(observed+1))
		}
	}
	for at, seen := range j.observed.stations {
		// The most at once is a capacity if every part of the log reaches it.
		usual := sampleOf(j.observed.parts, func(p *profile) float64 { return float64(p.stations[at].most) })
		add(j.mostAt(at)-float64(seen.most), 0.25+float64(seen.most)-append(usual, float64(seen.most)).mean())
	}
	return terms.mean()
}
