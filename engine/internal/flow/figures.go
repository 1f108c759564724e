package flow

import (
	"math"

	"sluice/engine/internal/outcome"
	"sluice/engine/internal/stats"
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
	"sluice/internal/trait"
)

// closeWindow moves the clock to the end of the window and sums it up.
func (s *Sim) closeWindow(end kernel.Time) *outcome.Outcome {
	s.passMarks(end)
	s.Advance(end)
	s.advanceTallies()
	o := &outcome.Outcome{
		Number: s.number, Events: s.events, End: end, Created: s.created,
		Nodes: s.nodeOutcomes(), Deadlocks: s.deadlocks(),
	}
	o.Values = s.plan.withScores(s.fillSheet(o.Nodes).values)
	o.Charges = s.marks.causes.charges(len(o.Deadlocks) > 0)
	if r := s.marks.recorder; r != nil {
		o.Timeline, o.Cycle = r.tracks(s)
	}
	for _, h := range s.features {
		if h.outcome != nil {
			h.outcome(o)
		}
	}
	return o
}

func (s *Sim) windowLength() kernel.Time { return max(0, s.Now()-s.plan.warmup) }

func (s *Sim) nodeOutcomes() []outcome.Node {
	outcomes := make([]outcome.Node, len(s.nodes))
	for i := range s.nodes {
		n := &s.nodes[i]
		outcomes[i].Visits = n.left
		if waiting := n.insideArea.total - n.workingArea.total - n.places.accompanied; waiting > 0 {
			outcomes[i].Waiting = waiting / float64(s.windowLength())
		}
		outcomes[i].Waits = n.waits.Counts()
	}
	return outcomes
}

func (s *Sim) fillSheet(nodes []outcome.Node) *sheet {
	p := s.plan
	w := &sheet{slots: p.Slots, values: make([]float64, 0, len(p.Slots)), span: float64(s.windowLength())}
	var all typeTally
	var allStays stats.Histogram
	var stays stats.Counts
	for i, row := range p.Owners.In(figure.Types) {
		all.add(&s.types[i])
		if stays = s.types[i].stays.Counts(); len(s.types) > 1 {
			allStays.AddAll(stays)
		}
		w.turnTo(row)
		w.entities(&s.types[i], stays)
	}
	if len(s.types) > 1 {
		stays = allStays.Counts()
	}
	w.turnTo(p.Owners.In(figure.System)[0])
	w.entities(&all, stays)
	if p.costed {
		at := len(w.values)
		w.put(result.Cost, 0)
		defer func() { w.values[at] = stats.Quotient(w.cost, w.span) }() // Known once all have charged.
	}
	for i, row := range p.Owners.In(figure.Nodes) {
		w.turnTo(row)
		w.node(&s.nodes[i], nodes[i].Waits, s.windowLength())
		for typ := range s.nodes[i].byType {
			w.turnTo(row.ForType(p.types[typ].ID))
			w.nodeForType(&s.nodes[i], typ)
		}
	}
	for _, h := range s.features {
		if h.figures != nil {
			h.figures(w)
		}
	}
	return w
}

func (w *sheet) entities(t *typeTally, stays stats.Counts) {
	w.count(result.Created, t.created)
	w.count(result.Exited, t.served+t.lost)
	w.count(result.Lost, t.lost)
	w.count(result.Copied, t.copied)
	w.count(result.Merged, t.merged)
	w.count(result.PresentAtEnd, int64(t.present))
	w.rate(result.Throughput, t.served)
	w.meanTime(result.TimeInSystem, t.stayed, t.served)
	w.time(result.TimeInSystemP50, stays.Percentile(50, t.served))
	w.time(result.TimeInSystemP90, stays.Percentile(90, t.served))
	w.time(result.TimeInSystemP95, stays.Percentile(95, t.served))
	w.meanTime(result.Wait, t.waited, t.served)
	w.average(result.Population, t.area.total)
}

func (w *sheet) node(n *node, waits stats.Counts, span kernel.Time) {
	w.count(result.Entered, n.entered())
	w.count(result.Left, n.left)
	if n.Kind == model.Exit {
		w.rate(result.Throughput, n.left)
		w.meanTime(result.TimeInSystem, n.stayed, n.left)
	}
	if trait.Of(n.Kind).Keeps {
		w.visits(n, waits)
	}
	if n.station {
		w.shares(n, n.placesOver(span))
	}
	if n.capacity != unlimited {
		w.charge(n.Cost, n.placesOver(span).available)
	}
	for _, h := range n.features {
		if h.figures != nil {
			h.figures(w)
		}
	}
}

func (w *sheet) nodeForType(n *node, typ int) {
	t := &n.byType[typ]
	if w.count(result.Left, t.left); trait.Of(n.Kind).Keeps {
		w.meanTime(result.Stay, t.stayed, t.left)
		w.meanTime(result.Wait, t.waited, t.left)
	}
	for _, h := range n.features {
		if h.typeFigures != nil {
			h.typeFigures(w, typ)
		}
	}
}

func (w *sheet) visits(n *node, waits stats.Counts) {
	w.meanTime(result.Stay, n.stayed, n.left)
	w.meanTime(result.Wait, n.waited, n.left)
	longest := float64(n.longestWait)
	if n.left == 0 {
		longest = math.NaN()
	}
	w.time(result.WaitP50, min(longest, waits.Percentile(50, n.left)))
	w.time(result.WaitP90, min(longest, waits.Percentile(90, n.left)))
	w.time(result.WaitP95, min(longest, waits.Percentile(95, n.left)))
	w.time(result.WaitMax, longest)
	w.average(result.Population, n.insideArea.total)
	w.count(result.PopulationMax, int64(n.most))
	w.count(result.PresentAtEnd, int64(n.inside))
	w.count(result.Overflowed, n.overflowed)
	w.count(result.Reneged, n.reneged)
}

// shares divides a station's place-time. What nobody has taken is idle.
func (w *sheet) shares(n *node, a placeAreas) {
	for _, m := range result.PlaceShares {
		w.put(m, stats.Quotient(0, a.available))
	}
	idle := a.available
	take := func(m result.Measure, area float64) {
		w.addShare(m, stats.Quotient(area, a.available))
		idle -= area
	}
	take(result.Utilization, n.busyArea())
	take(result.Blocked, a.blocked)
	take(result.Reserved, a.reserved)
	for _, u := range n.uses {
		take(u.share, u.area)
	}
	take(result.Idle, max(0, idle))
}
