package trust

import (
	"cmp"
	"fmt"
	"slices"

	"sluice/engine/internal/course"
	"sluice/engine/internal/flow"
	"sluice/engine/internal/outcome"
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
)

const (
	batchSize    = 5 // readings: the 5 of MSER-5
	mostBatches  = 200
	mostReadings = 500_000 // slices times nodes, for one replication's memory
	fewCycles    = 4

	// LookAhead is how many times the run's length a pilot needs to tell a steady
	// state from a slow climb.
	LookAhead = 4
)

// Pilot is a run from time 0 that follows the number of entities present.
type Pilot struct {
	Plan *flow.Plan // its model says how many replications to run

	run     model.Run         // the user's own
	batches [][]result.Number // by batch, then by replication
	within  int               // how many of the batches lie in the user's run
	step    kernel.Time       // of a batch
	events  int64
}

// NewPilot prepares a pilot of so many times the length of a compiled model's
// run, or else says why the model takes no warm-up.
func NewPilot(plan *flow.Plan, lengths int) (p *Pilot, whyNot string, err error) {
	if plan.Model.Run.Exits != nil {
		return nil, "No warm-up is suggested: the run ends after a number of exits. To have one suggested, give it a length alone.", nil
	}
	period := periodOf(plan)
	if why := startsEmpty(plan.Model, period); why != "" {
		return nil, "No warm-up is suggested: " + why + ", so the model starts empty by design, and the start is part of the answer.", nil
	}
	m := *plan.Model
	horizon := m.Run.Warmup + *m.Run.Length
	end := kernel.FromUnits(horizon)
	lengths = int(max(1, min(kernel.Time(lengths), kernel.MaxTime/max(1, end))))
	m.Run.Warmup, m.Run.Length, m.Run.Replications = 0, new(horizon*float64(lengths)), min(max(m.Run.Replications, 10), 100)
	p = &Pilot{run: plan.Model.Run}
	if p.Plan, err = flow.Compile(&m); err != nil {
		return nil, "", err
	}
	most := kernel.Time(min(mostBatches, max(20, mostReadings/batchSize/lengths/plan.Owners.Tracked())))
	p.step = max(batchSize, end/most)
	if period > 0 { // A batch of whole cycles hides the rush hours and shows the trend.
		p.step = (p.step + period - 1) / period * period
	}
	p.within, p.batches = int(end/p.step), make([][]result.Number, end*kernel.Time(lengths)/p.step)
	p.Plan.Charting = flow.Charting{Replications: MostReplications, Step: p.step / batchSize, Slices: (len(p.batches) + 1) * batchSize}
	if p.within < fewCycles {
		return nil, "No warm-up is suggested: the run is too short to judge.", nil
	}
	return p, "", nil
}

// periodOf is the time after which the model's schedules and its clock repeat:
// 0 if it follows none, and the clock's limit if they never do.
func periodOf(plan *flow.Plan) kernel.Time {
	m, clock := plan.Model, kernel.FromUnits(course.ClockCycle(plan.Model))
	if !slices.ContainsFunc(m.Nodes, isScheduled) && !slices.ContainsFunc(m.Resources, hasShifts) && !slices.ContainsFunc(m.Variables, followsSchedule) {
		return clock
	}
	return max(clock, cmp.Or(plan.Charting.CycleStep*kernel.Time(plan.Charting.CycleSlices), kernel.MaxTime))
}

func isScheduled(n model.Node) bool {
	return n.Rates != nil && len(n.Rates.Steps) > 1 || n.Counts != nil && len(n.Counts.Values) > 1 || n.Places().Schedule != nil
}

func hasShifts(r model.Resource) bool { return r.Units.Schedule != nil }

func followsSchedule(v model.Variable) bool {
	return v.Value.Schedule != nil && len(v.Value.Schedule.Steps) > 1
}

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
	p.events += o.Events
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
