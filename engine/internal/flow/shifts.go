package flow

import (
	"slices"

	"sluice/engine/internal/outcome"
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
			r := s.newRoster(n.owner, p.shifts, func(to size) { s.resize(n, to) })
			n.varies = true
			n.add(nodeHooks{begin: func() { r.follow(s) }})
		}
	}
}

func (s *Sim) resize(n *node, to size) {
	n.advance(s.Now())
	n.size = to
	s.reconsider(n)
	for i := range n.features {
		if resized := n.features[i].resized; resized != nil {
			resized()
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
		ceiling = countOf(slices.Max(sh.values))
	}
	for step, value := range slices.Backward(sh.values) {
		ceiling = max(ceiling, countOf(value))
		sh.sizes[step] = size{countOf(value), ceiling}
	}
	return sh
}

// roster is the shifts of one Process or resource in one replication.
type roster struct {
	*shifts
	owner  outcome.Owner
	resize func(size) // a feature may wrap it
}

func (s *Sim) newRoster(owner outcome.Owner, sh *shifts, resize func(size)) *roster {
	r := &roster{sh, owner, resize}
	s.rosters = append(s.rosters, r)
	return r
}

// follow resizes the owner as each step after the first begins.
func (r *roster) follow(s *Sim) {
	s.follow(r.schedule, capacityRank, func(step int) { r.resize(r.sizes[step]) })
}
