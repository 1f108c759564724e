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
		Number: s.number, Events: s.events, End: end,
		Values: make([]float64, 0, len(s.plan.Slots)), Nodes: s.nodeOutcomes(), Deadlocks: s.deadlocks(),
	}
	s.figuresFrom(o.Nodes, func(_ figure.Path, value float64) { o.Values = append(o.Values, value) })
	o.Charges = s.marks.causes.charges(len(o.Deadlocks) > 0)
	if r := s.marks.recorder; r != nil {
		o.Timeline, o.Cycle = r.tracks(s)
	}
	return o
}

func (s *Sim) windowLength() kernel.Time { return max(0, s.Now()-s.plan.warmup) }

func (s *Sim) nodeOutcomes() []outcome.Node {
	outcomes := make([]outcome.Node, len(s.nodes))
	for i := range s.nodes {
		n := &s.nodes[i]
		outcomes[i].Visits = n.left
		if n.insideArea > n.workingArea {
			outcomes[i].Waiting = (n.insideArea - n.workingArea) / float64(s.windowLength())
		}
		outcomes[i].Waits = n.waits.Counts()
	}
	return outcomes
}

// sheet hands on the figures of one owner after another.
type sheet struct {
	owner outcome.Row
	span  float64 // of the window
	emit  func(figure.Path, float64)
}

func (w *sheet) put(m result.Measure, value float64) {
	w.emit(w.owner.Path(m), value)
}

func (w *sheet) count(m result.Measure, n int64)        { w.put(m, float64(n)) }
func (w *sheet) average(m result.Measure, area float64) { w.put(m, stats.Quotient(area, w.span)) }
func (w *sheet) rate(m result.Measure, n int64)         { w.average(m, float64(n)*float64(kernel.Unit)) }
func (w *sheet) time(m result.Measure, ticks float64)   { w.put(m, ticks/float64(kernel.Unit)) }

func (w *sheet) meanTime(m result.Measure, sum float64, n int64) {
	w.time(m, stats.Quotient(sum, float64(n)))
}

// figuresFrom emits every figure, in an order that depends only on the Plan.
func (s *Sim) figuresFrom(waits []outcome.Node, emit func(figure.Path, float64)) {
	w := &sheet{span: float64(s.windowLength()), emit: emit}
	var all typeTally
	for i := range s.types {
		all.add(&s.types[i])
		w.owner = s.plan.Owners.In(figure.Types)[i]
		w.entities(&s.types[i])
	}
	w.owner = s.plan.Owners.In(figure.System)[0]
	w.entities(&all)
	if s.plan.costed {
		w.average(result.Cost, s.costArea())
	}
	for i := range s.nodes {
		w.owner = s.plan.Owners.In(figure.Nodes)[i]
		w.node(&s.nodes[i], waits[i].Waits, s.windowLength())
	}
	for i := range s.resources {
		w.owner = s.plan.Owners.In(figure.Resources)[i]
		usage := s.Usage(&s.resources[i].Resource)
		w.put(result.Utilization, stats.Quotient(usage.Used, usage.Available))
		w.meanTime(result.Wait, usage.Waited, usage.Grants)
		w.average(result.QueueLength, usage.Waiting)
	}
}

func (w *sheet) entities(t *typeTally) {
	w.count(result.Created, t.created)
	w.count(result.Exited, t.served+t.lost)
	w.count(result.Lost, t.lost)
	w.count(result.PresentAtEnd, int64(t.present))
	w.rate(result.Throughput, t.served)
	w.meanTime(result.TimeInSystem, t.stayed, t.served)
	w.meanTime(result.Wait, t.waited, t.served)
	w.average(result.Population, t.area)
}

func (w *sheet) node(n *node, waits stats.Counts, span kernel.Time) {
	w.count(result.Entered, n.entered())
	w.count(result.Left, n.left)
	if n.Kind == model.Exit {
		w.rate(result.Throughput, n.left)
		w.meanTime(result.TimeInSystem, n.stayed, n.left)
	}
	if !trait.Of(n.Kind).Keeps {
		return
	}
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
	w.average(result.Population, n.insideArea)
	w.count(result.PopulationMax, int64(n.most))
	w.count(result.PresentAtEnd, int64(n.inside))
	w.count(result.Overflowed, n.overflowed)
	w.count(result.Reneged, n.reneged)
	if n.Target != nil {
		w.put(result.WithinTarget, stats.Quotient(float64(n.onTarget), float64(n.left)))
	}
	if trait.IsStation(n.Node) {
		w.shares(n.placesOver(span), n.workingArea)
	}
}

func (w *sheet) shares(a placeAreas, busy float64) {
	idle := max(0, a.available-busy-a.blocked-a.reserved-a.awaiting-a.holding-a.down)
	for i, area := range [...]float64{busy, a.blocked, a.reserved, a.awaiting, a.holding, a.down, idle} {
		w.put(result.PlaceShares[i], min(1, stats.Quotient(area, a.available)))
	}
}

func (s *Sim) costArea() (area float64) {
	for i := range s.nodes {
		if n := &s.nodes[i]; n.Cost != nil && n.capacity != unlimited {
			area += *n.Cost * n.placesOver(s.windowLength()).available
		}
	}
	for i, r := range s.plan.Model.Resources {
		if r.Cost != nil {
			area += *r.Cost * s.Usage(&s.resources[i].Resource).Available
		}
	}
	return area
}
