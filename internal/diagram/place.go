package diagram

import (
	"math"
	"slices"

	"sluice/engine/model"
)

// fewNodes is the most nodes that are fitted in one by one.
const fewNodes = 20

// Place gives a position to each node that has none, and moves no other. A few
// are fitted in beside the nodes that they link to; the rest are laid out as by
// [Tidy], below everything else.
func Place(m *model.Model) {
	var taken index
	var waiting []int
	for i := range m.Nodes {
		if n := &m.Nodes[i]; isPlaced(n) {
			s := shapeOf(n, centreOf(n))
			taken.add(s.extent(), i)
		} else {
			waiting = append(waiting, i)
		}
	}
	for _, n := range m.Notes {
		taken.add(noteOf(n).box, noOwner)
	}
	if len(waiting) <= fewNodes {
		waiting = fitIn(m, waiting, &taken)
	}
	if len(waiting) == 0 {
		return
	}
	chosen := make([]bool, len(m.Nodes))
	for _, i := range waiting {
		chosen[i] = true
	}
	var corner Point
	for i, it := range taken.items {
		below := Point{it.Min.X, it.Max.Y + blockGap}.Snapped()
		if i == 0 {
			corner = below
		}
		corner = Point{min(corner.X, below.X), max(corner.Y, below.Y)}
	}
	arrange(m, chosen, corner, usualView)
}

// fitIn places the nodes that links tie to placed ones, and returns the others.
func fitIn(m *model.Model, waiting []int, taken *index) []int {
	graph := m.Graph()
	for before := -1; len(waiting) != before; {
		before = len(waiting)
		waiting = slices.DeleteFunc(waiting, func(i int) bool {
			n := &m.Nodes[i]
			wanted, tied := placeByLinks(m, graph, n)
			if tied {
				s := freeShapeNear(n, wanted.Snapped(), taken)
				taken.add(s.extent(), i)
				moveTo(n, s.body.Centre())
			}
			return tied
		})
	}
	return waiting
}

// placeByLinks is where a node's placed neighbours would have it.
func placeByLinks(m *model.Model, graph *model.Graph, n *model.Node) (Point, bool) {
	var from, to *model.Node
	var role model.Role
	for _, i := range graph.In(n.ID) {
		if other := graph.Node(m.Links[i].From); from == nil && isPlaced(other) {
			from, role = other, m.Links[i].Role
		}
	}
	for _, i := range graph.Out(n.ID) {
		if other := graph.Node(m.Links[i].To); to == nil && isPlaced(other) {
			to = other
		}
	}
	body := func(n *model.Node) Rect { return Body(n.Kind, centreOf(n)) }
	reach := columnGap + Grid + Body(n.Kind, Point{}).Width()/2
	switch {
	case from != nil && to != nil:
		return Point{(body(from).Max.X + body(to).Min.X) / 2, centreOf(to).Y}, true
	case from != nil && role != model.Ordinary:
		return Point{body(from).Max.X + reach, centreOf(from).Y - rowPitch + Grid}, true
	case from != nil:
		return Point{body(from).Max.X + reach, centreOf(from).Y}, true
	case to != nil:
		return Point{body(to).Min.X - reach, centreOf(to).Y}, true
	}
	return Point{}, false
}

// freeShapeNear looks in widening rings, below and above before the sides.
func freeShapeNear(n *model.Node, wanted Point, taken *index) shape {
	around := []Point{downwards, upwards, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}, rightwards, leftwards}
	for radius := 0.0; ; radius = math.Max(radius+Grid, roundUp(radius*1.05)) {
		for _, direction := range around {
			s := shapeOf(n, wanted.step(direction, radius))
			if taken.isFree(s.body.Grow(2*Grid)) && taken.isFree(s.extent().Grow(2)) {
				return s
			}
		}
	}
}
