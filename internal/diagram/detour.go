package diagram

import (
	"container/heap"
	"math"
	"slices"
)

// The steps of search allowed for one layout, for one frame of a drag, and for
// one attempt at one link.
const (
	searchEffort  = 400_000
	dragEffort    = 1_500
	attemptEffort = 20_000
)

// haste overrates the distance left, which trades the very shortest route for a
// search that heads straight for its goal.
const haste = 1.5

// detour searches for a way round everything between two ends: first nearby and
// at a comfortable distance, then further off and through narrow gaps.
func (r *router) detour(from, to end) []Point {
	start, goal := from.at.step(from.away, leastStub), to.at.step(to.away, leastStub)
	if !r.isClear([]Point{from.at, start.step(from.away, clearance)}) || !r.isClear([]Point{to.at, goal.step(to.away, clearance)}) {
		return nil
	}
	for _, attempt := range []struct{ reach, gap float64 }{{150, 2 * leastStub}, {600, leastStub}, {4 * farthest, clearance + 1}} {
		if r.effort <= 0 {
			break
		}
		g := r.latticeFor(start, goal, attempt.reach, attempt.gap)
		if way := r.search(g, g.state(start, from.away), g.state(goal, to.away)); way != nil {
			return straighten(slices.Concat([]Point{from.at}, way, []Point{to.at}))
		}
	}
	return nil
}

// lattice is the lines along which a detour may run: those beside each obstacle.
type lattice struct{ xs, ys []float64 }

func (r *router) latticeFor(start, goal Point, reach, gap float64) lattice {
	g := lattice{[]float64{start.X, goal.X}, []float64{start.Y, goal.Y}}
	for o := range r.layout.obstacles.overlapping(RectOf(start, goal).Grow(reach)) {
		beside := o.Grow(gap)
		g.xs, g.ys = append(g.xs, beside.Min.X, beside.Max.X), append(g.ys, beside.Min.Y, beside.Max.Y)
	}
	r.effort -= len(g.xs) / 16
	slices.Sort(g.xs)
	slices.Sort(g.ys)
	return lattice{slices.Compact(g.xs), slices.Compact(g.ys)}
}

// state is a crossing of the lattice and a direction of travel.
type state struct {
	x, y   int32
	dx, dy int16
}

func (g lattice) state(p, heading Point) state {
	x, _ := slices.BinarySearch(g.xs, p.X)
	y, _ := slices.BinarySearch(g.ys, p.Y)
	return state{int32(x), int32(y), int16(heading.X), int16(heading.Y)}
}

func (g lattice) point(s state) Point { return Point{g.xs[s.x], g.ys[s.y]} }

// onwards is the next crossing straight on, to the left and to the right.
func (s state) onwards() [3]state {
	towards := func(dx, dy int16) state { return state{s.x + int32(dx), s.y + int32(dy), dx, dy} }
	return [3]state{towards(s.dx, s.dy), towards(s.dy, -s.dx), towards(-s.dy, s.dx)}
}

// search is A*. The goal's direction is the one in which it may not be reached:
// out of its node.
func (r *router) search(g lattice, start, goal state) []Point {
	open, cameFrom := &frontier{{state: start, previous: start}}, map[state]state{}
	for open.Len() > 0 && len(cameFrom) < attemptEffort && r.effort > 0 {
		here := heap.Pop(open).(candidate)
		if _, done := cameFrom[here.state]; done {
			continue
		}
		cameFrom[here.state] = here.previous
		r.effort--
		if here.x == goal.x && here.y == goal.y && here.state != goal {
			return g.wayTo(here.state, cameFrom)
		}
		for turn, next := range here.onwards() {
			if _, done := cameFrom[next]; done || !within(g.xs, int(next.x)) || !within(g.ys, int(next.y)) {
				continue
			}
			p, q := g.point(here.state), g.point(next)
			cost := here.cost + p.distance(q) + r.penalty(RectOf(p, q)) + float64(min(turn, 1))*bendCost
			if !math.IsInf(cost, 1) {
				heap.Push(open, candidate{next, here.state, cost, cost + haste*q.distance(g.point(goal))})
			}
		}
	}
	return nil
}

func (g lattice) wayTo(s state, cameFrom map[state]state) []Point {
	way := []Point{g.point(s)}
	for cameFrom[s] != s {
		s = cameFrom[s]
		way = append(way, g.point(s))
	}
	slices.Reverse(way)
	return way
}

type candidate struct {
	state
	previous       state
	cost, estimate float64
}

// frontier is a heap with the most promising candidate first.
type frontier []candidate

func (f *frontier) Len() int           { return len(*f) }
func (f *frontier) Less(i, j int) bool { return (*f)[i].estimate < (*f)[j].estimate }
func (f *frontier) Swap(i, j int)      { (*f)[i], (*f)[j] = (*f)[j], (*f)[i] }
func (f *frontier) Push(c any)         { *f = append(*f, c.(candidate)) }

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
