package flow

import (
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
)

// machine is the state of a Process that breaks down.
type machine struct {
	down             bool
	timer            kernel.Timer // the next failure, or the end of the repair
	upTimes, repairs durations

	wearsByUse bool
	upLeft     kernel.Time // while a busy clock is stopped
	noted      bool        // it is in Sim.busyClocks
}

func (s *Sim) buildMachine(n *node) {
	n.machine = &machine{
		timer:   kernel.Timer{Label: kernel.Label{ID: int32(n.index), Rank: capacityRank}},
		upTimes: s.durations(n, n.up, forUpTimes), repairs: s.durations(n, n.repair, forRepairs),
		wearsByUse: n.Breakdowns.Clock == model.BusyClock,
	}
	s.upkeep = append(s.upkeep, &n.machine.timer)
	s.startUpTime(n.machine)
}

func (s *Sim) startUpTime(m *machine) {
	m.timer.Tag, m.upLeft = processFails, m.upTimes.next(0)
	if !m.wearsByUse {
		s.Set(&m.timer, s.Now()+m.upLeft)
	}
}

func (s *Sim) fail(n *node) {
	m := n.machine
	n.advance(s.Now())
	m.down = true
	for e := n.unready.first; e != nil; e = e.next {
		if e.activity == result.Working && e.Timestamp() > s.Now() { // One that ends now is finished.
			s.stopWork(e, n)
			s.serve(e, n)
		}
	}
	m.timer.Tag = repairEnds
	s.Set(&m.timer, s.Now()+m.repairs.next(0))
	s.reconsider(n)
}

func (s *Sim) endRepair(n *node) {
	n.advance(s.Now())
	n.machine.down, n.paused = false, 0
	for e := n.unready.first; e != nil; e = e.next {
		if e.activity == result.Paused {
			s.serve(e, n)
		}
	}
	s.startUpTime(n.machine)
	s.noteWork(n)
	s.reconsider(n)
}

// noteWork follows any change in the number that a node is serving.
func (s *Sim) noteWork(n *node) {
	if m := n.machine; m != nil && m.wearsByUse && !m.noted {
		m.noted = true
		s.busyClocks = append(s.busyClocks, n)
	}
}

// setBusyClocks starts and stops the clocks that run only during service, once
// an event's moves and grants are over.
func (s *Sim) setBusyClocks() {
	for _, n := range s.busyClocks {
		m := n.machine
		m.noted = false
		switch serving := n.working > 0; {
		case m.down || serving == m.timer.IsSet():
		case serving:
			s.Set(&m.timer, s.Now()+m.upLeft)
		default:
			m.upLeft = m.timer.At() - s.Now()
			s.Cancel(&m.timer)
		}
	}
	s.busyClocks = s.busyClocks[:0]
}
