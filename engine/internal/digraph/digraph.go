// Package digraph finds the loops in a directed graph.
package digraph

import "slices"

// Graph lists the successors of each vertex. A model has a vertex for each
// type in each node, up to millions, so it is dense and has no maps.
type Graph [][]int32

// Add adds an edge.
func (g Graph) Add(from, to int) { g[from] = append(g[from], int32(to)) }

// Components gives the strongly connected components by Tarjan's algorithm.
// Every edge stays within one, or leads to an earlier one.
func (g Graph) Components() [][]int {
	var all [][]int
	g.EachComponent(func(members []int) { all = append(all, slices.Clone(members)) })
	return all
}

// EachComponent keeps no list of them. The members are good only for the call.
func (g Graph) EachComponent(found func(members []int)) {
	var (
		stack   []int
		visited int
		low     = make([]int, len(g)) // 0 until visited; past every number once in a component
		visit   func(v int)
	)
	visit = func(v int) {
		visited++
		own, base := visited, len(stack)
		low[v], stack = own, append(stack, v)
		for _, next := range g[v] {
			if low[next] == 0 {
				visit(int(next))
			}
			low[v] = min(low[v], low[next])
		}
		if low[v] == own {
			members := stack[base:]
			for _, member := range members {
				low[member] = len(g) + 1
			}
			found(members)
			stack = stack[:base]
		}
	}
	for v := range g {
		if low[v] == 0 {
			visit(v)
		}
	}
}

// Loops gives the components of more than one vertex.
func (g Graph) Loops() (loops [][]int) {
	g.EachComponent(func(members []int) {
		if len(members) > 1 {
			loops = append(loops, slices.Clone(members))
		}
	})
	return loops
}
