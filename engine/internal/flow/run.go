package flow

import (
	"context"
	"math"

	"sluice/engine/internal/outcome"
	"sluice/engine/kernel"
)

// Run goes on to the end of the replication, after which the Sim is spent.
func (s *Sim) Run(ctx context.Context) (*outcome.Outcome, error) {
	err := s.RunThrough(ctx, kernel.Never)
	s.leaveMemory()
	return s.outcome, err
}

// RunThrough runs the events due up to a time, included. After an error the
// Sim is in no state to go on.
func (s *Sim) RunThrough(ctx context.Context, last kernel.Time) error {
	return s.guarded(ctx, func() { s.loop(last, math.MaxInt64) })
}

// Step runs one event.
func (s *Sim) Step(ctx context.Context) error {
	return s.guarded(ctx, func() { s.loop(kernel.Never, s.events+1) })
}

// Outcome is nil until the replication has finished.
func (s *Sim) Outcome() *outcome.Outcome { return s.outcome }

func (s *Sim) loop(last kernel.Time, events int64) {
	if s.events == 0 {
		s.startSources()
	}
	s.marks.next = 0 // It stands for last as well, which spares each event a test.
	for s.events < events && s.runUntil(last, min(events, s.events-s.events%auditEvery+auditEvery)) {
		if s.events%auditEvery == 0 {
			s.audit()
		}
	}
}

// runUntil reports whether it got as far as a number of events.
//
//go:noinline
func (s *Sim) runUntil(last kernel.Time, events int64) bool {
	for s.events < events {
		if t, at := s.Peek(), s.inflow.next; t == nil || at < t.At() {
			if at >= s.marks.next && !s.prepareFor(at, last, false) {
				return false
			}
			s.events++
			s.arriveByInflow()
		} else {
			if (t.At() >= s.marks.next || t.Tag == upkeepFalls) && !s.prepareFor(t.At(), last, t.Tag == upkeepFalls) {
				return false
			}
			s.Fire(t)
			s.events++
			if t.Tag != stayEnds {
				s.handle(t)
			} else if e := entityOf(t); e.node.onward != nil {
				s.endPlainStay(e, e.node)
			} else {
				s.endStay(e)
			}
		}
		if s.unsettled != nil {
			s.settle()
		}
		if s.choresDue != 0 {
			s.doChores()
		}
	}
	return true
}

func (s *Sim) handle(t *kernel.Timer) {
	switch t.Tag {
	case arrivalComes:
		s.arrive(&s.nodes[t.ID])
	case upkeepFalls:
		s.doUpkeep(t)
	default:
		s.handlers[t.Tag-firstFeatureTag](t.ID)
	}
}

// nextEvent is when that is due, or Never.
func (s *Sim) nextEvent() kernel.Time {
	if t := s.Peek(); t != nil {
		return min(t.At(), s.inflow.next)
	}
	return s.inflow.next
}

// eventsDue counts those that will come, upkeep aside.
func (s *Sim) eventsDue() int {
	return s.Due() - s.drain.upkeepDue + oneIf(s.inflow.next < kernel.Never)
}

// prepareFor does what falls due before the next event, and reports whether to run it.
func (s *Sim) prepareFor(at, last kernel.Time, isUpkeep bool) bool {
	switch p := s.plan; {
	case s.stopped:
		s.outcome = s.closeWindow(s.Now())
	case !p.drains && at >= p.horizon:
		s.outcome = s.closeWindow(p.horizon)
	case at < kernel.Never && at > last:
	case at == kernel.Never || p.drains && isUpkeep && !s.worthWaitingFor(at):
		s.outcome = s.closeDrained()
	default:
		s.passMarks(at)
		s.marks.next = min(s.marks.next, last+1)
		return true
	}
	return false
}

func (s *Sim) stopAfterThisEvent() { s.stopped, s.marks.next = true, 0 }
