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
		t := s.Peek()
		if t == nil || t.At() >= s.marks.next || t.Tag == upkeepFalls {
			if !s.prepareFor(t, last) {
				return false
			}
		}
		s.Fire(t)
		s.events++
		switch t.Tag {
		case stayEnds:
			if e := s.entities[t.ID]; e.node.onward != nil {
				s.endPlainStay(e, e.node)
			} else {
				s.endStay(e)
			}
		case streamComes:
			s.arriveInStream(s.lastSource)
		case arrivalComes:
			s.arrive(&s.nodes[t.ID])
		case upkeepFalls:
			s.doUpkeep(t)
		default:
			s.handlers[t.Tag-firstFeatureTag](t.ID)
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

// prepareFor does what falls due before a timer, and reports whether to fire it.
func (s *Sim) prepareFor(t *kernel.Timer, last kernel.Time) bool {
	switch p := s.plan; {
	case s.stopped:
		s.outcome = s.closeWindow(s.Now())
	case !p.drains && (t == nil || t.At() >= p.horizon):
		s.outcome = s.closeWindow(p.horizon)
	case t != nil && t.At() > last:
	case t == nil || p.drains && t.Tag == upkeepFalls && !s.worthWaitingFor(t):
		s.outcome = s.closeDrained()
	default:
		s.passMarks(t.At())
		s.marks.next = min(s.marks.next, last+1)
		return true
	}
	return false
}

func (s *Sim) stopAfterThisEvent() { s.stopped, s.marks.next = true, 0 }
