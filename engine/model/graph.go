package model

// Graph is an index of a model's nodes and links, for questions about how they
// fit together. It tolerates any model, valid or not, and is out of date once
// the model's nodes or links change.
type Graph struct {
	model   *Model
	nodes   map[string]*Node
	out, in map[string][]int
}

// Graph indexes the model as it is now. Links to missing nodes are left out.
func (m *Model) Graph() *Graph {
	g := &Graph{model: m, nodes: make(map[string]*Node, len(m.Nodes)), out: map[string][]int{}, in: map[string][]int{}}
	for i := len(m.Nodes) - 1; i >= 0; i-- {
		g.nodes[m.Nodes[i].ID] = &m.Nodes[i]
	}
	for i, l := range m.Links {
		if g.nodes[l.From] != nil && g.nodes[l.To] != nil {
			g.out[l.From] = append(g.out[l.From], i)
			g.in[l.To] = append(g.in[l.To], i)
		}
	}
	return g
}

// Node returns the node with this id, or nil.
func (g *Graph) Node(id string) *Node { return g.nodes[id] }

// In lists the positions in [Model.Links] of all the links into a node.
func (g *Graph) In(id string) []int { return g.in[id] }

// Out lists the positions of all the links out of a node.
func (g *Graph) Out(id string) []int { return g.out[id] }

// OutWith lists the positions of the links out of a node that have this role.
func (g *Graph) OutWith(id string, role Role) []int {
	var found []int
	for _, i := range g.out[id] {
		if g.model.Links[i].Role == role {
			found = append(found, i)
		}
	}
	return found
}

// Exclusive reports whether a node closes when full: it has a capacity and no
// overflow link.
func (g *Graph) Exclusive(id string) bool {
	n := g.nodes[id]
	return n != nil && !n.Places().Unlimited && g.OutWith(id, Overflow) == nil
}

// Destination is the first node from this one on that is not a Path. It is a
// Path if the chain is broken or a ring.
func (g *Graph) Destination(id string) *Node {
	n := g.nodes[id]
	for range len(g.nodes) {
		if n == nil || n.Kind != Path || len(g.out[n.ID]) == 0 {
			break
		}
		n = g.nodes[g.model.Links[g.out[n.ID][0]].To]
	}
	return n
}

// Routing is the node's routing rule, or its default.
func (g *Graph) Routing(id string) Routing {
	n := g.nodes[id]
	switch {
	case n == nil:
		return Rotate
	case n.Routing != "":
		return n.Routing
	case n.Kind == Arrivals:
		return ByTable
	}
	for _, i := range g.out[id] {
		if l := &g.model.Links[i]; l.Role == Ordinary && l.Weight != nil {
			return ByTable
		}
	}
	return Rotate
}
