package model

import "slices"

// Graph is an index of a model's nodes and links, for questions about how they
// fit together. It tolerates any model, valid or not, and is out of date once
// the model's nodes or links change. The lists that it gives are read-only.
type Graph struct {
	model    *Model
	index    map[string]int // in Model.Nodes: the first with each id
	vertices []vertex
}

type vertex struct {
	node, destination   *Node
	in, out, ordinary   []int
	overflows, weighted bool
	conditional         bool
}

// Graph indexes the model as it is now. Links to missing nodes are left out.
func (m *Model) Graph() *Graph {
	g := &Graph{model: m, index: make(map[string]int, len(m.Nodes)), vertices: make([]vertex, len(m.Nodes))}
	for i := len(m.Nodes) - 1; i >= 0; i-- {
		g.index[m.Nodes[i].ID], g.vertices[i].node = i, &m.Nodes[i]
	}
	for i, l := range m.Links {
		if from, to := g.vertex(l.From), g.vertex(l.To); from.node != nil && to.node != nil {
			from.out, to.in = append(from.out, i), append(to.in, i)
			if l.Role == Ordinary {
				from.ordinary = append(from.ordinary, i)
			}
			from.overflows = from.overflows || l.Role == Overflow
			from.weighted = from.weighted || l.Role == Ordinary && l.Weight != nil
			from.conditional = from.conditional || l.If != "" || l.While != "" || l.Weight.isLive()
		}
	}
	for i := range g.vertices {
		g.followPaths(&g.vertices[i])
	}
	return g
}

func (g *Graph) followPaths(v *vertex) *Node {
	if v.destination == nil {
		v.destination = v.node // This also ends the walk round a ring.
		if v.node.Kind == Path && len(v.out) > 0 {
			v.destination = g.followPaths(g.vertex(g.model.Links[v.out[0]].To))
		}
	}
	return v.destination
}

// nowhere stands for any node that does not exist. It is read-only.
var nowhere vertex

func (g *Graph) vertex(id string) *vertex {
	if i, ok := g.index[id]; ok {
		return &g.vertices[i]
	}
	return &nowhere
}

// Node returns the node with this id, or nil.
func (g *Graph) Node(id string) *Node { return g.vertex(id).node }

// In lists the positions in [Model.Links] of all the links into a node.
func (g *Graph) In(id string) []int { return g.vertex(id).in }

// Out lists the positions of all the links out of a node.
func (g *Graph) Out(id string) []int { return g.vertex(id).out }

// OutWith lists the positions of the links out of a node that have this role.
func (g *Graph) OutWith(id string, role Role) []int {
	if role == Ordinary {
		return slices.Clip(g.vertex(id).ordinary)
	}
	var found []int
	for _, i := range g.Out(id) {
		if g.model.Links[i].Role == role {
			found = append(found, i)
		}
	}
	return found
}

// Exclusive reports whether a node closes when full: it has a capacity and no
// overflow link.
func (g *Graph) Exclusive(id string) bool {
	v := g.vertex(id)
	return v.node != nil && !v.node.Places().Unlimited && !v.overflows
}

// Conditional reports whether only a run can tell which way out of a node is
// taken, or when: some link has a condition, or a weight that is worked out for each entity.
func (g *Graph) Conditional(id string) bool { return g.vertex(id).conditional }

// Destination is the first node from this one on that is not a Path. It is a
// Path if the chain is broken or a ring.
func (g *Graph) Destination(id string) *Node { return g.vertex(id).destination }

// Routing is the node's routing rule, or its default.
func (g *Graph) Routing(id string) Routing {
	switch v := g.vertex(id); {
	case v.node == nil:
		return Rotate
	case v.node.Routing != "":
		return v.node.Routing
	case v.node.Kind == Arrivals || v.weighted:
		return ByTable
	}
	return Rotate
}
