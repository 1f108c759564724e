package flow

import (
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
)

// A Process with breakdowns alternates between being up and being repaired.

type machinePlan struct {
	process    int
	up, repair timePlan
	wearsByUse bool
}

func compileBreakdowns(c compiler) builder {
	var plans []machinePlan
	for _, p := range c.nodesWith(func(n *model.Node) bool { return n.Breakdowns != nil }) {
		b := p.Breakdowns
		up, repair := drawnFor(p.Node, "breakdowns.up", forUpTimes), drawnFor(p.Node, "breakdowns.repair", forRepairs)
		plans = append(plans, machinePlan{p.index, c.time(&b.Up, up), c.time(&b.Repair, repair), b.Clock == model.BusyClock})
	}
	if plans == nil {
		return nil
	}
	return func(s *Sim) {
		clocks := new(busyClocks)
		clocks.chore = s.newChore(clocks.set)
		for _, p := range plans {
			n := &s.nodes[p.process]
			m := &machine{upTimes: s.durations(p.up), repairs: s.durations(p.repair)}
			m.install(s, n, m, result.Broken, result.Down)
			m.timer = s.newUpkeep(capacityRank, m.change)
			hooks := nodeHooks{begin: m.startUpTime}
			if p.wearsByUse {
				m.clocks, hooks.workChanges = clocks, func(*entity, int) { m.noteWork() }
			}
			n.add(hooks)
		}
	}
}

// machine is a Process that breaks down. It detains those whose service is paused.
type machine struct {
	detention
	down  bool
	timer *kernel.Timer // the next failure, or the end of the repair

	clocks *busyClocks // nil unless it wears by use
	upLeft kernel.Time // while its clock is stopped
	noted  bool        // it is among clocks.noted

	upTimes, repairs durations
}

func (m *machine) startUpTime() {
	m.upLeft = m.upTimes.next(nil)
	if m.clocks == nil {
		m.sim.Set(m.timer, m.sim.Now()+m.upLeft)
	}
}

func (m *machine) change() {
	m.node.advance(m.sim.Now())
	if m.down = !m.down; m.down {
		m.fail()
	} else {
		m.endRepair()
	}
}

func (m *machine) fail() {
	now := m.sim.Now()
	for e := m.node.unready.first; e != nil; e = e.next {
		if e.activity == result.Working && e.Timestamp() > now { // One that ends now is finished.
			m.take(e, result.Paused)
		}
	}
	m.shut() // A formula for the repair may read that it is down.
	m.sim.Set(m.timer, now+m.repairs.next(nil))
}

func (m *machine) endRepair() {
	m.reopen()
	for e := m.node.unready.first; e != nil; e = e.next {
		if e.detention == &m.detention {
			m.release(e)
		}
	}
	m.startUpTime()
	if m.clocks != nil {
		m.noteWork()
	}
}

// detains lets a service begin during a repair, but paused.
func (m *machine) detains(e *entity) bool {
	if !m.down {
		return false
	}
	m.sim.beginStay(e, m.node)
	m.take(e, result.Paused)
	if e.State() == kernel.Active {
		m.sim.Block(&e.Process)
	}
	return true
}

func (m *machine) couldEnd() bool { return m.count > 0 }

func (m *machine) noteWork() {
	if !m.noted {
		m.noted, m.clocks.noted = true, append(m.clocks.noted, m)
		m.sim.callFor(m.clocks.chore)
	}
}

// busyClocks starts and stops the clocks that run only during service, once an
// event's moves and grants are over.
type busyClocks struct {
	chore chore
	noted []*machine // those whose work has changed
}

func (c *busyClocks) set() {
	for _, m := range c.noted {
		m.noted = false
		switch s, serving := m.sim, m.node.working > 0; {
		case m.down || serving == m.timer.IsSet():
		case serving:
			s.Set(m.timer, s.Now()+m.upLeft)
		default:
			m.upLeft = m.timer.At() - s.Now()
			s.Cancel(m.timer)
		}
	}
	c.noted = c.noted[:0]
}
