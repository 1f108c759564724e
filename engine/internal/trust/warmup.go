package trust

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"sluice/engine/internal/flow"
	"sluice/engine/internal/outcome"
	"sluice/engine/internal/stats"
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
	"sluice/internal/phrase"
)

const (
	batchSize    = 5 // readings: the 5 of MSER-5
	mostBatches  = 200
	mostReadings = 500_000 // slices times nodes, for one replication's memory
	fewCycles    = 4
)

// Pilot is a run from time 0 that follows the number of entities present.
type Pilot struct {
	Plan *flow.Plan // its model says how many replications to run

	warmup  float64           // the user's own
	batches [][]result.Number // by batch, then by replication
	step    kernel.Time       // of a batch
}

// NewPilot prepares the pilot of a compiled model, or else says why the model
// takes no warm-up.
func NewPilot(plan *flow.Plan) (p *Pilot, whyNot string, err error) {
	period := plan.Charting.CycleStep * kernel.Time(plan.Charting.CycleSlices)
	if !slices.ContainsFunc(plan.Model.Nodes, isScheduled) && !slices.ContainsFunc(plan.Model.Resources, hasShifts) {
		period = 0
	} else if period == 0 {
		period = kernel.MaxTime
	}
	if why := startsEmpty(plan.Model, period); why != "" {
		return nil, "No warm-up is suggested: " + why + ", so the model starts empty by design, and the start is part of the answer.", nil
	}
	m := *plan.Model
	horizon := m.Run.Warmup + *m.Run.Length
	m.Run.Warmup, m.Run.Length, m.Run.Replications = 0, &horizon, min(max(m.Run.Replications, 10), 100)
	p = &Pilot{warmup: plan.Model.Run.Warmup}
	if p.Plan, err = flow.Compile(&m); err != nil {
		return nil, "", err
	}
	end := kernel.FromUnits(horizon)
	most := kernel.Time(min(mostBatches, max(20, mostReadings/batchSize/plan.Owners.Tracked())))
	p.step = max(batchSize, end/most)
	if period > 0 { // A batch of whole cycles hides the rush hours and shows the trend.
		p.step = (p.step + period - 1) / period * period
	}
	p.batches = make([][]result.Number, end/p.step)
	p.Plan.Charting = flow.Charting{Replications: m.Run.Replications, Step: p.step / batchSize, Slices: (len(p.batches) + 1) * batchSize}
	if len(p.batches) < fewCycles {
		return nil, "No warm-up is suggested: the run is too short to judge.", nil
	}
	return p, "", nil
}

func isScheduled(n model.Node) bool {
	return n.Rates != nil && len(n.Rates.Steps) > 1 || n.Counts != nil && len(n.Counts.Values) > 1 || n.Places().Schedule != nil
}

func hasShifts(r model.Resource) bool { return r.Units.Schedule != nil }

func startsEmpty(m *model.Model, period kernel.Time) string {
	endless := func(n model.Node) bool {
		return n.Limit == nil && (n.Every != nil || n.Rates != nil || n.Counts != nil && n.Counts.Repeat)
	}
	switch {
	case m.Run.Drains():
		return "the run goes on until everyone has left"
	case !slices.ContainsFunc(m.Nodes, endless):
		return "the arrivals are a fixed lot"
	case kernel.FromUnits(m.Run.Warmup+*m.Run.Length)/fewCycles < period:
		return fmt.Sprintf("it follows a schedule that does not repeat %d times within the run", fewCycles)
	case m.Run.Start != "" && m.Run.Warmup == 0 && *m.Run.Length*m.TimeUnit.Seconds() <= model.Day.Seconds():
		return "the run is one day from " + m.Run.Start
	}
	return ""
}

// Add takes the next replication.
func (p *Pilot) Add(o *outcome.Outcome) {
	for i, batch := range o.Timeline.Coarser(batchSize).Slices {
		area := 0.0
		for _, node := range p.Plan.Owners.In(figure.Nodes) {
			area += batch.Owners[node.Owner].Inside
		}
		if i < len(p.batches) {
			p.batches[i] = append(p.batches[i], result.Number(area/float64(batch.Span)))
		}
	}
}

// Advice applies MSER-5 to the average of the replications so far. It is nil
// if there are none.
func (p *Pilot) Advice() *result.Warmup {
	if p.batches[0] == nil {
		return nil
	}
	w := &result.Warmup{Time: result.Null(), Step: p.step.Units()}
	var means []float64
	for _, batch := range p.batches {
		f := stats.Estimate(batch)
		w.Population = append(w.Population, result.Estimate{Mean: f.Mean, HalfWidth: f.HalfWidth})
		means = append(means, float64(f.Mean))
	}
	w.MSER = mser(means)
	half := len(means) / 2
	if cut := leastAt(w.MSER); cut >= half && p.drifts() {
		w.Advice = "There is no steady state within this run: the number present is still changing at its end. " +
			"Either work comes faster than it can be done, which no warm-up mends, or the run is too short."
		return w
	}
	warmup, unit := roundUp(float64(leastAt(w.MSER[:min(half+1, len(w.MSER))]))*w.Step), p.Plan.Model.TimeUnit
	w.Time = result.Number(warmup)
	switch {
	case warmup == 0:
		w.Advice = "No warm-up is needed: the number present is steady from the start."
	case p.warmup >= warmup:
		w.Advice = fmt.Sprintf("The number present is steady after %s, so the present warm-up of %s is enough.",
			phrase.Duration(warmup, unit), phrase.Duration(p.warmup, unit))
	default:
		w.Advice = fmt.Sprintf("Use a warm-up of %s: the number present is steady from then on. "+
			"If the real system opens empty, and you study its day, use none.", phrase.Duration(warmup, unit))
	}
	return w
}

// mser gives, for each number of leading batches left out, the squared standard
// error of the mean of the rest. The last few are left off: so few batches
// often agree by chance.
func mser(means []float64) []result.Number {
	statistic := make([]result.Number, len(means)-max(2, len(means)/20))
	for cut := range statistic {
		rest := means[cut:]
		statistic[cut] = result.Number(stat.PopVariance(rest, nil) / float64(len(rest)))
	}
	return statistic
}

// leastAt ignores differences that are only errors of rounding.
func leastAt(statistic []result.Number) int {
	least := slices.Min(statistic)
	return slices.IndexFunc(statistic, func(v result.Number) bool { return v <= least+1e-18 })
}

// drifts reports whether the run's last quarter clearly differs from its second.
// Noise alone often puts the least MSER late in a run.
func (p *Pilot) drifts() bool {
	quarter := func(q int) result.Figure {
		batches := p.batches[q*len(p.batches)/4 : (q+1)*len(p.batches)/4]
		values := make([]result.Number, len(batches[0]))
		for _, batch := range batches {
			for i, v := range batch {
				values[i] += v / result.Number(len(batches))
			}
		}
		return stats.Estimate(values)
	}
	last := quarter(3)
	change := stats.Difference(last, quarter(1))
	size := result.Number(math.Abs(float64(change.Mean)))
	return size > 0.05*last.Mean && (!change.HalfWidth.Known() || size > change.HalfWidth)
}
