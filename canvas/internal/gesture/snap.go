package gesture

import (
	"math"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/edit"
	"sluice/internal/grouping"
)

// centres lists where the nodes that show are, but for those selected.
func centres(m *model.Model, except edit.Selection) []diagram.Point {
	var points []diagram.Point
	graph, tree := m.Graph(), grouping.Of(m)
	for _, id := range edit.Without(edit.All(m), except).Nodes {
		if tree.Shown(id) == id {
			points = append(points, edit.Centre(graph.Node(id)))
		}
	}
	return points
}

// snap puts a point in line with a neighbour that is within reach of being so,
// across and down, and otherwise on the grid. The guides lead to the neighbours.
func snap(p diagram.Point, neighbours []diagram.Point, reach float64) (diagram.Point, []diagram.Guide) {
	reach *= 1.5
	snapped := p.Snapped()
	var guides []diagram.Guide
	if n, ok := nearestInLine(p, neighbours, reach, func(d diagram.Point) float64 { return d.X }); ok {
		snapped.X, guides = n.X, append(guides, diagram.Guide{From: n})
	}
	if n, ok := nearestInLine(p, neighbours, reach, func(d diagram.Point) float64 { return d.Y }); ok {
		snapped.Y, guides = n.Y, append(guides, diagram.Guide{From: n})
	}
	for i := range guides {
		guides[i].To = snapped
	}
	return snapped, guides
}

func nearestInLine(p diagram.Point, others []diagram.Point, reach float64, axis func(diagram.Point) float64) (nearest diagram.Point, ok bool) {
	least := math.Inf(1)
	for _, other := range others {
		if d := other.Sub(p); math.Abs(axis(d)) <= reach && math.Hypot(d.X, d.Y) < least {
			nearest, least, ok = other, math.Hypot(d.X, d.Y), true
		}
	}
	return nearest, ok
}
