package flow

import (
	"math"

	"sluice/engine/kernel"
	"sluice/engine/model"
)

// Charting says how a run is cut into slices for the charts over time. Slicing
// costs as much as a short replication, so only the first ones are charted.
type Charting struct {
	Replications int
	Slices       int         // in the timeline: about this many up to the horizon, and never twice as many
	Step         kernel.Time // of the timeline, at first
	CycleStep    kernel.Time // 0 if there is no cycle
	CycleSlices  int         // after which the cycle folds back; 0 if it does not
}

const (
	chartedReplications = 200
	timelineSlices      = 64
	mostCycleSlices     = 336
	// mostReadings bounds slices times owners, in memory for a timeline and in
	// time for a cycle.
	mostReadings      = 200_000
	mostCycleReadings = 2_000_000
)

func chartingFor(p *Plan) Charting {
	c := Charting{Replications: chartedReplications, Slices: min(timelineSlices, max(8, mostReadings/p.Owners.Tracked()))}
	hour := kernel.FromUnits(3600 / p.Model.TimeUnit.Seconds())
	c.Step = kernel.Unit / 64
	if p.horizon < kernel.Never {
		c.Step = roundStep(p.horizon/kernel.Time(c.Slices), p.Model.TimeUnit)
	}
	period, scheduled := longestRepeat(p.Model)
	clocked := p.Model.Run.Start != ""
	if !scheduled && !clocked {
		return c
	}
	if clocked && (!scheduled || period > 0 && (24*hour)%period == 0) {
		period = 24 * hour
	}
	span := period
	if period == 0 || p.horizon < 2*period {
		period, span = 0, p.horizon
	}
	c.CycleStep = hour
	if span < kernel.Never && (span < 4*hour || span > mostCycleSlices/2*hour) {
		c.CycleStep = roundStep(span/48, p.Model.TimeUnit)
	}
	if period > 0 {
		c.CycleSlices = max(1, int((period+c.CycleStep/2)/c.CycleStep))
		c.CycleStep = max(1, period/kernel.Time(c.CycleSlices))
	}
	return c
}

// longestRepeat is 0 if no schedule repeats.
func longestRepeat(m *model.Model) (longest kernel.Time, scheduled bool) {
	note := func(s *model.Schedule) {
		scheduled = scheduled || s != nil
		if s != nil && s.Repeat != nil {
			longest = max(longest, kernel.FromUnits(*s.Repeat))
		}
	}
	for i := range m.Resources {
		note(m.Resources[i].Units.Schedule)
	}
	for _, v := range m.Variables {
		note(v.Value.Schedule)
	}
	for i := range m.Nodes {
		n := &m.Nodes[i]
		note(n.Rates)
		note(n.Places().Schedule)
		if c := n.Counts; c != nil && c.Repeat {
			note(&model.Schedule{Repeat: new(c.Block * float64(len(c.Values)))})
		}
		scheduled = scheduled || n.Counts != nil
	}
	return longest, scheduled
}

// clockSteps are round numbers of seconds.
var clockSteps = []float64{1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10800, 21600, 43200, 86400}

// roundStep rounds a step up to one that reads well on a clock or calendar.
func roundStep(step kernel.Time, unit model.TimeUnit) kernel.Time {
	seconds := step.Units() * unit.Seconds()
	if seconds < 0.5 {
		return max(1, step)
	}
	for _, round := range clockSteps {
		if seconds <= round {
			return kernel.FromUnits(round / unit.Seconds())
		}
	}
	return kernel.FromUnits(math.Ceil(seconds/86400) * 86400 / unit.Seconds())
}
