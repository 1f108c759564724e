package flow

import (
	"slices"

	"sluice/engine/internal/stats"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
)

// A place that is down counts as down, whatever its entity is doing, and one that
// is off shift with no overtime counts as nothing. outages divides the place-time
// of a Process whose places stop one by one, or for more than one reason.

func compileOutages(c compiler) builder {
	processes := c.nodesWith(func(n *model.Node) bool { return stopsByPlace(n) || len(n.Breakdowns.Causes()) > 1 || hasCrew(n) })
	if processes == nil {
		return nil
	}
	return func(s *Sim) {
		for _, p := range processes {
			n := &s.nodes[p.index]
			o := &outages{halts: n.halts}
			hooks := nodeHooks{reset: o.reset, figures: o.figures}
			if n.outages = o; o.byPlace {
				onChange := func(e *entity) { o.touch(n.seating.of(e)) }
				hooks.detained, hooks.workChanges = onChange, func(e *entity, _ int) { onChange(e) }
				n.seating.changed, n.claimants = append(n.seating.changed, o.touch), append(n.claimants, brokenPlaces{o})
			}
			n.add(hooks)
		}
	}
}

func hasCrew(n *model.Node) bool {
	return slices.ContainsFunc(n.Breakdowns.Causes(), func(b model.Breakdowns) bool { return len(b.Needs) > 0 })
}

type outages struct {
	*halts
	stale []*place

	// Places that are out of use.
	absent              int // and taken
	takenDown, freeDown int
	blocked             int // of those taken, the ones whose entities have finished
}

// stoppage is the places that are down for one cause, and are being repaired or waiting for that.
type stoppage struct {
	places int
	area   float64
}

// placeTally is how a place that is out of use has been counted.
type placeTally struct {
	isStale  bool
	among    *int      // of the outages' counts
	excused  *int      // of the use that it would have counted for
	stoppage *stoppage // nil unless it counts as down
}

func (k *clock) stoppage() *stoppage { return &k.cause.stoppages[oneIf(k.awaitsCrew)] }

// touch has a place counted afresh before any time passes.
func (o *outages) touch(p *place) {
	if !p.isStale {
		p.isStale, o.stale = true, append(o.stale, p)
	}
}

func (t *placeTally) add(by int) {
	if t.among != nil {
		*t.among += by
	}
	if t.excused != nil {
		*t.excused += by
	}
	if t.stoppage != nil {
		t.stoppage.places += by
	}
}

func (o *outages) tallyOf(p *place) (t placeTally) {
	switch {
	case o.isAbsent(p) && p.taken:
		t.among = &o.absent
	case p.downBy == nil:
		return t
	case p.taken:
		t.among, t.stoppage = &o.takenDown, p.downBy.stoppage()
	case o.node.seating.isOnShift(p):
		t.among, t.stoppage = &o.freeDown, p.downBy.stoppage()
	}
	switch {
	case p.cleaning:
		t.excused = &o.node.cleaners.excused
	case p.worker != nil && p.worker.detention != nil:
		t.excused = &p.worker.detention.excused
	case p.taken:
		t.excused = &o.blocked
	}
	return t
}

func (o *outages) advance(span float64) {
	for _, p := range o.stale {
		p.add(-1)
		p.placeTally = o.tallyOf(p)
		p.add(+1)
	}
	o.stale = o.stale[:0]
	n, a := o.node, &o.node.places
	present, available := n.taken()-o.absent, n.capacity
	if !o.rigid {
		available = max(available, present+n.reserved())
	}
	if n.countAvailable(span, available); n.isDown() {
		o.area += span * float64(available)
		o.machine.whole.downBy.stoppage().area += span * float64(available)
		return
	}
	n.countUses(span, o.blocked)
	freeDown := min(o.freeDown, available-present)
	a.reserved += span * float64(min(n.reserved(), available-present-freeDown))
	if down := span * float64(o.takenDown+freeDown); down > 0 {
		o.area += down
		o.eachStoppage(func(s *stoppage) { s.area += down * float64(s.places) / float64(o.takenDown+o.freeDown) })
	}
}

func (o *outages) eachStoppage(visit func(*stoppage)) {
	for i := 0; o.machine != nil && i < len(o.machine.causes); i++ {
		visit(&o.machine.causes[i].stoppages[0])
		visit(&o.machine.causes[i].stoppages[1])
	}
}

func (o *outages) reset() { o.eachStoppage(func(s *stoppage) { s.area = 0 }) }

func (o *outages) figures(w *sheet) {
	if o.machine == nil || !o.node.station {
		return
	}
	available, awaiting := o.node.places.available, 0.0
	for i, c := range o.machine.causes {
		if awaiting += c.stoppages[1].area; len(o.machine.causes) > 1 {
			w.put(result.Measure(figure.DownFor(i)), stats.Quotient(c.stoppages[0].area+c.stoppages[1].area, available))
		}
	}
	if hasCrew(o.node.Node) {
		w.put(result.AwaitingRepair, stats.Quotient(awaiting, available))
	}
}

// brokenPlaces is the places that nobody has, and that nobody can have.
type brokenPlaces struct{ *outages }

func (b brokenPlaces) size() int {
	n := b.node
	return max(0, n.capacity-n.seating.vacant.count-n.taken())
}

func (b brokenPlaces) closure(t tracer) obstacle {
	places := b.node.seating.places
	first := t.anyOf(len(places))
	for i := range places {
		if p := &places[(first+i)%len(places)]; p.downBy != nil && !p.taken {
			return p.downBy.obstacle(t)
		}
	}
	return b.node.blamed(result.Broken, nil)
}
