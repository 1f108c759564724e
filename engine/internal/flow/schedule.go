package flow

import (
	"sluice/engine/kernel"
	"sluice/engine/model"
)

// schedule is a model.Schedule in kernel time.
type schedule struct {
	starts []kernel.Time
	values []float64
	period kernel.Time // Never if it does not repeat
}

func scheduleOf(m *model.Schedule) schedule {
	s := schedule{period: kernel.Never}
	if m.Repeat != nil {
		s.period = max(1, kernel.FromUnits(*m.Repeat))
	}
	for _, step := range m.Steps {
		s.starts, s.values = append(s.starts, min(kernel.FromUnits(step.At), s.period)), append(s.values, step.Value)
	}
	return s
}

// cursor is a step of a schedule, in one of its cycles.
type cursor struct {
	schedule
	step  int
	cycle kernel.Time // when the cycle began
}

func (c *cursor) value() float64 { return c.values[c.step] }

func (c *cursor) end() kernel.Time {
	if c.step+1 < len(c.starts) {
		return c.cycle + c.starts[c.step+1]
	}
	return c.cycle + c.period
}

func (c *cursor) next() {
	if c.step++; c.step == len(c.starts) {
		c.step, c.cycle = 0, c.cycle+c.period
	}
}

// follow calls a function as each step of a schedule begins, from the second on.
func (s *Sim) follow(plan schedule, rank int32, begin func(step int)) {
	var timer *upkeep
	at := cursor{schedule: plan}
	timer = s.newUpkeep(rank, func() {
		at.next()
		timer.set(at.end())
		begin(at.step)
	})
	timer.set(at.end())
}
