package modeltest

import (
	"fmt"
	"slices"

	"sluice/engine/model"
)

func (b *builder) addLayers() {
	for depth := range b.between(2, 4) {
		usual := []model.Kind{model.Queue, model.Process}[depth%2]
		var layer []*model.Node
		for range b.between(1, 3) {
			layer = append(layer, b.station(pick(b, usual, usual, model.Process, model.Bag, model.Queue)))
		}
		if depth > 0 {
			b.join(b.layers[depth-1], layer)
		}
		b.layers, b.stations = append(b.layers, layer), append(b.stations, layer...)
	}
	for range b.between(1, 2) {
		b.exits = append(b.exits, b.add(model.Exit))
	}
	b.join(b.layers[len(b.layers)-1], b.exits)
}

// join gives every sender a link out and every receiver a link in.
func (b *builder) join(senders, receivers []*model.Node) {
	for i, from := range senders {
		for j, to := range receivers {
			if i%len(receivers) == j || j%len(senders) == i || b.chance(2) {
				b.link(from, to, model.Ordinary)
			}
		}
	}
}

func (b *builder) addSources() {
	var sources, entries []*model.Node
	for range b.between(1, 2) {
		sources = append(sources, b.arrivals())
	}
	for range b.between(1, 2) {
		entries = append(entries, b.add(model.Entry))
	}
	b.join(sources, entries)
	b.join(entries, b.layers[0])
}

// addSideExits leads overflow and renege links only to later nodes that are
// always open, so that they close no loop.
func (b *builder) addSideExits() {
	open := slices.Clone(b.exits)
	for i, n := range slices.Backward(b.stations) {
		overflows := !n.Places().Unlimited && (i < len(b.layers[0]) || b.chance(6))
		if overflows {
			b.link(n, pick(b, open...), model.Overflow)
		}
		if n.Kind == model.Queue && b.chance(3) {
			n.Patience = b.time(4)
			b.link(n, pick(b, open...), model.Renege)
		}
		if overflows || n.Places().Unlimited {
			open = append(open, n)
		}
	}
}

// addLoop sends some back from the last layer. The rotation lets the others out.
func (b *builder) addLoop() {
	last := len(b.layers) - 1
	if n := pick(b, b.layers[last]...); n.Kind != model.Queue && b.chance(2) {
		n.Routing = model.Rotate
		b.link(n, pick(b, b.layers[b.between(0, last-1)]...), model.Ordinary)
	}
}

func (b *builder) addRouting() {
	types := b.m.EntityTypes()
	for _, n := range b.nodes {
		links := b.linksFrom(n, model.Ordinary)
		if n.Routing != "" || len(links) < 2 {
			continue
		}
		n.Routing = pick(b, firstRoutings...)
		byType := b.chance(3)
		for i, l := range links {
			own := []string{pick(b, types...).ID}
			for k := i; k < len(types); k += len(links) { // Every type gets some link.
				own = append(own, types[k].ID)
			}
			b.route(l, n.Routing == model.ByTable, byType, own)
			if b.chance(8) {
				l.Become = pick(b, types...).ID
			}
		}
	}
}

func (b *builder) route(l *model.Link, weighted, byType bool, own []string) {
	switch {
	case weighted && byType:
		l.Weight = &model.Weight{ByType: map[string]float64{}}
		for _, id := range own {
			l.Weight.ByType[id] = b.number(2)
		}
	case weighted:
		l.Weight = &model.Weight{All: b.number(2)}
	case byType:
		l.Only = slices.Compact(slices.Sorted(slices.Values(own)))
	}
}

func (b *builder) addResources() {
	for k := range b.between(0, 2) {
		most := b.between(1, 4)
		r := model.Resource{ID: fmt.Sprintf("staff%d", k+1), Label: b.label(), Units: b.shifts(most), Cost: b.cost()}
		if b.chance(2) {
			r.Discipline, r.Preempt = model.ByPriority, b.chance(2)
		}
		b.m.Resources = append(b.m.Resources, r)
		for i, n := range b.stations {
			if n.Kind != model.Process || b.chance(3) {
				continue
			}
			need := model.Need{Resource: r.ID, Units: b.between(1, most)}
			if b.chance(5) {
				need.Until = pick(b, slices.Concat(b.stations[i:], b.exits)...).ID
			}
			n.Needs = append(n.Needs, need)
		}
	}
}

func (b *builder) addHolding() {
	for _, bag := range b.stations {
		if bag.Kind == model.Bag && b.chance(2) {
			bag.Hold, bag.Time = true, pick(b, bag.Time, nil)
			pick(b, b.nodes...).Wakes = &model.Wakes{Bag: bag.ID, Count: pick(b, nil, new(1), new(3))}
		}
	}
}

func (b *builder) addPaths() {
	for i, l := range b.m.Links {
		fromArrivals := slices.ContainsFunc(b.nodes, func(n *model.Node) bool { return n.ID == l.From && n.Kind == model.Arrivals })
		if fromArrivals || !b.chance(8) {
			continue
		}
		for range b.between(1, 2) {
			path := b.add(model.Path)
			if b.chance(3) {
				path.Length, path.Speed = new(b.number(2)), new(4.0)
			} else {
				path.Time = b.time(0.5)
			}
			b.m.Links = append(b.m.Links, model.Link{From: path.ID, To: b.m.Links[i].To})
			b.m.Links[i].To = path.ID
		}
	}
}
