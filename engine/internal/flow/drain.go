package flow

import (
	"math/bits"
	"slices"

	"sluice/engine/internal/outcome"
	"sluice/engine/kernel"
	"sluice/engine/result"
)

// mostFutile is how many changes of capacity in a row may help nobody before a
// draining run gives up, as when two shifts that are both needed never overlap.
const mostFutile = 1 << 18

// drain decides when a draining run is over. Shifts and breakdowns go on for
// ever, so it cannot wait for the event list to empty.
type drain struct {
	upkeepEvents int64
	upkeepDue    int // timers

	// The window closes after the last thing that happens to an entity, and
	// nobody knows that it was the last until later.
	provisional *outcome.Outcome
	happenings  int64 // when provisional was taken
	futile      uint
}

// happenings changes whenever something happens to an entity.
func (s *Sim) happenings() int64 { return s.events - s.drain.upkeepEvents + s.hops }

// leastEnd is the earliest that the window can close.
func (p *Plan) leastEnd() kernel.Time {
	if p.horizon == kernel.Never {
		return p.warmup
	}
	return p.horizon
}

func (s *Sim) closeDrained() *outcome.Outcome {
	if d := &s.drain; d.provisional == nil || d.happenings != s.happenings() {
		d.provisional, d.happenings, d.futile = s.closeWindow(max(s.plan.leastEnd(), s.Now())), s.happenings(), 0
		d.provisional.CutShort, d.provisional.Lacks = s.dueAfterClockLimit(), s.lacks()
	}
	return s.drain.provisional
}

// hasDrained reports, as the window closes, whether those inside would stay for ever.
func (s *Sim) hasDrained() bool { return s.plan.drains && !s.stopped }

// lacks finds the waits that are no deadlock, and yet will never end.
func (s *Sim) lacks() (all []outcome.Lack) {
	lasting := []result.Reason{result.Unmet, result.OutOfStock, result.Filling, result.Missing}
	for i := range s.nodes {
		for w := range s.nodes[i].allWaits() {
			if w.size() == 0 {
				continue
			}
			if o := w.obstacle(tracer{}, w.one(tracer{})).steps()[0]; slices.Contains(lasting, o.reason) {
				all = append(all, outcome.Lack{Node: i, Of: o.owner, Reason: o.reason})
			}
		}
	}
	return all
}

// dueAfterClockLimit reports whether an arrival or the end of a stay is set for a time that never comes.
func (s *Sim) dueAfterClockLimit() bool {
	for i := range s.nodes {
		if a := s.nodes[i].arrivals; a != nil && a.timer.IsSet() && a.timer.At() > kernel.MaxTime {
			return true
		}
	}
	return s.inflow.outlastsClock || slices.ContainsFunc(s.entities, func(e *entity) bool { return e.State() == kernel.Pending && e.Timestamp() > kernel.MaxTime })
}

// worthWaitingFor reports whether to run the upkeep that is due at a time.
func (s *Sim) worthWaitingFor(at kernel.Time) bool {
	if at < s.plan.leastEnd() || s.eventsDue() > 0 {
		return true
	}
	if s.closeDrained(); at == s.plan.leastEnd() {
		s.drain.provisional.Events++ // It is run, but is in the window only if it lets somebody move.
		return true
	}
	s.drain.futile++
	// The answer seldom changes, so ask at doubling intervals.
	return s.drain.futile < mostFutile && (bits.OnesCount(s.drain.futile) > 1 || s.capacityCouldHelp())
}

func (s *Sim) capacityCouldHelp() bool {
	for i := range s.nodes {
		for w := range s.nodes[i].allWaits() {
			if w.size() > 0 && w.couldEnd() {
				return true
			}
		}
	}
	return false
}
