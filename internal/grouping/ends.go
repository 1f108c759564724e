package grouping

import (
	"slices"

	"sluice/engine/model"
)

// Ends finds where entities come into some nodes, and where they go on from. Those are
// the nodes with ordinary links from and to the outside or, failing that, those that lack one.
func Ends(m *model.Model, nodes []string) (ins, outs []string) {
	graph, inside := m.Graph(), make(map[string]bool, len(nodes))
	for _, id := range nodes {
		inside[id] = true
	}
	those := func(fits func(n *model.Node) bool) []string {
		return slices.DeleteFunc(slices.Clone(nodes), func(id string) bool { return graph.Node(id) == nil || !fits(graph.Node(id)) })
	}
	crosses := func(i int) bool {
		l := &m.Links[i]
		return l.Role == model.Ordinary && inside[l.From] != inside[l.To]
	}
	isUnfed := func(n *model.Node) bool { return graph.In(n.ID) == nil }
	isSource := func(n *model.Node) bool { return n.Kind == model.Arrivals }

	if ins = those(func(n *model.Node) bool { return slices.ContainsFunc(graph.In(n.ID), crosses) }); len(ins) == 0 {
		ins = those(func(n *model.Node) bool { return isUnfed(n) && !isSource(n) })
	}
	if len(ins) == 0 && len(those(isSource)) == 0 { // A loop, as for rework, begins at its first node.
		ins = slices.Clone(nodes[:min(1, len(nodes))])
	}
	if outs = those(func(n *model.Node) bool { return slices.ContainsFunc(graph.Out(n.ID), crosses) }); len(outs) == 0 {
		outs = those(func(n *model.Node) bool { return n.Kind != model.Exit && graph.OutWith(n.ID, model.Ordinary) == nil })
	}
	return ins, outs
}
