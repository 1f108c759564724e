package diagram

import (
	"math"

	"sluice/engine/model"
	"sluice/internal/typeface"
)

// form is how a kind of node is drawn.
type form uint8

const (
	card form = iota // with its words inside
	tile             // an icon with its words beneath
	road             // a Path, with its words beneath
)

func formOf(k model.Kind) form {
	switch k {
	case model.Arrivals, model.Entry, model.Exit:
		return tile
	case model.Path:
		return road
	}
	return card
}

const (
	tileSize    = 36
	cardRadius  = 9
	cardPadding = 10
	nameHeight  = 19
	lineHeight  = 14
	pillHeight  = 19
	portRadius  = 4
	badgeRadius = 8
	longestName = 150
	farthest    = 1e7 // positions are held within this, so that arithmetic on them is exact enough
)

var (
	nameStyle   = typeface.Style{Size: 13, Bold: true}
	smallStyle  = typeface.Style{Size: 11}
	strongStyle = typeface.Style{Size: 11, Bold: true}
	noteStyle   = typeface.Style{Size: 12}
)

// Body is the outline of a node of this kind, without the words beneath it.
func Body(k model.Kind, centre Point) Rect {
	switch formOf(k) {
	case tile:
		return rectAround(centre, tileSize, tileSize)
	case road:
		return rectAround(centre, 120, 24)
	}
	return rectAround(centre, 150, 80)
}

// shape is the room that a node takes. It does not depend on results, so that
// links stay put while figures change.
type shape struct {
	node    *model.Node // made up, for a folded group
	fold    *fold
	form    form
	deadEnd bool // it needs an ordinary link out and has none
	body    Rect
	wanted  float64 // the width of beneath when no neighbour is in the way
	beneath Rect    // for its words or, on a card, for the bottleneck badge
}

func shapeOf(n *model.Node, centre Point) shape {
	s := shape{node: n, form: formOf(n.Kind), body: Body(n.Kind, centre)}
	width, height := 80.0, 14.0
	if s.form != card {
		lines := 2.0
		switch n.Kind {
		case model.Entry:
			width, lines = tileSize, 0
		case model.Exit:
			width = 108
		case model.Path:
			width, lines = s.body.Width(), 1
		}
		name := typeface.Shorten(n.Name(), nameStyle, longestName)
		width = max(width, 2*math.Ceil(typeface.Width(name, nameStyle)/2+0.5))
		height = nameHeight + lines*lineHeight + 2
	}
	s.wanted, s.beneath = width, rectAt(centre.X-width/2, s.body.Max.Y, width, height)
	return s
}

// setWidthBeneath keeps the room beneath centred under the body.
func (s *shape) setWidthBeneath(width float64) {
	s.beneath = rectAt(s.body.Centre().X-width/2, s.body.Max.Y, width, s.beneath.Height())
}

func isPlaced(n *model.Node) bool { return n.X != nil && n.Y != nil }

func centreOf(n *model.Node) Point {
	if !isPlaced(n) {
		return Point{}
	}
	return bounded(Point{*n.X, *n.Y})
}

func bounded(p Point) Point {
	bound := func(v float64) float64 {
		if math.IsNaN(v) {
			return 0
		}
		return math.Round(max(-farthest, min(farthest, v)))
	}
	return Point{bound(p.X), bound(p.Y)}
}

func (s *shape) extent() Rect { return s.body.Union(s.beneath) }

func (s *shape) radius() float64 {
	return min(s.body.Height()/2, [...]float64{cardRadius, 8, 12}[s.form])
}

func (s *shape) inPort() Point { return Point{s.body.Min.X, s.body.Centre().Y} }

func (s *shape) outPort() Point { return Point{s.body.Max.X, s.body.Centre().Y} }

// badge stays clear of the port, which a node with a problem often needs next.
func (s *shape) badge() Point {
	const clearance = badgeRadius + 2*portRadius + 1
	return Point{s.body.Max.X - 3, min(s.body.Min.Y+1, s.outPort().Y-clearance)}
}

func (s *shape) title() Rect {
	if s.form == card {
		return rectAt(s.body.Min.X+43, s.body.Min.Y+6, s.body.Width()-48, nameHeight)
	}
	return rectAt(s.beneath.Min.X, s.beneath.Min.Y+2, s.beneath.Width(), nameHeight)
}

// end is where a link may meet a node, and how unwelcome that place is.
type end struct {
	at, away Point
	cost     float64
}

// exits are the ways out. A link with a role leaves a card by its top or
// bottom, apart from the ordinary flow.
func (s *shape) exits(role model.Role) []end {
	if role == model.Ordinary || s.form != card {
		return []end{{s.outPort(), rightwards, 0}}
	}
	x := s.body.Centre().X
	top, bottom := x, x+48
	if role == model.Renege || role == model.Interrupted {
		top, bottom = x-24, x-48
	}
	return []end{{Point{top, s.body.Min.Y}, upwards, 0}, {Point{bottom, s.body.Max.Y}, downwards, 50}}
}

// entrances are the ways in. An Exit has no way out to keep apart from.
func (s *shape) entrances() []end {
	ends := []end{{s.inPort(), leftwards, 0}}
	if s.node.Kind == model.Exit {
		ends = append(ends, end{Point{s.body.Centre().X, s.body.Min.Y}, upwards, 10}, end{s.outPort(), rightwards, 60})
	}
	return ends
}

// note is a text on the diagram, broken into lines.
type note struct {
	box   Rect
	lines []string
}

const (
	noteWidth      = 240
	noteLineHeight = 17
	mostNoteLines  = 60
)

// NoteBox is the outline of a note.
func NoteBox(n model.Note) Rect { return noteOf(n).box }

func noteOf(n model.Note) note {
	lines := typeface.Wrap(n.Text, noteStyle, noteWidth)
	if len(lines) > mostNoteLines {
		lines = append(lines[:mostNoteLines], "…")
	}
	width := 40.0
	for _, line := range lines {
		width = max(width, math.Ceil(typeface.Width(line, noteStyle)))
	}
	at := bounded(Point{n.X, n.Y})
	return note{rectAt(at.X, at.Y, width+2*cardPadding, float64(len(lines))*noteLineHeight+14), lines}
}
