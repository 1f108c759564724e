package diagram

import (
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
)

// The widths of a link that nobody takes, and of the busiest.
const (
	thinnestLink = 1.0
	thickestLink = 6.0
)

// widthOf is that of the link at this position in the model.
func (d *drawing) widthOf(link int) float64 {
	if d.Flows && d.Result != nil && d.widths == nil {
		d.widths = traffic(d.Layout.model, d.Result)
		most := slices.Max(append(d.widths, 1e-9))
		for i, flow := range d.widths {
			d.widths[i] = thinnestLink + (thickestLink-thinnestLink)*flow/most
		}
	}
	if !within(d.widths, link) {
		return linkWidth
	}
	return d.widths[link] * max(1, 0.8*d.pixel) // From far out they must still differ.
}

// traffic is how many took each link. A result counts only at nodes, so the links
// are scaled in turn to what left each and to what came to each. That finds the
// true numbers, unless several senders feed the same several receivers.
func traffic(m *model.Model, r *result.Result) []float64 {
	count := func(id string, measure result.Measure) float64 {
		if mean := r.Nodes[id].Mean(measure); !math.IsNaN(mean) {
			return mean
		}
		return 0
	}
	type outlet struct {
		node string
		by   result.Measure
	}
	flows := slices.Repeat([]float64{1}, len(m.Links))
	senders, receivers := map[outlet][]int{}, map[string][]int{}
	for i, k := range m.Links {
		from := outlet{k.From, result.Left}
		switch k.Role {
		case model.Overflow:
			from.by = result.Overflowed
		case model.Renege:
			from.by = result.Reneged
		}
		senders[from], receivers[k.To] = append(senders[from], i), append(receivers[k.To], i)
	}
	type total struct {
		links []int
		count float64
	}
	var totals []total // Those of one side share no link, so their order changes nothing.
	for id, links := range receivers {
		totals = append(totals, total{links, count(id, result.Entered) + count(id, result.Overflowed)})
	}
	for from, links := range senders {
		left := count(from.node, from.by)
		if from.by == result.Left {
			left = max(0, left-count(from.node, result.Reneged))
		}
		totals = append(totals, total{links, left})
	}
	const rounds = 40
	for range rounds {
		for _, t := range totals {
			sum := 0.0
			for _, i := range t.links {
				sum += flows[i]
			}
			for _, i := range t.links {
				flows[i] *= t.count / max(sum, 1e-12)
			}
		}
	}
	return flows
}
