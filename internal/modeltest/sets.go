package modeltest

import (
	"slices"

	"sluice/engine/model"
)

// mostSplits keeps the pieces few.
const mostSplits = 2

// addSets has the entities of some finished models split, and go together. Like
// addRefinements, it leaves a seed's network as it was.
func (b *builder) addSets() {
	if !b.chance(2) {
		return
	}
	g, splits, packs := b.m.Graph(), 0, false
	for _, drawn := range b.nodes {
		if n := b.m.Node(drawn.ID); n.Kind == model.Entry && splits == 0 && b.addSplit(n) {
			splits++
		}
	}
	for _, drawn := range b.stations {
		switch n := b.m.Node(drawn.ID); {
		case packs && n.Kind != model.Queue && b.chance(2):
			n.Unpack = pick(b, "true", b.ofEntity("mod(number, 2)", "items > 1"), "chance(0.5)")
		case canCollect(g, b.m, n) && !b.chance(4):
			b.addCollect(n, g.In(n.ID), splits > 0)
			packs = packs || n.Collect.Then == model.Pack
		case splits < mostSplits && !isOnLoop(b.m, n) && b.addSplit(n):
			splits++
		}
	}
}

// ofEntity picks among formulas, of which the last reads the values that only some models have.
func (b *builder) ofEntity(texts ...model.Formula) model.Formula {
	if b.m.Attributes == nil {
		texts = texts[:len(texts)-1]
	}
	return pick(b, texts...)
}

func (b *builder) addSplit(n *model.Node) bool {
	switch {
	case (n.Kind == model.Process || n.Kind == model.Bag) && b.chance(2):
		b.set(n.ID+".split", string(b.ofEntity("2", "3", "integer(1, 3)", "min(items, 3)")))
	case len(b.linksFrom(n, model.Ordinary)) > 1 && n.Patience == nil && n.Routing != model.ByRoute && b.chance(2):
		n.Routing = model.ToAll
	}
	return n.Splits()
}

// isOnLoop reports whether an entity can come back to a node. Pieces that did would multiply without end.
func isOnLoop(m *model.Model, n *model.Node) bool {
	reached := []string{n.ID}
	for i := 0; i < len(reached); i++ {
		for _, l := range m.Links {
			switch {
			case l.From != reached[i]:
			case l.To == n.ID:
				return true
			case !slices.Contains(reached, l.To):
				reached = append(reached, l.To)
			}
		}
	}
	return false
}

func canCollect(g *model.Graph, m *model.Model, n *model.Node) bool {
	hasNoLine := func(link int) bool {
		return m.Links[link].Role != model.Ordinary || !g.Node(m.Links[link].From).Kind.Has("capacity")
	}
	return n.Kind != model.Queue && !n.Hold && len(g.OutWith(n.ID, model.Overflow)) == 0 && !slices.ContainsFunc(g.In(n.ID), hasNoLine)
}

func (b *builder) addCollect(n *model.Node, in []int, followsSplit bool) {
	if followsSplit && b.chance(2) {
		n.Collect = &model.Collect{Rule: model.Rejoin}
		return
	}
	n.Collect = &model.Collect{Rule: model.Assemble, Then: pick(b, "", model.Pack, model.Pack, model.Apart, model.Merge)}
	if b.chance(3) {
		n.Collect.By = b.ofEntity("type", "mod(number, 2)", "integer(1, 2)", "items")
	}
	if b.chance(4) {
		b.set(n.ID+".time", "0.25 + size / 4")
	}
	if len(in) == 1 {
		n.Collect.Rule, n.Collect.Min, n.Collect.After = model.Batch, pick(b, nil, nil, new(1), new(2)), pick(b, nil, new(0.0), new(2.5))
		b.set(n.ID+".collect.size", b.quantity())
		return
	}
	b.m.Links[in[0]].Take = pick(b, nil, &model.Quantity{Count: 2})
	for _, i := range in[1:] {
		l := &b.m.Links[i]
		if l.Min = pick(b, nil, new(0), new(1)); b.chance(2) {
			b.set(l.From+".to."+l.To+".take", b.quantity())
		}
	}
}

func (b *builder) quantity() string {
	return string(b.ofEntity("2", "3", "unlimited", model.Formula("1 + mod(count("+pick(b, b.stations...).ID+"), 3)"), "items"))
}
