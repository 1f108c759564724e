package summary

import (
	"sluice/engine/internal/flow"
	"sluice/engine/internal/stats"
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
)

// longestProfile is the most slices that are charted.
const longestProfile = 1024

// profile gathers the tracks of several replications.
type profile struct {
	plan   *flow.Plan
	padded bool // replications end at different times, after which they count as empty
	step   kernel.Time
	tracks int
	slices [][]readings // by slice, then by owner, with the system last
}

type readings struct{ arrivals, population, wait, busy, capacity stats.Ratio }

// add takes a track, or nil. The first sets the step: a later one has the same,
// or one that differs by a power of two.
func (p *profile) add(t *flow.Track) {
	if t == nil || len(t.Slices) == 0 {
		return
	}
	if p.tracks++; p.tracks == 1 {
		p.step = t.Step
	}
	if t.Step < p.step {
		t = t.Coarser(int(p.step / t.Step))
	}
	parts := int(min(t.Step/p.step, longestProfile))
	for at := range min(len(t.Slices)*parts, longestProfile) {
		if at == len(p.slices) {
			p.slices = append(p.slices, make([]readings, p.plan.Owners()+1))
		}
		p.addSlice(p.slices[at], t.Slices[at/parts], t.Step)
	}
}

func (p *profile) addSlice(all []readings, slice flow.Slice, step kernel.Time) {
	if slice.Span == 0 {
		return
	}
	// Every track gives a slice the same weight, whatever its own step.
	scale := float64(p.step) / float64(step)
	covered := float64(slice.Span) * scale
	span := covered
	if p.padded {
		span = float64(p.step)
	}
	var system flow.Totals
	nodes := p.plan.Model.Nodes
	for owner, t := range slice.Owners {
		if owner < len(nodes) {
			system.Inside += t.Inside
			if nodes[owner].Kind == model.Arrivals {
				system.Entered += t.Entered
			}
		}
		all[owner].add(t, scale, span, covered)
	}
	all[len(all)-1].add(system, scale, span, covered)
}

func (r *readings) add(t flow.Totals, scale, span, covered float64) {
	const unit = float64(kernel.Unit)
	r.arrivals.Add(t.Entered*scale*unit, span)
	r.population.Add(t.Inside*scale, span)
	r.busy.Add(t.Busy*scale, span)
	r.wait.Add(t.Waited*scale/unit, t.Left*scale)
	r.capacity.Add(t.Capacity*scale, covered)
}

func (p *profile) estimate() result.Profile {
	m := p.plan.Model
	system := p.curves(p.plan.Owners(), true, false)
	found := result.Profile{
		Step: p.step.Units(), System: result.Curves{Arrivals: system.Arrivals, Population: system.Population},
		Nodes: map[string]result.Curves{}, Resources: map[string]result.Curves{},
	}
	for i := range m.Nodes {
		switch n := &m.Nodes[i]; {
		case flow.Keeps(n.Kind):
			found.Nodes[n.ID] = p.curves(i, true, flow.Serves(n))
		case n.Kind == model.Arrivals:
			found.Nodes[n.ID] = result.Curves{Arrivals: p.curves(i, true, false).Arrivals}
		}
	}
	for i, r := range m.Resources {
		found.Resources[r.ID] = p.curves(len(m.Nodes)+i, false, true)
	}
	return found
}

func (p *profile) curves(owner int, entered, serves bool) (c result.Curves) {
	for _, all := range p.slices {
		r := all[owner]
		for p.padded && r.arrivals.Count() < p.tracks {
			for _, ratio := range []*stats.Ratio{&r.arrivals, &r.population, &r.busy} {
				ratio.Add(0, float64(p.step))
			}
		}
		c.Population, c.Wait = append(c.Population, r.population.Estimate()), append(c.Wait, r.wait.Estimate())
		if entered {
			c.Arrivals = append(c.Arrivals, r.arrivals.Estimate())
		}
		if serves {
			c.Busy, c.Capacity = append(c.Busy, r.busy.Estimate()), append(c.Capacity, r.capacity.Estimate())
		}
	}
	return c
}
