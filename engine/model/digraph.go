package model

import "slices"

// digraph lists the successors of each vertex. A model has a vertex for each
// type in each node, up to millions, so it is dense and has no maps.
type digraph [][]int32

func (g digraph) add(from, to int) { g[from] = append(g[from], int32(to)) }

// components gives the strongly connected components by Tarjan's algorithm.
// Every edge stays within one, or leads to an earlier one.
func (g digraph) components() [][]int {
	var (
		found   [][]int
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
			members := slices.Clone(stack[base:])
			for _, member := range members {
				low[member] = len(g) + 1
			}
			found, stack = append(found, members), stack[:base]
		}
	}
	for v := range g {
		if low[v] == 0 {
			visit(v)
		}
	}
	return found
}

// loops gives the components of more than one vertex.
func (g digraph) loops() [][]int {
	return slices.DeleteFunc(g.components(), func(members []int) bool { return len(members) == 1 })
}
