package flow

import (
	"slices"

	"sluice/engine/internal/outcome"
	"sluice/engine/kernel"
	"sluice/engine/model"
)

// A study may ask how many of those who come to a Queue in each period begin
// their service within a target. No model does, so this is not among the features.

// Periods says what to tally.
type Periods struct {
	Queue  string
	Target kernel.Time
	Count  int
	Of     func(arrival kernel.Time) int // the period of a time after the warm-up
}

// TallyPeriods gives every Outcome of the plan its Periods. Call it before the first replication.
func (p *Plan) TallyPeriods(asked Periods) {
	queue := slices.IndexFunc(p.nodes, func(n nodePlan) bool { return n.ID == asked.Queue })
	var stations []int
	for _, l := range p.nodes[queue].out {
		stations = append(stations, p.links[l].dest)
	}
	if !slices.ContainsFunc(stations, func(i int) bool { return p.nodes[i].mayFailEntrants() }) {
		stations = nil
	}
	p.builders = append(p.builders, func(s *Sim) {
		t := &periodTally{Periods: asked, sim: s, queue: &s.nodes[queue], counts: make([]outcome.Period, asked.Count)}
		t.queue.add(nodeHooks{leave: t.leaveQueue})
		if l := t.queue.overflow; l != none {
			s.links[l].add(t.turnAwayFromQueue)
		}
		for _, i := range stations {
			s.nodes[i].add(nodeHooks{leave: t.leaveStation})
			if l := s.nodes[i].overflow; l != none {
				s.links[l].add(t.turnAwayFromStation)
			}
		}
		t.follows = stations != nil
		s.add(runHooks{outcome: t.close})
	})
}

// mayFailEntrants reports whether leaving the line for the node may not be the start of service.
func (p *nodePlan) mayFailEntrants() bool {
	return p.Kind == model.Process && (p.Needs != nil && !p.WaitOutside || p.overflow != none)
}

type periodTally struct {
	Periods
	sim    *Sim
	queue  *node
	counts []outcome.Period

	follows bool // entities are followed from the Queue to the start of their service
	credits perEntity[credit]
}

// credit is an entity's place among those served in time, which it may yet lose.
type credit struct {
	held   bool
	period int
	slack  kernel.Time // how much longer it may wait
}

// count adds one who came at a time to its period, unless that was in the warm-up.
func (t *periodTally) count(counts []outcome.Period, arrival kernel.Time) (period int, counted bool) {
	if arrival < t.sim.plan.warmup {
		return 0, false
	}
	period = t.Of(arrival)
	counts[period].Came++
	return period, true
}

func (t *periodTally) slack(e *entity) kernel.Time {
	return t.Target - (t.sim.Now() - e.entered - e.worked)
}

func (t *periodTally) leaveQueue(e *entity) {
	period, counted := t.count(t.counts, e.entered)
	if !counted || t.slack(e) < 0 || e.givingUp {
		return
	}
	t.counts[period].Met++
	if t.follows {
		*t.credits.of(e) = credit{true, period, t.slack(e)}
	}
}

func (t *periodTally) turnAwayFromQueue(*entity) { t.count(t.counts, t.sim.Now()) }

func (t *periodTally) turnAwayFromStation(e *entity) { t.settle(t.credits.of(e), true) }

func (t *periodTally) leaveStation(e *entity) { t.settle(t.credits.of(e), t.isLate(e)) }

func (t *periodTally) settle(c *credit, missed bool) {
	if c.held && missed {
		t.counts[c.period].Met--
	}
	c.held = false
}

// isLate reports whether an entity has used up its slack inside a Process, as in waiting for units.
func (t *periodTally) isLate(e *entity) bool {
	switch slack := t.credits.of(e).slack; {
	case e.node.Kind != model.Process:
		return false
	case e.started != notReached:
		return e.started-e.entered > slack
	default:
		return t.sim.hasDrained() || t.sim.Now()-e.entered > slack
	}
}

// close counts as misses those who are still waiting past the target, and after
// draining all who still wait. It changes no tally, because the run may go on.
func (t *periodTally) close(o *outcome.Outcome) {
	o.Periods = slices.Clone(t.counts)
	for e := range t.sim.present() {
		switch c := t.credits.of(e); {
		case e.node == t.queue && (t.sim.hasDrained() || t.slack(e) < 0):
			t.count(o.Periods, e.entered)
		case c.held && t.isLate(e):
			o.Periods[c.period].Met--
		}
	}
}
