package diagram

import (
	"math"
	"slices"

	"sluice/engine/model"
)

// Part is a sort of thing that can be under the pointer.
type Part uint8

// The parts of a diagram.
const (
	Nothing Part = iota
	OnNode
	OnPort  // where links leave a node
	OnBadge // the corner of a node where a problem shows
	OnLink  // its line or its label
	OnNote
	OnGroup  // its card, or its frame's heading or edge
	OnToggle // the button that folds or unfolds a group
)

// Hit is what is at a point: the id of a node or group, or the position in the model of
// a link or a note.
type Hit struct {
	Part  Part
	Node  string
	Index int
}

// Selection is some nodes, by id, and links and notes, by position in the model.
type Selection struct {
	Nodes        []string
	Group        string // that has just those nodes, if they are selected as a group
	Links, Notes []int
}

// At finds the topmost thing at a point. Ports and links are hit from as far
// away as the slack.
func (l *Layout) At(p Point, slack float64) Hit {
	for i := range slices.Backward(l.shapes) {
		if part := l.shapes[i].partAt(p, slack); part != Nothing {
			return Hit{Part: part, Node: l.shapes[i].node.ID}
		}
	}
	if i, ok := l.LinkAt(p, slack); ok {
		return Hit{Part: OnLink, Index: i}
	}
	for i, n := range slices.Backward(l.notes) {
		if n.box.Contains(p) {
			return Hit{Part: OnNote, Index: i}
		}
	}
	return l.frameAt(p, slack)
}

func (s *shape) partAt(p Point, slack float64) Part {
	// However far out the view is, the port leaves most of the body to drag by.
	port := rectAround(s.outPort(), 0, 0).Grow(portRadius + min(slack, 2*portRadius))
	switch {
	case s.node.Kind != model.Exit && port.Contains(p):
		return OnPort
	case s.fold != nil && s.cardIcon().Contains(p) && slack <= toggleSlack:
		return OnToggle
	case s.fold != nil && s.body.Grow(badgeRadius).Contains(p):
		return OnGroup
	case rectAround(s.badge(), 0, 0).Grow(badgeRadius).Contains(p):
		return OnBadge
	case s.body.Contains(p), s.form != card && s.beneath.Contains(p):
		return OnNode
	}
	return Nothing
}

// LinkAt finds the link whose label is at a point, or else the nearest whose
// line is within the slack.
func (l *Layout) LinkAt(p Point, slack float64) (int, bool) {
	nearest, least := -1, slack
	for i := range l.links {
		k := &l.links[i]
		if k.route == nil || !k.bounds.Grow(slack).Contains(p) {
			continue
		}
		if k.text != "" && !k.label.hidden && k.label.box.Contains(p) {
			return i, true
		}
		for j, corner := range k.route[1:] {
			r := RectOf(k.route[j], corner)
			if gap := math.Hypot(max(r.Min.X-p.X, 0, p.X-r.Max.X), max(r.Min.Y-p.Y, 0, p.Y-r.Max.Y)); gap <= least {
				nearest, least = i, gap
			}
		}
	}
	return nearest, nearest >= 0
}

// Within is what a selection box takes: the nodes and notes that it touches,
// and the links between those nodes or wholly inside it.
func (l *Layout) Within(r Rect) Selection {
	var s Selection
	for i := range l.shapes {
		if l.shapes[i].body.Overlaps(r) {
			s.Nodes = append(s.Nodes, l.tree.Nodes(l.shapes[i].node.ID)...)
		}
	}
	for i := range l.links {
		k := &l.links[i]
		if k.route != nil && (r.Union(k.bounds) == r || l.shapes[k.from].body.Overlaps(r) && l.shapes[k.to].body.Overlaps(r)) {
			s.Links = append(s.Links, i)
		}
	}
	for i, n := range l.notes {
		if n.box.Overlaps(r) {
			s.Notes = append(s.Notes, i)
		}
	}
	return s
}
