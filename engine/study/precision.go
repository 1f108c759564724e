package study

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"sluice/engine/internal/flow"
	"sluice/engine/internal/outcome"
	"sluice/engine/internal/stats"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
	"sluice/internal/warning"
)

// Precision is how narrow the 95% interval of one figure must be.
type Precision struct {
	Figure    string // a path, as in [result.Result.Find]
	HalfWidth float64
	Relative  bool // HalfWidth is a share of the mean
	Most      int  // replications; 0 for 10,000
}

const (
	usualMost = 10_000
	// Fewer values would too often agree by chance, and end the run early.
	leastValues = 10
)

// RunUntil runs the model's replications, at least 10, and then more until a
// figure is precise enough. The result is the one that [Run] gives for that
// many. If the most allowed are not enough, it has a warning.
func RunUntil(ctx context.Context, m *model.Model, p Precision, o Options) (*result.Result, error) {
	plan, err := flow.Compile(m)
	if err != nil {
		return nil, err
	}
	slot, err := plan.SlotOf(p.Figure)
	switch {
	case err != nil:
		return nil, refusal("%v", err)
	case model.AboveZero.Check(p.HalfWidth) != nil:
		return nil, refusal("the precision must be above 0, not %v", p.HalfWidth)
	case p.Most < 0 || p.Most > model.MaxReplications:
		return nil, refusal("the most replications must be from 1 to %d, not %d", model.MaxReplications, p.Most)
	}
	usual := plan.Model.Run.Replications
	p.Most = min(cmp.Or(p.Most, max(usualMost, usual)), flow.MaxValues/len(plan.Slots))
	g := &gauge{Precision: p, least: max(usual, leastValues)}
	estimating := o
	if o.Progress != nil {
		estimating.Progress = func(p Progress) { o.Progress(g.progress(p)) }
	}
	r, err := run(ctx, plan, p.Most, estimating, func(outcome *outcome.Outcome) bool { return g.add(outcome.Values[slot]) })
	if err != nil {
		return r, err
	}
	if o.Progress != nil {
		o.Progress(Progress{r.Replications, r.Replications, 1})
	}
	if !g.reached() {
		warning.Add(r, result.Warning{Sort: result.WarnImprecise, Text: g.shortfall(plan.Slots[slot].String())})
	}
	return r, nil
}

// gauge follows a figure's precision by Welford's method.
type gauge struct {
	Precision
	least, runs          int
	count, mean, squares float64 // of the values that are known
}

// add reports whether to stop.
func (g *gauge) add(value float64) bool {
	if g.runs++; !math.IsNaN(value) {
		g.count++
		offset := value - g.mean
		g.mean += offset / g.count
		g.squares += offset * (value - g.mean)
	}
	hopeless := g.count == 0 && g.runs >= 10*g.least
	return hopeless || g.runs >= g.least && g.reached()
}

func (g *gauge) reached() bool { return g.count >= leastValues && g.needed() <= float64(g.runs) }

// needed is the replications that would give the precision at the present spread.
func (g *gauge) needed() float64 {
	if g.count < 2 || g.squares == 0 {
		return 0
	}
	wanted := g.HalfWidth
	if g.Relative {
		wanted *= math.Abs(g.mean)
	}
	halfWidth := stats.StudentT(int(g.count)-1) * math.Sqrt(g.squares/(g.count-1)/g.count)
	return float64(g.runs) * (halfWidth / wanted) * (halfWidth / wanted)
}

// progress restates progress towards the most replications as towards those needed.
func (g *gauge) progress(p Progress) Progress {
	total := max(1, p.Done, int(min(float64(g.Most), max(float64(g.least), math.Ceil(g.needed())))))
	return Progress{p.Done, total, min(1, p.Fraction*float64(p.Total)/float64(total))}
}

func (g *gauge) shortfall(path string) string {
	after := fmt.Sprintf("The precision asked of %s was not reached in %s", path, phrase.Count(g.runs, "replication", "replications"))
	if g.count < leastValues || math.IsInf(g.needed(), 0) {
		return fmt.Sprintf("%s: it takes at least %d values and, for a share, a mean other than 0.", after, leastValues)
	}
	return fmt.Sprintf("%s; it would take about %s.", after, phrase.Number(math.Ceil(g.needed())))
}
