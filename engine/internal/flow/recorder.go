package flow

import (
	"sluice/engine/internal/outcome"
	"sluice/engine/kernel"
)

// recorder reads the tallies at the end of each slice, so that the charts over
// time cost a move nothing.
type recorder struct {
	Charting
	timeline, cycle outcome.Track
	cycleEnd        kernel.Time // 0 during the warm-up

	began, since kernel.Time // the tallies, and the last reading
	last, change []outcome.Totals
}

func newRecorder(p *Plan) *recorder {
	c := p.Charting
	return &recorder{
		Charting: c, timeline: outcome.Track{Step: c.Step}, cycle: outcome.Track{Step: c.CycleStep},
		last: make([]outcome.Totals, p.Owners.Tracked()), change: make([]outcome.Totals, p.Owners.Tracked()),
	}
}

func (r *recorder) next() kernel.Time {
	next := (r.since/r.timeline.Step + 1) * r.timeline.Step
	if r.since < r.cycleEnd {
		next = min(next, (r.since/r.CycleStep+1)*r.CycleStep, r.cycleEnd)
	}
	return next
}

// startWindow follows the resetting of the tallies.
func (r *recorder) startWindow(now, horizon kernel.Time) {
	clear(r.last)
	r.began = now
	if r.CycleSlices == 0 {
		r.cycleEnd = min(kernel.MaxTime/mostCycleSlices, r.CycleStep) * mostCycleSlices
		return
	}
	period := r.CycleStep * kernel.Time(r.CycleSlices)
	cycles := kernel.Time(max(1, mostCycleReadings/len(r.last)/r.CycleSlices))
	// A drain has no arrivals, and would thin those of the hours onto which it folds.
	r.cycleEnd = min(horizon, now+min(cycles, kernel.MaxTime/period+1)*period)
}

func (r *recorder) read(s *Sim) {
	if s.Now() == r.since {
		return
	}
	s.readTotals(r.change, s.Now()-r.began)
	for owner, totals := range r.change {
		r.change[owner].Add(r.last[owner], -1)
		r.last[owner] = totals
	}
	part := outcome.Slice{Span: s.Now() - r.since, Owners: r.change}
	r.timeline.Add(int(r.since/r.timeline.Step), part)
	if r.since < r.cycleEnd {
		at := int(r.since / r.CycleStep)
		if r.CycleSlices > 0 {
			at %= r.CycleSlices
		}
		r.cycle.Add(at, part)
	}
	r.since = s.Now()
	if len(r.timeline.Slices) >= 2*r.Slices {
		r.timeline = *r.timeline.Coarser(2)
	}
}

// tracks returns copies if the run may yet go on.
func (r *recorder) tracks(s *Sim) (timeline, cycle *outcome.Track) {
	r.read(s)
	if s.nextEvent() < kernel.Never && s.plan.drains {
		return r.timeline.Coarser(1), r.cycle.Coarser(1)
	}
	return new(r.timeline), new(r.cycle)
}

// readTotals reads the tally of each tracked owner, given how long it has run.
func (s *Sim) readTotals(byOwner []outcome.Totals, span kernel.Time) {
	s.advanceTallies()
	for i := range s.nodes {
		n := &s.nodes[i]
		byOwner[n.owner] = outcome.Totals{
			Entered: float64(n.entered()), Left: float64(n.left), Waited: n.waited,
			Inside: n.insideArea.total, Busy: n.busyArea(), Capacity: n.placesOver(span).onShift,
		}
	}
	for i := range s.features {
		if totals := s.features[i].totals; totals != nil {
			totals(byOwner)
		}
	}
}
