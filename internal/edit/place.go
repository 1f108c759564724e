package edit

import (
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/grouping"
	"sluice/internal/lists"
	"sluice/internal/trait"
)

const (
	linkRoom  = 40 // between neighbours in a row, for an arrow
	clearance = 10 // the least between any two things
	rowHeight = 100
)

// Centre is where a node is.
func Centre(n *model.Node) diagram.Point {
	if n.X == nil || n.Y == nil {
		return diagram.Point{}
	}
	return diagram.Point{X: *n.X, Y: *n.Y}
}

// Move shifts the selected nodes and notes.
func (d *Draft) Move(s Selection, by diagram.Point) { move(d.Model, s, by) }

func move(m *model.Model, s Selection, by diagram.Point) {
	chosen := lists.Set(s.Nodes)
	for i := range m.Nodes {
		if n := &m.Nodes[i]; chosen[n.ID] {
			moveTo(n, Centre(n).Add(by))
		}
	}
	for _, i := range s.Notes {
		m.Notes[i].X += by.X
		m.Notes[i].Y += by.Y
	}
}

func moveTo(n *model.Node, p diagram.Point) { n.X, n.Y = new(p.X), new(p.Y) }

// Placed returns the model if each of its nodes has a position, and otherwise a
// copy in which each has.
func Placed(m *model.Model) *model.Model {
	if slices.ContainsFunc(m.Nodes, func(n model.Node) bool { return n.X == nil || n.Y == nil }) {
		m = m.Clone()
		diagram.Place(m)
	}
	return m
}

// Below is a free point under the diagram's left end.
func (d *Draft) Below() diagram.Point {
	all := extent(d.Model)
	return diagram.Point{X: all.Min.X, Y: all.Max.Y + linkRoom}.Snapped()
}

// footprint is the room that a node needs: its body and, for the small kinds,
// the caption under it.
func footprint(kind model.Kind, centre diagram.Point) diagram.Rect {
	const captionHalfWidth, captionHeight = 30, 52
	body := diagram.Body(kind, centre)
	if trait.Of(kind).Holds {
		return body
	}
	return body.Union(diagram.RectOf(
		diagram.Point{X: centre.X - captionHalfWidth, Y: centre.Y},
		diagram.Point{X: centre.X + captionHalfWidth, Y: body.Max.Y + captionHeight}))
}

// footprints lists the room taken by each note, node and folded group that shows, but the nodes excepted.
func footprints(m *model.Model, except ...string) []diagram.Rect {
	noteSize := diagram.Point{X: 120, Y: 30}
	var taken []diagram.Rect
	l := diagram.Outlines(m)
	for i := range m.Nodes {
		switch n := &m.Nodes[i]; {
		case slices.Contains(except, n.ID):
		case l.Groups().Shown(n.ID) == n.ID:
			taken = append(taken, footprint(n.Kind, Centre(n)))
		default:
			card, _ := l.Node(n.ID)
			taken = append(taken, card)
		}
	}
	for _, note := range m.Notes {
		corner := diagram.Point{X: note.X, Y: note.Y}
		taken = append(taken, diagram.RectOf(corner, corner.Add(noteSize)))
	}
	return taken
}

func extent(m *model.Model) diagram.Rect {
	return diagram.Enclosing(append(footprints(m), frames(diagram.Outlines(m), m, grouping.Top)...))
}

// frames lists the room taken by each group but one, and those round that.
func frames(l *diagram.Layout, m *model.Model, except string) (taken []diagram.Rect) {
	for _, g := range m.Groups {
		if r, drawn := l.Room(g.ID); drawn && !l.Groups().Holds(g.ID, except) {
			taken = append(taken, r)
		}
	}
	return taken
}

// pitch is the distance between the centres of two neighbours in a row.
func pitch(a, b model.Kind) float64 {
	widths := footprint(a, diagram.Point{}).Width() + footprint(b, diagram.Point{}).Width()
	return math.Ceil((widths/2+linkRoom)/diagram.Grid) * diagram.Grid
}

// After is where a node of this kind would stand next in a row.
func After(n *model.Node, kind model.Kind) diagram.Point {
	return Centre(n).Add(diagram.Point{X: pitch(n.Kind, kind)})
}

func before(n *model.Node, kind model.Kind) diagram.Point {
	return Centre(n).Sub(diagram.Point{X: pitch(n.Kind, kind)})
}

// exitSpot is where an Exit belongs: next in the row, above it for those turned
// away, and below it for those who give up.
func exitSpot(n *model.Node, role model.Role) diagram.Point {
	rows := map[model.Role]float64{model.Overflow: -1, model.Renege: 1}[role]
	return After(n, model.Exit).Add(diagram.Point{X: math.Abs(rows) * linkRoom, Y: rows * (rowHeight + 3*clearance)})
}

// freeSpot is the place nearest to a point where a node covers nothing but the
// nodes excepted.
func (d *Draft) freeSpot(kind model.Kind, at diagram.Point, except ...string) diagram.Point {
	return at.Add(nearestFree(footprint(kind, at), footprints(d.Model, except...)))
}

// nearestFree gives the shorter shift, up or down, that takes r clear of all
// that is taken.
func nearestFree(r diagram.Rect, taken []diagram.Rect) diagram.Point {
	r = r.Grow(clearance)
	column := lists.Keep(taken, func(t diagram.Rect) bool { return t.Min.X < r.Max.X && r.Min.X < t.Max.X })
	slide := func(past func(diagram.Rect) float64) (shift float64) {
		for moved := true; moved; {
			moved = false
			for _, t := range column {
				if t.Min.Y < r.Max.Y+shift && r.Min.Y+shift < t.Max.Y && math.Abs(past(t)) > math.Abs(shift) {
					shift, moved = past(t), true
				}
			}
		}
		return shift
	}
	down := slide(func(t diagram.Rect) float64 { return (math.Ceil((t.Max.Y-r.Min.Y)/diagram.Grid) + 1) * diagram.Grid })
	up := slide(func(t diagram.Rect) float64 { return (math.Floor((t.Min.Y-r.Max.Y)/diagram.Grid) - 1) * diagram.Grid })
	if -up < down {
		return diagram.Point{Y: up}
	}
	return diagram.Point{Y: down}
}

// makeRoom settles a node that has been put between two others. If all three are
// in a row that is too short, everything from the last one on moves right.
func (d *Draft) makeRoom(fromID, id, toID string) {
	from, n, to := d.Node(fromID), d.Node(id), d.Node(toID)
	at, start, end := Centre(n), Centre(from), Centre(to)
	inRow := func(p diagram.Point) bool { return math.Abs(p.Y-at.Y) < rowHeight }
	if middle, snug := squeezed(from, n.Kind, to); snug && inRow(start) && inRow(end) {
		moveTo(n, d.freeSpot(n.Kind, diagram.Point{X: middle, Y: at.Y}, fromID, id, toID))
		return
	}
	if start.X < end.X {
		if inRow(start) {
			at.X = max(at.X, After(from, n.Kind).X)
		}
		if lack := at.X - before(to, n.Kind).X; lack > 0 && inRow(end) {
			d.shiftFrom(end.X-linkRoom, lack, fromID)
		}
	}
	moveTo(n, d.freeSpot(n.Kind, at, id))
}

// squeezed finds the middle of the gap between two nodes, and reports whether
// another fits there only with shorter links than usual.
func squeezed(from *model.Node, kind model.Kind, to *model.Node) (middle float64, snug bool) {
	left, right := diagram.Body(from.Kind, Centre(from)).Max.X, diagram.Body(to.Kind, Centre(to)).Min.X
	spare := right - left - diagram.Body(kind, diagram.Point{}).Width()
	return math.Round((left + right) / 2), spare >= 1.2*linkRoom && After(from, kind).X > before(to, kind).X
}

// shiftFrom moves right every node from x on, but one.
func (d *Draft) shiftFrom(x, by float64, except string) {
	for i := range d.Nodes {
		if n := &d.Nodes[i]; Centre(n).X >= x && n.ID != except {
			moveTo(n, Centre(n).Add(diagram.Point{X: by}))
		}
	}
}

// clearOfOthers moves a part that is to be pasted to a point, if there is one,
// and on from there until it covers nothing but the group that it joins.
func (d *Draft) clearOfOthers(part *model.Model, at *diagram.Point, l *diagram.Layout, home string) {
	all := All(part)
	if at != nil {
		move(part, all, at.Sub(extent(part).Centre()).Snapped())
	}
	move(part, all, nearestFree(extent(part), append(footprints(d.Model), frames(l, d.Model, home)...)))
}
