package flow

import (
	"math"

	"sluice/engine/internal/outcome"
	"sluice/engine/internal/stats"
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
	"sluice/internal/formula"
)

// A measure is a stopwatch that each entity carries. It only watches.

type measurePlan struct {
	*model.Measure
	from, to []int
	value    *live // nil for the time
}

func (c compiler) measures() []measurePlan {
	plans := make([]measurePlan, len(c.Model.Measures))
	for i := range plans {
		m := &c.Model.Measures[i]
		p := measurePlan{Measure: m, value: c.live(m.Value, inItem("measure", m.ID, "value"))}
		for _, n := range c.nodesWith(func(n *model.Node) bool { return n.ID == m.From || m.From == "" && n.Kind == model.Arrivals }) {
			p.from = append(p.from, n.index)
		}
		for _, id := range m.To {
			p.to = append(p.to, c.nodeAt[id])
		}
		plans[i] = p
	}
	return plans
}

func compileMeasures(c compiler) builder {
	plans := c.measures()
	if len(plans) == 0 {
		return nil
	}
	return func(s *Sim) {
		for i, row := range s.plan.Owners.In(figure.Measured) {
			m := &measure{measurePlan: &plans[i], sim: s, row: row, byType: make([]recorded, len(s.types))}
			for _, n := range m.from {
				s.nodes[n].add(nodeHooks{enter: m.start})
			}
			for _, n := range m.to {
				s.nodes[n].add(nodeHooks{beginStay: m.stop, carriedOut: m.stop})
			}
			s.add(runHooks{retire: m.forget, imitate: m.imitate, reset: m.reset, figures: m.figures, outcome: m.leaveBands})
		}
	}
}

type measure struct {
	*measurePlan
	sim     *Sim
	row     outcome.Row
	watches perEntity[stopwatch]
	byType  []recorded
}

type stopwatch struct {
	running bool
	since   kernel.Time
}

type recorded struct {
	stats.Sample
	within int64 // the target
}

func (m *measure) start(e *entity) {
	if w := m.watches.of(e); !w.running {
		*w = stopwatch{true, m.sim.Now()}
	}
}

func (m *measure) stop(e *entity) {
	w := m.watches.of(e)
	if !w.running {
		return
	}
	w.running = false
	value := (m.sim.Now() - w.since).Units()
	if m.value != nil {
		value = formula.Tidy(m.sim.value(m.value, e))
	}
	r := &m.byType[e.typ]
	if r.Add(value); m.Target != nil && value <= *m.Target {
		r.within++
	}
}

func (m *measure) forget(e *entity)          { m.watches.of(e).running = false }
func (m *measure) imitate(piece, of *entity) { *m.watches.of(piece) = *m.watches.of(of) }
func (m *measure) reset()                    { clear(m.byType) }

func (m *measure) all() (all recorded) {
	for i := range m.byType {
		all.Merge(&m.byType[i].Sample)
		all.within += m.byType[i].within
	}
	return all
}

func (m *measure) figures(w *sheet) {
	w.turnTo(m.row)
	m.put(w, new(m.all()))
	for i, t := range m.sim.plan.types {
		w.turnTo(m.row.ForType(t.ID))
		m.put(w, &m.byType[i])
	}
}

func (m *measure) put(w *sheet, r *recorded) {
	bands, lowest, highest := r.Bands(), r.Lowest, r.Highest
	if r.Count == 0 {
		lowest, highest = math.NaN(), math.NaN()
	}
	percentile := func(percent int64) float64 {
		value := bands.Percentile(percent)
		if !r.Fractions { // The middle of a bin: 3.02 items would look wrong.
			value = math.Trunc(value)
		}
		return max(lowest, min(highest, value))
	}
	w.count(result.Counted, r.Count)
	w.put(result.Average, stats.Quotient(r.Sum, float64(r.Count)))
	w.put(result.P50, percentile(50))
	w.put(result.P90, percentile(90))
	w.put(result.P95, percentile(95))
	w.put(result.Lowest, lowest)
	w.put(result.Highest, highest)
	if m.Target != nil {
		w.put(result.WithinTarget, stats.Quotient(float64(r.within), float64(r.Count)))
	}
}

func (m *measure) leaveBands(o *outcome.Outcome) {
	o.Measures = append(o.Measures, new(m.all()).Bands())
}
