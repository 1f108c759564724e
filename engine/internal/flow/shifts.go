package flow

import (
	"slices"

	"sluice/engine/kernel"
	"sluice/engine/model"
)

// A Process's capacity, like a resource's units, may follow a schedule.

func compileShifts(c compiler) builder {
	type plan struct {
		node   int
		shifts *shifts
	}
	var plans []plan
	for i := range c.nodes {
		if shifts := shiftsOf(c.nodes[i].Places()); shifts != nil {
			plans = append(plans, plan{i, shifts})
		}
	}
	if plans == nil {
		return nil
	}
	return func(s *Sim) {
		for _, p := range plans {
			n := &s.nodes[p.node]
			resize := func(to size) {
				n.advance(s.Now())
				n.size = to
				s.reconsider(n)
			}
			n.varies = true
			n.add(nodeHooks{begin: func() { p.shifts.follow(s, resize) }})
		}
	}
}

// shifts is a capacity that changes.
type shifts struct {
	schedule
	sizes []size // by step
}

// shiftsOf is nil for a capacity that never changes.
func shiftsOf(c model.Capacity) *shifts {
	if c.Schedule == nil || len(c.Schedule.Steps) == 1 {
		return nil
	}
	sh := &shifts{schedule: scheduleOf(c.Schedule), sizes: make([]size, len(c.Schedule.Steps))}
	ceiling := 0
	if sh.period < kernel.Never {
		ceiling = int(slices.Max(sh.values))
	}
	for step, value := range slices.Backward(sh.values) {
		ceiling = max(ceiling, int(value))
		sh.sizes[step] = size{int(value), ceiling}
	}
	return sh
}

// follow calls a function as each step after the first begins.
func (sh *shifts) follow(s *Sim, resize func(size)) {
	var timer *kernel.Timer
	at := cursor{schedule: sh.schedule}
	timer = s.newUpkeep(func() {
		at.next()
		s.Set(timer, at.end())
		resize(sh.sizes[at.step])
	})
	s.Set(timer, at.end())
}
