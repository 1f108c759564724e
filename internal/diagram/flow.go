package diagram

import (
	"cmp"
	"slices"

	"sluice/engine/model"
)

// flow orders the nodes of a graph into columns, in the direction of their
// links, and rows. Each is known by a number, and may stand for a group.
type flow struct {
	admits       []bool // entities come from it
	next, before [][]int
	order        []int // every link leads to a later node, except those that close loops
	column, row  []int
	visit        []int // when a walk along the links first met each node, from 1
}

func newFlow(admits []bool, links []link) *flow {
	n := len(admits)
	f := &flow{
		admits: admits, next: make([][]int, n), before: make([][]int, n),
		column: make([]int, n), row: make([]int, n), visit: make([]int, n),
	}
	for _, ordinary := range []bool{true, false} { // so that the ordinary way goes straight on
		for _, k := range links {
			if k.from != k.to && (k.role == model.Ordinary) == ordinary {
				f.next[k.from], f.before[k.to] = append(f.next[k.from], k.to), append(f.before[k.to], k.from)
			}
		}
	}
	f.sortByLinks()
	f.assignColumns()
	return f
}

func (f *flow) sortByLinks() {
	visits := 0
	var walk func(node int)
	walk = func(node int) {
		if f.visit[node] > 0 {
			return
		}
		visits++
		f.visit[node] = visits
		for _, next := range f.next[node] {
			walk(next)
		}
		f.order = append(f.order, node)
	}
	for _, sourcesOnly := range []bool{true, false} {
		for node := range f.admits {
			if !sourcesOnly || f.before[node] == nil {
				walk(node)
			}
		}
	}
	slices.Reverse(f.order)
}

func (f *flow) assignColumns() {
	done := make([]bool, len(f.admits))
	for _, node := range f.order {
		done[node] = true
		for _, next := range f.next[node] {
			if !done[next] {
				f.column[next] = max(f.column[next], f.column[node]+1)
			}
		}
	}
	// Those who join late start late.
	for _, node := range slices.Backward(f.order) {
		if f.admits[node] && f.next[node] != nil {
			first := slices.MinFunc(f.next[node], func(a, b int) int { return f.column[a] - f.column[b] })
			f.column[node] = max(f.column[node], f.column[first]-1)
		}
	}
}

// components lists each set of linked nodes as its columns, top to bottom.
func (f *flow) components() [][][]int {
	var components [][][]int
	seen := make([]bool, len(f.admits))
	for start := range f.admits {
		if seen[start] {
			continue
		}
		var columns [][]int
		seen[start] = true
		for pending := []int{start}; len(pending) > 0; pending = pending[1:] {
			node := pending[0]
			for len(columns) <= f.column[node] {
				columns = append(columns, nil)
			}
			columns[f.column[node]] = append(columns[f.column[node]], node)
			for _, other := range slices.Concat(f.next[node], f.before[node]) {
				if !seen[other] {
					seen[other], pending = true, append(pending, other)
				}
			}
		}
		columns = slices.DeleteFunc(columns, func(column []int) bool { return column == nil })
		f.assignRows(columns)
		components = append(components, columns)
	}
	return components
}

// assignRows keeps each node level with the highest that feeds it from the
// column before, or else puts it in the next free row.
func (f *flow) assignRows(columns [][]int) {
	for _, column := range columns {
		for _, node := range column {
			f.row[node] = len(f.admits)
			for _, feeder := range f.before[node] {
				if f.column[feeder] == f.column[node]-1 {
					f.row[node] = min(f.row[node], f.row[feeder])
				}
			}
		}
		slices.SortFunc(column, func(a, b int) int { return cmp.Or(f.row[a]-f.row[b], f.visit[a]-f.visit[b]) })
		free := 0
		for _, node := range column {
			if f.row[node] == len(f.admits) || f.row[node] < free {
				f.row[node] = free
			}
			free = f.row[node] + 1
		}
	}
}
