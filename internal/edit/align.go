package edit

import (
	"cmp"
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/grouping"
	"sluice/internal/lists"
)

// Alignment is a way to line up or space out nodes and groups. It is also its name.
type Alignment string

// The alignments.
const (
	InRow        Alignment = "In a row"
	InColumn     Alignment = "In a column"
	LeftEdges    Alignment = "Left edges"
	TopEdges     Alignment = "Top edges"
	EvenlyAcross Alignment = "Evenly across"
	EvenlyDown   Alignment = "Evenly down"
)

// Alignments lists them all. It is read-only.
var Alignments = []Alignment{InRow, InColumn, LeftEdges, TopEdges, EvenlyAcross, EvenlyDown}

// Applies reports whether enough is selected.
func (a Alignment) Applies(m *model.Model, s Selection) bool {
	return len(aligned(grouping.Of(m), s)) >= a.fewest()
}

// fewest is how many things an alignment needs.
func (a Alignment) fewest() int {
	if a == EvenlyAcross || a == EvenlyDown {
		return 3
	}
	return 2
}

// aligned lists what an alignment would move: what is selected or, if that is one group, its members.
func aligned(tree *grouping.Tree, s Selection) []string {
	ids := s.Members(tree)
	for len(ids) == 1 && tree.Group(ids[0]) != nil && !tree.Group(ids[0]).Folded {
		ids = tree.Members(ids[0])
	}
	return lists.Keep(ids, func(id string) bool { return tree.Shown(id) == id && tree.Nodes(id) != nil })
}

// A span is the stretch of one axis that a node or group takes.
type span struct {
	id         string
	start, end float64
}

// align moves what is selected along one axis. A group moves as one.
func (d *Draft) align(s Selection, how Alignment) {
	l := diagram.Outlines(d.Model)
	down := how == InRow || how == TopEdges || how == EvenlyDown
	var spans []span
	for _, id := range aligned(l.Groups(), s) {
		r, isCard := l.Node(id)
		if !isCard {
			r, _ = l.Room(id)
		}
		if spans = append(spans, span{id, r.Min.X, r.Max.X}); down {
			spans[len(spans)-1] = span{id, r.Min.Y, r.Max.Y}
		}
	}
	if len(spans) < how.fewest() {
		return
	}
	slices.SortStableFunc(spans, func(a, b span) int { return cmp.Compare(a.start+a.end, b.start+b.end) })
	for i, start := range how.starts(spans) {
		by := diagram.Point{X: math.Round(start - spans[i].start)}
		if down {
			by = diagram.Point{Y: by.X}
		}
		d.Move(Selection{Nodes: l.Groups().Nodes(spans[i].id)}, by)
	}
}

// starts is where each span is to start. They are in the order of their middles.
func (a Alignment) starts(spans []span) []float64 {
	first, filled := spans[0].start, 0.0
	for _, s := range spans {
		first, filled = min(first, s.start), filled+s.end-s.start
	}
	middle := spans[(len(spans)-1)/2] // which stays, and is likely on the grid
	gap := (spans[len(spans)-1].end - spans[0].start - filled) / float64(len(spans)-1)
	starts, next := make([]float64, len(spans)), spans[0].start
	for i, s := range spans {
		switch a {
		case InRow, InColumn:
			starts[i] = (middle.start + middle.end - (s.end - s.start)) / 2
		case LeftEdges, TopEdges:
			starts[i] = first
		default:
			starts[i], next = next, next+s.end-s.start+gap
		}
	}
	return starts
}
