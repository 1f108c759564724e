package flow

import (
	"slices"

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

// shifts is a capacity over time. A fixed one has a single step, and an
// unlimited one has none.
type shifts struct{ schedule }

func shiftsOf(c model.Capacity) shifts {
	switch {
	case c.Unlimited:
		return shifts{}
	case c.Schedule != nil:
		return shifts{scheduleOf(c.Schedule)}
	}
	return shifts{scheduleOf(&model.Schedule{Steps: []model.Step{{Value: float64(c.Count)}}})}
}

func (s shifts) change() bool { return len(s.values) > 1 }

func (s shifts) initial() int {
	if s.values == nil {
		return unlimited
	}
	return int(s.values[0])
}

// roster follows the shifts of a Process or resource through a replication.
type roster struct {
	cursor
	timer kernel.Timer
}

func (s *Sim) startRoster(of shifts, label kernel.Label) *roster {
	r := &roster{cursor: cursor{schedule: of.schedule}, timer: kernel.Timer{Label: label}}
	if of.change() {
		s.upkeep = append(s.upkeep, &r.timer)
		s.Set(&r.timer, r.end())
	}
	return r
}

func (s *Sim) nextShift(r *roster) (capacity int) {
	r.next()
	s.Set(&r.timer, r.end())
	return int(r.value())
}

// ceiling is the greatest capacity still to come.
func (r *roster) ceiling() int {
	ahead := r.values
	if r.period == kernel.Never {
		ahead = ahead[r.step:]
	}
	return int(slices.Max(ahead))
}

func (s *Sim) changeNodeShift(n *node) {
	n.advance(s.Now())
	n.capacity = s.nextShift(n.roster)
	s.reconsider(n)
}

func (s *Sim) changeResourceShift(r *resource) { s.Resize(&r.Resource, s.nextShift(r.roster)) }
