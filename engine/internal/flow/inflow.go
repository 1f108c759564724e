package flow

import "sluice/engine/kernel"

// inflow is the arrivals of the last Arrivals, if it sends them straight on, one at a time.
// They come after all else in their instant, so they need not be in the event list.
type inflow struct {
	next, end     kernel.Time // next is Never if it would not be before the end
	outlastsClock bool        // one is due after MaxTime

	*source
	from *node
	into *link // to the first node in which one could stay
}

func (n *node) isPlainSource() bool {
	return n.shortcut && n.arrivals.script == nil && !n.arrivals.groups.Exist()
}

func (s *Sim) beginInflow(from *node, first kernel.Time) {
	into := from.straight
	for into.isPlain && into.to.shape == relay && into.to.onward.limit == unlimited {
		into = into.to.straight
	}
	s.inflow = inflow{end: min(s.plan.horizon, kernel.MaxTime+1), source: from.arrivals, from: from, into: into}
	s.expectInflow(first)
}

func (s *Sim) expectInflow(at kernel.Time) {
	if s.inflow.next = at; at >= s.inflow.end {
		s.inflow.next, s.inflow.outlastsClock = kernel.Never, at < s.plan.horizon
	}
}

// arriveByInflow is arrive for the inflow.
//
//go:noinline
func (s *Sim) arriveByInflow() {
	s.Advance(s.inflow.next)
	a, next := s.inflow.source, kernel.Never
	if a.remaining--; a.remaining > 0 {
		next = a.after(s.Now())
	}
	s.expectInflow(next)
	typ := a.nextType()
	s.types[typ].untold++
	e := s.spawn(s.inflow.from, typ)
	if a.endow != nil {
		a.endow(e)
	}
	if l := s.inflow.into; l.isPlain {
		s.land(e, l.to)
	} else {
		s.carry(e, l)
	}
}

// tellInflow counts those who have come as created, and as having passed the nodes in which none can stay.
func (s *Sim) tellInflow() {
	for typ := range s.types {
		t := &s.types[typ]
		for n := s.inflow.from; t.untold > 0 && n != s.inflow.into.to; n = n.straight.to {
			if n.left += t.untold; n.byType != nil {
				n.byType[typ].left += t.untold
			}
		}
		t.created, t.untold = t.created+t.untold, 0
	}
}
