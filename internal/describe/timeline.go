package describe

import (
	"cmp"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/lists"
	"sluice/internal/phrase"
)

// OverTime follows the stock, the queues and the variables through the run, warm-up included.
func (r *Run) OverTime() chart.Section {
	s := chart.Section{Title: "Over time"}
	p := r.timeline()
	if peak(p.System.Population) == 0 {
		s.Lead = "No entity spent any time in the system."
	} else {
		s.Charts = slices.Concat(
			p.ranking("Queue length", "entities", r.queues(), population, 3),
			[]chart.Chart{p.chart("In the whole system", "entities", curve{Key: chart.Key{Ink: busyInk}, values: p.System.Population})},
			p.ranking("In Processes and Bags", "entities", r.serving(), population, 1),
		)
	}
	s.Charts, s.Notes = slices.Concat(p.stockCharts(), s.Charts, p.variableCharts()), r.levelNotes()
	return s
}

func (r *Run) timeline() profile {
	timeline := &r.result.Detail.Timeline
	p := profile{Profile: timeline, run: r, axis: elapsedAxis(r.model, covered(timeline)), note: r.intervals("Bands")}
	if r.model.Run.Start != "" {
		p.axis = clockAxis(r.model, covered(timeline))
	}
	p.marks = runMarks(r.model.Run, p.axis.Max-timeline.Step)
	return p
}

// queues lists the Queues, and the resources, whose requests form a line too.
func (r *Run) queues() []subject { return slices.Concat(r.nodesOf(model.Queue), r.resources) }

// runMarks marks the warm-up and, in a run that drains, the end of arrivals.
func runMarks(run model.Run, end float64) []chart.Mark {
	var marks []chart.Mark
	if run.Warmup > 0 {
		marks = append(marks, chart.Mark{At: run.Warmup, Text: "warm-up ends", Shaded: true})
	}
	if run.Drain && run.Length != nil && run.Warmup+*run.Length < end {
		marks = append(marks, chart.Mark{At: run.Warmup + *run.Length, Text: "arrivals stop"})
	}
	return marks
}

const mostStaffings = 8

// ByTimeOfDay folds the run onto its day, week or period.
func (r *Run) ByTimeOfDay() chart.Section {
	s := chart.Section{Title: "By time of day"}
	cycle := r.result.Detail.Cycle
	if cycle == nil {
		s.Lead = "Give the run a start time, or give arrivals or staff a schedule, to see the figures by time of day."
		return s
	}
	if r.isFolded() && !r.followsClock() {
		s.Lead = "Nothing in this model changes with the clock, so it has no daily pattern. Over time follows the whole run."
		return s
	}
	s.Lead = r.driftSentence()
	p := profile{Profile: cycle, run: r, axis: clockAxis(r.model, covered(cycle)), shape: chart.Steps, note: r.intervals("Bands")}
	settled := func(s subject) bool { return !r.drifts(s) }
	waits := p
	waits.note = "By when the visit ended. " + p.note
	s.Charts = slices.Concat(
		[]chart.Chart{r.arrivals(p)},
		waits.ranking("Average wait", r.unit(), lists.Keep(r.nodes, settled), func(c result.Curves) result.Series { return c.Wait }, 1),
		p.ranking("Queue length", "entities", lists.Keep(r.queues(), settled), population, 1),
	)
	staffed := r.staffed(p)
	for _, server := range lists.First(staffed, mostStaffings) {
		s.Charts = append(s.Charts, staffing(p, server))
	}
	if len(staffed) > mostStaffings {
		s.Notes = append(s.Notes, "Staffing is shown for "+phrase.OutOf(mostStaffings, len(staffed))+": those with shifts, then the busiest.")
	}
	return s
}

func (r *Run) arrivals(p profile) chart.Chart {
	unit, factor := phrase.RateAxis(r.result.TimeUnit)
	var rates result.Series
	for _, e := range p.System.Arrivals {
		rates = append(rates, result.Estimate{Mean: e.Mean * result.Number(factor), HalfWidth: e.HalfWidth * result.Number(factor)})
	}
	return p.chart("Arrivals", unit, curve{Key: chart.Key{Ink: seriesInk(0)}, values: rates})
}

// staffed lists the servers whose capacity changes, and then the others.
func (r *Run) staffed(p profile) []subject {
	servers := lists.Keep(r.servers(), func(s subject) bool { return peak(p.of(s).Capacity) > 0 })
	return ranked(servers, func(s subject) float64 {
		if r.inShifts(s) {
			return 1
		}
		return 0
	})
}

func (r *Run) inShifts(s subject) bool {
	if s.isResource() {
		return r.model.Resource(s.id).Units.Schedule != nil
	}
	return r.model.Node(s.id).Places().Schedule != nil
}

func staffing(p profile, s subject) chart.Chart {
	unit := cmp.Or(s.is().Places, "units")
	c := p.chart(s.name+": busy against available", unit,
		curve{Key: chart.Key{Name: "Busy", Ink: busyInk}, values: p.of(s).Busy},
		curve{Key: chart.Key{Name: "Available", Ink: textInk}, values: p.of(s).Capacity, dashed: true})
	busy, available := c.Plot.Series[0].Points, c.Plot.Series[1].Points
	for i := range min(len(busy), len(available)) {
		if available[i].Y > 0 {
			busy[i].Tip.Text += ", " + phrase.Percent(busy[i].Y/available[i].Y) + " of those available"
		}
	}
	return c
}
