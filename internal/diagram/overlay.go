package diagram

import (
	"image/color"

	"sluice/engine/model"
	"sluice/internal/palette"
	"sluice/internal/preset"
	"sluice/internal/typeface"
)

// Overlay is what the editor shows over a diagram. Its zero value shows nothing.
type Overlay struct {
	Selection Selection
	RouteOf   string // the type whose route is lit
	Hover     Hit
	Ghost     *Ghost
	DropOn    *int   // the link into which a drop would insert a node
	DropIn    string // the group that it would join
	Wire      *Wire
	Box       *Rect // a selection box
	Guides    []Guide
}

// Ghost is a node about to be dropped.
type Ghost struct {
	Preset preset.Preset
	At     Point
}

// Wire is a link being dragged from a node to a point, which may be Over a node.
// Every other node lights up, unless Refused gives a reason against it.
type Wire struct {
	From    string
	To      Point
	Over    string
	Refused map[string]string
}

// Guide is a horizontal or vertical line to which something has snapped.
type Guide struct{ From, To Point }

func (d *drawing) selection() {
	o, accent := &d.Overlay, d.Palette.Accent
	faint := palette.Fade(accent, 0.55)
	hovered := d.shown(o.Hover.Node)
	switch {
	case o.Hover.Part == OnLink:
		d.pickOut(o.Hover.Index, faint)
	case o.Hover.Part == OnNote:
		d.frame(d.Layout.Note(o.Hover.Index), 6, 1.5, faint)
	case o.Hover.Part == OnGroup || o.Hover.Part == OnToggle:
		d.outlineGroup(o.Hover.Node, 1.5, faint)
	case hovered != nil:
		d.outline(hovered, 1.5, faint)
	}
	for _, i := range o.Selection.Links {
		d.pickOut(i, accent)
	}
	for _, i := range o.Selection.Notes {
		d.frame(d.Layout.Note(i), 6, 2, accent)
	}
	d.selectedNodes()
	if hovered != nil && hovered.node.Kind != model.Exit && o.Wire == nil {
		d.handle(hovered.outPort(), o.Hover.Part == OnPort)
	}
}

// selectedNodes marks a group in place of its nodes, if they are selected as one.
func (d *drawing) selectedNodes() {
	chosen := d.Overlay.Selection
	if chosen.Group != "" {
		d.outlineGroup(d.Layout.tree.Shown(chosen.Group), 2, d.Palette.Accent)
		return
	}
	marked := map[*shape]bool{}
	for _, id := range chosen.Nodes {
		if s := d.shown(id); s != nil && !marked[s] {
			marked[s] = true
			d.outline(s, 2, d.Palette.Accent)
		}
	}
}

// handle is a port that invites a drag.
func (d *drawing) handle(at Point, underPointer bool) {
	radius := 7.0
	if underPointer {
		radius = 9
	}
	d.dot(at, radius, d.Palette.Accent)
	d.box(rectAround(at, 8, 2), 0, d.Palette.OnAccent)
	d.box(rectAround(at, 2, 8), 0, d.Palette.OnAccent)
}

func (d *drawing) gesture() {
	o, accent := &d.Overlay, d.Palette.Accent
	if o.DropOn != nil {
		d.pickOut(*o.DropOn, accent)
	}
	d.outlineGroup(o.DropIn, 2, d.Palette.Good)
	for _, g := range o.Guides {
		d.line([]Point{g.From, g.To}, stroke{palette.Fade(accent, 0.8), 1, true})
	}
	if o.Ghost != nil {
		d.ghost(o.Ghost)
	}
	if o.Wire != nil {
		d.wire(o.Wire)
	}
	if o.Box != nil {
		d.panel(*o.Box, 0, palette.Fade(accent, 0.08), accent)
	}
}

func (d *drawing) ghost(g *Ghost) {
	s := shapeOf(&model.Node{Kind: g.Preset.Kind(), Label: g.Preset.Label()}, g.At)
	d.box(s.body, s.radius(), palette.Fade(d.Palette.Surface, 0.8))
	align := centredAt
	switch s.form {
	case tile:
		d.icon(g.Preset, s.body)
	case card:
		align = startingAt
		d.icon(g.Preset, s.cardIcon())
		d.write(g.Preset.Help(), s.settingRow(), smallStyle, align, d.Palette.Muted)
	}
	d.write(s.node.Label, s.title(), nameStyle, align, d.Palette.Text)
	d.outline(&s, 1.5, d.Palette.Accent)
}

func (d *drawing) wire(w *Wire) {
	from := d.Layout.shape(w.From)
	if from == nil {
		return
	}
	d.eachShown(func(s *shape) {
		switch _, refused := w.Refused[s.node.ID]; {
		case s == from:
		case refused:
			d.veil(s.extent().Grow(1), s.radius())
		case s == d.Layout.shape(w.Over):
			d.outline(s, 3, d.Palette.Good)
		default:
			d.outline(s, 1.5, d.Palette.Good)
		}
	})
	pen := stroke{d.Palette.Accent, boldWidth, true}
	route := elbow(end{at: from.outPort(), away: rightwards}, end{at: bounded(w.To), away: leftwards})
	if _, refused := w.Refused[w.Over]; refused {
		pen.colour = d.Palette.Error
	} else if to := d.Layout.shape(w.Over); to != nil && to != from {
		pen.dashed = false
		route = newRouter(d.Layout, dragEffort).route(&link{from: d.Layout.byID[w.From], to: d.Layout.byID[w.Over]})
	}
	d.arrowed(route, 1, pen)
	d.dot(from.outPort(), portRadius+1, pen.colour)
	if d.detail == everything {
		d.refusals(w)
	}
}

// refusals writes each reason by its node: first for the node under the
// pointer, then for the others where there is room.
func (d *drawing) refusals(w *Wire) {
	var taken index
	over := d.shown(w.Over)
	if over != nil && w.Refused[w.Over] != "" {
		d.callout(over, typeface.Wrap(w.Refused[w.Over], smallStyle, 220), d.Palette.Text, d.Palette.Error, &taken)
	}
	d.eachShown(func(s *shape) {
		if reason := w.Refused[s.node.ID]; reason != "" && s != over && s != d.Layout.shape(w.From) {
			d.callout(s, typeface.Wrap(reason, smallStyle, 136), d.Palette.Muted, d.Palette.Border, &taken)
		}
	})
}

// callout writes some lines below or above a node, unless both places are taken.
func (d *drawing) callout(s *shape, lines []string, ink, edge color.NRGBA, taken *index) {
	width, height := 0.0, float64(len(lines))*lineHeight+6
	for _, line := range lines {
		width = max(width, pillWidth(line))
	}
	below := s.title().Max.Y + 2
	if s.form == card {
		below = s.middleRow().Min.Y
	}
	seen := d.view.Grow(-overhang - 2)
	if !s.body.Overlaps(seen) {
		return
	}
	for _, top := range []float64{below, s.body.Min.Y - height - 6} {
		box := rectAt(max(seen.Min.X, min(seen.Max.X-width, s.body.Centre().X-width/2)), top, width, height)
		if !taken.isFree(box) {
			continue
		}
		taken.add(box.Grow(2), noOwner)
		d.panel(box, 6, d.Palette.Surface, edge)
		for i, line := range lines {
			d.write(line, rectAt(box.Min.X, top+3+float64(i)*lineHeight, width, lineHeight), smallStyle, centredAt, ink)
		}
		return
	}
}
