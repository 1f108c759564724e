package modeltest

import (
	"fmt"
	"slices"

	"sluice/engine/model"
)

// early lists the stations before the last layer. Whatever they decide, nobody goes round the loop for ever.
func (b *builder) early() (nodes []*model.Node) {
	for _, n := range slices.Concat(b.layers[:len(b.layers)-1]...) {
		nodes = append(nodes, b.m.Node(n.ID))
	}
	return nodes
}

// addRoutes has one station send each type its own way. Its last link is for those with no step left.
func (b *builder) addRoutes() {
	hub, g := pick(b, b.early()...), b.m.Graph()
	links := b.linksFrom(hub, model.Ordinary)
	if len(links) < 2 || b.m.Types == nil || !b.chance(2) {
		return
	}
	hub.Routing = model.ByRoute
	for _, l := range links {
		l.Only, l.Weight, l.Become = nil, nil, ""
	}
	for i := range b.m.Types {
		var steps []model.RouteStep
		for range b.between(1, 2) {
			station := g.Destination(pick(b, links[:len(links)-1]...).To)
			steps = append(steps, model.RouteStep{To: station.ID, Time: b.plainTime(1.5)})
			if len(g.In(station.ID)) == 1 && station.Time != nil && b.chance(2) {
				b.set(station.ID+".time", pick(b, "step", "step() + 0.25"))
			}
		}
		b.m.Types[i].Route = &steps
	}
}

// steadyCondition is one that can be waited on.
func (b *builder) steadyCondition() model.Formula {
	node := pick(b, b.stations...).ID
	texts := []string{
		"open", "tally < 3", "items <= 2 or open", "mark", fmt.Sprintf("count(%s) < %d", node, b.between(1, 4)),
		"count(" + node + ") > items", "free(" + node + ") > 0 and not down(" + node + ")",
	}
	if len(b.m.Resources) > 0 {
		texts = append(texts, "free("+pick(b, b.m.Resources...).ID+") >= 1")
	}
	return model.Formula(pick(b, texts...))
}

func (b *builder) condition() model.Formula {
	return pick(b, b.steadyCondition(), "chance(0.3)", "age > 2.1", "mod(number, 3) = 0")
}

func (b *builder) addConditions() {
	for _, n := range b.early() {
		b.addChoice(n)
		if b.chance(5) {
			pick(b, b.linksFrom(n, model.Ordinary)...).While = b.steadyCondition()
		}
	}
	for _, station := range b.stations {
		if b.chance(6) {
			b.sideExit(station, model.Overflow).If = b.condition()
		}
		if station.Kind == model.Queue && b.chance(5) {
			b.sideExit(station, model.Renege).While = b.steadyCondition()
		}
		if b.chance(6) {
			pick(b, b.linksFrom(station, model.Ordinary)...).Set = b.assignments()
		}
	}
}

// addChoice leaves every entity some way out.
func (b *builder) addChoice(n *model.Node) {
	links := b.linksFrom(n, model.Ordinary)
	byType := func(l *model.Link) bool { return l.Only != nil || l.Weight != nil && l.Weight.ByType != nil }
	if len(links) < 2 || n.Routing == model.ByRoute || slices.ContainsFunc(links, byType) {
		return
	}
	for _, l := range links[1:] {
		if b.chance(3) {
			l.If = b.condition()
		}
		if l.Weight != nil && b.chance(3) {
			b.set(l.From+".to."+l.To+".weight", pick(b, "pace", "items", "1 + count("+pick(b, b.stations...).ID+")"))
		}
	}
}

// sideExit is a node's link with a role, which it adds if there is none.
func (b *builder) sideExit(n *model.Node, role model.Role) *model.Link {
	if b.linksFrom(n, role) == nil {
		b.link(n, pick(b, b.exits...), role)
	}
	return b.linksFrom(n, role)[0]
}
