package flow

import (
	"slices"

	"sluice/engine/internal/random"
	"sluice/engine/model"
	"sluice/internal/figure"
	"sluice/internal/formula"
	"sluice/internal/trait"
)

// compiler turns a model's ids into positions.
type compiler struct {
	*Plan
	graph                      *model.Graph
	nodeAt, typeAt, resourceAt positions
	onFiles                    map[string]bool // the collecting nodes that need no offers
	conditional                bool            // only a run can tell which types come to some nodes
}

type positions map[string]int

func positionsOf[T any](items []T, id func(*T) string) positions {
	found := make(positions, len(items))
	for i := range items {
		found[id(&items[i])] = i
	}
	return found
}

// of is the position of an id, or none for an empty one.
func (ps positions) of(id string) int {
	if id == "" {
		return none
	}
	return ps[id]
}

func newCompiler(p *Plan) compiler {
	p.setsPriority = setsPriority(p.Model)
	c := compiler{
		Plan: p, graph: p.Model.Graph(),
		nodeAt:     positionsOf(p.Model.Nodes, func(n *model.Node) string { return n.ID }),
		typeAt:     positionsOf(p.types, func(t *model.Type) string { return t.ID }),
		resourceAt: positionsOf(p.Model.Resources, func(r *model.Resource) string { return r.ID }),
	}
	c.conditional = slices.ContainsFunc(p.Model.Nodes, func(n model.Node) bool { return c.graph.Conditional(n.ID) || n.Unpack != "" })
	c.onFiles = map[string]bool{}
	for i := range p.Model.Nodes {
		if n := &p.Model.Nodes[i]; c.drawsOnFiles(n) {
			c.onFiles[n.ID] = true
		}
	}
	return c
}

func (c compiler) compile() {
	m := c.Model
	c.urgency = make([]int16, len(c.types))
	for i, t := range c.types {
		for _, other := range c.types {
			if other.Priority < t.Priority {
				c.urgency[i]++
			}
		}
	}
	for i := range m.Nodes {
		c.nodes = append(c.nodes, c.node(i))
		c.costed = c.costed || m.Nodes[i].Cost != nil
	}
	for i := range m.Links {
		c.links = append(c.links, c.link(&m.Links[i]))
	}
	for i := range m.Links {
		c.followChain(i)
	}
	for _, compile := range features {
		if build := compile(c); build != nil {
			c.builders = append(c.builders, build)
		}
	}
	for _, i := range c.formulas.readNodes {
		c.nodes[i].isRead = true
	}
}

func (c compiler) nodesWith(has func(*model.Node) bool) (found []*nodePlan) {
	for i := range c.nodes {
		if has(c.nodes[i].Node) {
			found = append(found, &c.nodes[i])
		}
	}
	return found
}

func (c compiler) node(index int) nodePlan {
	n := &c.Model.Nodes[index]
	p := nodePlan{
		Node: n, index: index, owner: c.Owners.In(figure.Nodes)[index].Owner, key: random.KeyOf(n.ID),
		conduct: conductOf(n), opening: openingSize(n.Places()), station: trait.IsStation(n),
		exclusive: c.graph.Exclusive(n.ID), passing: !n.IsForwardExclusive(),
		pull: pulls[n.Pull], lifo: n.Discipline == model.LIFO, urgent: n.Discipline == model.ByPriority,
		out:      c.graph.OutWith(n.ID, model.Ordinary),
		overflow: c.linkWith(n, model.Overflow),
	}
	if stay := n.Stay(); stay != nil {
		at := drawnFor(n, "time", forTimes)
		at.reads = formula.InStay
		p.stay = c.time(stay, at)
	}
	p.sifted, p.drawsOnFiles = c.isSifted(&p), c.onFiles[n.ID]
	if len(p.out) > 1 {
		c.planRouting(&p)
	}
	if n.Kind == model.Arrivals {
		p.source, c.lastSource = c.source(n), index
	}
	return p
}

func conductOf(n *model.Node) conduct {
	switch {
	case n.Kind == model.Exit:
		return exits
	case n.Stay() != nil || n.Kind == model.Path || trait.Of(n.Kind).Serves:
		return stays
	}
	return passes
}

func (c compiler) linkWith(n *model.Node, role model.Role) int {
	if found := c.graph.OutWith(n.ID, role); len(found) > 0 {
		return found[0]
	}
	return none
}

func (c compiler) planRouting(p *nodePlan) {
	links := c.Model.Links
	p.routing = routings[c.graph.Routing(p.ID)]
	p.perPlace = p.Routing == model.LeastBusy
	p.selective = p.routing == byTable || slices.ContainsFunc(p.out, func(i int) bool { return links[i].Only != nil })
	if p.routing != byTable {
		return
	}
	for _, t := range c.types {
		weights := make([]float64, len(p.out))
		for at, i := range p.out {
			if links[i].Admits(t.ID) {
				weights[at] = links[i].WeightFor(t.ID)
			}
		}
		if slices.Max(weights) == 0 { // The type accepts only one link, or never comes here.
			weights[max(0, slices.IndexFunc(p.out, func(i int) bool { return links[i].Admits(t.ID) }))] = 1
		}
		p.tables = append(p.tables, random.NewChoice(weights))
	}
}

func (c compiler) link(l *model.Link) linkPlan {
	p := linkPlan{from: c.nodeAt[l.From], to: c.nodeAt[l.To]}
	if c.nodes[p.to].Kind == model.Path {
		p.travel++
	}
	if c.nodes[p.from].Kind == model.Path {
		p.travel--
	}
	if l.Only != nil {
		for _, t := range c.types {
			p.admits = append(p.admits, l.Admits(t.ID))
		}
	}
	return p
}

// followChain completes the links of the chain of Paths, perhaps of none, that
// ends with this one. A destination ranks its feeders by their last links.
func (c compiler) followChain(last int) {
	dest := &c.nodes[c.links[last].to]
	if dest.Kind == model.Path {
		return
	}
	first := last
	c.links[first].dest = dest.index
	for c.nodes[c.links[first].from].Kind == model.Path {
		first = c.graph.In(c.Model.Links[first].From)[0]
		c.links[first].dest, dest.reservable = dest.index, true
	}
	if c.Model.Links[first].Role == model.Ordinary {
		dest.feeders = append(dest.feeders, first)
	} else {
		c.links[first].loses = dest.Kind == model.Exit
	}
}
