package summary

import (
	"slices"

	"sluice/engine/internal/outcome"
	"sluice/engine/internal/stats"
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
	"sluice/internal/trait"
)

// longestProfile is the most slices that are charted.
const longestProfile = 1024

// profile gathers the tracks of several replications.
type profile struct {
	owners *outcome.Owners
	padded bool // replications end at different times, after which they count as empty
	step   kernel.Time
	tracks int
	slices []sliceReadings

	nodes, sources, charted []outcome.Owner
}

func newProfile(owners *outcome.Owners, padded bool) profile {
	p := profile{owners: owners, padded: padded}
	for _, row := range owners.In(figure.Nodes) {
		if p.nodes = append(p.nodes, row.Owner); row.Node.Kind == model.Arrivals {
			p.sources = append(p.sources, row.Owner)
		}
		if row.Node.Kind == model.Arrivals || trait.Of(row.Node.Kind).Keeps {
			p.charted = append(p.charted, row.Owner)
		}
	}
	for _, row := range slices.Concat(owners.In(figure.Resources), owners.In(figure.Variables)) {
		p.charted = append(p.charted, row.Owner)
	}
	return p
}

type sliceReadings struct {
	system readings
	owners []readings // by Owner
}

type readings struct{ arrivals, population, wait, busy, capacity stats.Ratio }

// add takes a track, or nil. The first sets the step: a later one has the same,
// or one that differs by a power of two.
func (p *profile) add(t *outcome.Track) {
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
			p.slices = append(p.slices, sliceReadings{owners: make([]readings, p.owners.Tracked())})
		}
		p.addSlice(&p.slices[at], t.Slices[at/parts], t.Step)
	}
}

func (p *profile) addSlice(all *sliceReadings, slice outcome.Slice, step kernel.Time) {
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
	for _, owner := range p.charted {
		all.owners[owner].add(&slice.Owners[owner], scale, span, covered)
	}
	var system outcome.Totals
	for _, owner := range p.nodes {
		system.Inside += slice.Owners[owner].Inside
	}
	for _, owner := range p.sources {
		system.Entered += slice.Owners[owner].Entered
	}
	all.system.add(&system, scale, span, covered)
}

func (r *readings) add(t *outcome.Totals, scale, span, covered float64) {
	const unit = float64(kernel.Unit)
	r.arrivals.Add(t.Entered*scale*unit, span)
	r.population.Add(t.Inside*scale, span)
	r.busy.Add(t.Busy*scale, span)
	r.wait.Add(t.Waited*scale/unit, t.Left*scale)
	r.capacity.Add(t.Capacity*scale, covered)
}

func (p *profile) estimate() result.Profile {
	system := p.curves(p.owners.In(figure.System)[0], true, false)
	found := result.Profile{
		Step: p.step.Units(), System: result.Curves{Arrivals: system.Arrivals, Population: system.Population},
		Nodes: map[string]result.Curves{}, Resources: map[string]result.Curves{},
	}
	for _, row := range p.owners.In(figure.Nodes) {
		switch n := row.Node; {
		case trait.Of(n.Kind).Keeps:
			found.Nodes[n.ID] = p.curves(row, true, trait.IsStation(n))
		case n.Kind == model.Arrivals:
			found.Nodes[n.ID] = result.Curves{Arrivals: p.curves(row, true, false).Arrivals}
		}
	}
	for _, row := range p.owners.In(figure.Resources) {
		c := p.curves(row, false, true)
		if row.Resource.Stock != nil {
			c.Level, c.Owed, c.Capacity, c.Busy = c.Capacity, c.Busy, nil, nil
		}
		found.Resources[row.ID] = c
	}
	for _, row := range p.owners.In(figure.Variables) {
		set(&found.Variables, row.ID, result.Curves{Level: p.curves(row, false, true).Capacity})
	}
	return found
}

func (p *profile) curves(of outcome.Row, entered, serves bool) (c result.Curves) {
	for _, all := range p.slices {
		r := all.system
		if of.Section != figure.System {
			r = all.owners[of.Owner]
		}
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
