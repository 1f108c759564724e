package roster

import (
	"math"
	"slices"

	"sluice/engine/internal/course"
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/phrase"
)

// mostPeriods is a week in steps of five minutes.
const mostPeriods = 7 * 24 * 12

// sliver is the part of a period that is taken for a rounding error.
const sliver = 1e-6

type period struct{ from, to float64 }

func (p period) length() float64 { return p.to - p.from }

// calendar is the periods of a roster. They cover one cycle if the run measures
// a whole one, and otherwise the run after its warm-up.
type calendar struct {
	periods  []period
	starts   []kernel.Time
	cycle    float64 // 0 if the periods do not come round again
	measured period
	today    model.Capacity
}

func newCalendar(m *model.Model, today model.Capacity, length, end float64) (*calendar, error) {
	c := &calendar{measured: period{m.Run.Warmup, end}, today: today}
	span := c.measured
	if cycle := longestCycle(m); cycle > length && cycle <= span.length()*(1+sliver) && cycle < end {
		c.cycle, span = cycle, period{0, cycle}
	}
	first, last := math.Floor(span.from/length+sliver), math.Ceil(span.to/length-sliver)
	if last-first > mostPeriods {
		return nil, refusal("%s in periods of %s is more than the limit of %s periods; use longer ones, or let the arrivals repeat each day or week",
			phrase.Duration(span.length(), m.TimeUnit), phrase.Duration(length, m.TimeUnit), phrase.Number(mostPeriods))
	}
	for i := range max(1, int(last-first)) {
		from := (first + float64(i)) * length
		c.periods = append(c.periods, period{max(span.from, from), min(span.to, from+length)})
		c.starts = append(c.starts, kernel.FromUnits(from))
	}
	return c, nil
}

// longestCycle is the longest time after which a schedule, a list of counts or a reading of the clock repeats, or 0.
func longestCycle(m *model.Model) float64 {
	cycle := course.ClockCycle(m)
	fields.Walk(m, func(s *fields.Spot) bool {
		switch v := s.Pointer().(type) {
		case *model.Schedule:
			if v.Repeat != nil {
				cycle = max(cycle, *v.Repeat)
			}
		case *model.Counts:
			if v.Repeat {
				cycle = max(cycle, v.Block*float64(len(v.Values)))
			}
		}
		return true
	})
	return cycle
}

// periodOf takes the last period to last for as long as the run drains.
func (c *calendar) periodOf(t kernel.Time) int {
	if c.cycle > 0 {
		t %= kernel.FromUnits(c.cycle)
	}
	next, _ := slices.BinarySearch(c.starts, t+1)
	return max(0, next-1)
}

// rounds is how often a period is measured in one run.
func (c *calendar) rounds(p period) float64 {
	if c.cycle == 0 {
		return 1
	}
	until := func(t float64) float64 {
		return math.Floor(t/c.cycle) + min(max(0, math.Mod(t, c.cycle)-p.from)/p.length(), 1)
	}
	return until(c.measured.to) - until(c.measured.from)
}

// shifts is a roster as a model holds it. A warm-up has the first period's
// staff, and what today's shifts say of the time after the run stays.
func (c *calendar) shifts(staff []int) model.Capacity {
	var s, today model.Schedule
	if c.today.Schedule != nil {
		s, today = *c.today.Schedule, *c.today.Schedule
	}
	s.Steps = []model.Step{{Value: float64(staff[0])}}
	for i := 1; i < len(staff); i++ {
		if staff[i] != staff[i-1] {
			s.Steps = append(s.Steps, model.Step{At: c.periods[i].from, Value: float64(staff[i])})
		}
	}
	switch end := c.measured.to; {
	case c.cycle > 0:
		s.Repeat = new(c.cycle)
	case today.Repeat != nil && *today.Repeat < end:
		s.Repeat = nil
	default:
		if later := slices.IndexFunc(today.Steps, func(step model.Step) bool { return step.At >= end }); later >= 0 {
			s.Steps = append(s.Steps, today.Steps[later:]...)
		}
	}
	return model.Capacity{Schedule: &s}
}

// meanOver is a capacity's average over a period.
func meanOver(c model.Capacity, p period) float64 {
	if c.Schedule == nil {
		return c.Most()
	}
	steps, cycle := c.Schedule.Steps, math.Inf(1)
	if c.Schedule.Repeat != nil {
		cycle = *c.Schedule.Repeat
	}
	area := 0.0
	for i, step := range steps {
		end := cycle
		if i+1 < len(steps) {
			end = steps[i+1].At
		}
		until := func(t float64) float64 { // the time spent in the step
			spent := min(max(step.At, math.Mod(t, cycle)), end) - step.At
			if t >= cycle {
				spent += math.Floor(t/cycle) * (end - step.At)
			}
			return spent
		}
		if spent := until(p.to) - until(p.from); spent > sliver*p.length() {
			area += step.Value * spent
		}
	}
	return math.Round(area/p.length()/sliver) / (1 / sliver)
}
