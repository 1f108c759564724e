package diagram

import (
	"image/color"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/palette"
	"sluice/internal/preset"
	"sluice/internal/typeface"
)

// Scene is a layout and all that is shown on it. Only Layout and Palette are
// required. Whatever names a node or link that the layout lacks is left out.
type Scene struct {
	Layout  *Layout
	Palette *palette.Palette

	// Results are told apart by pointer, so they must not change in place.
	Result   *result.Result
	Previous *result.Result // from before the last edit, to show what that changed
	Stale    bool           // Result is of an earlier model

	Problems model.Problems
	Deadlock []string // the nodes of a ring

	Snapshot *result.Snapshot // shown in place of the figures
	Story    *result.Story    // of the entity picked in the snapshot

	Flows       bool     // links are as thick as their flow in Result
	Differing   []string // the nodes that another scenario has otherwise
	SharesFloor bool     // as SVG, it is in a page with a [SharedFloor]

	Overlay Overlay
}

// surface is something to draw on, in world units.
type surface interface {
	// box fills a rectangle with rounded corners.
	box(r Rect, radius float64, c color.NRGBA)
	// frame draws the inner edge of such a box.
	frame(r Rect, radius, width float64, c color.NRGBA)
	// line draws a right-angled line with rounded corners.
	line(points []Point, s stroke)
	// arrow draws the head of a line of this stroke.
	arrow(tip, heading Point, s stroke)
	// text writes one line, whose baseline starts or is centred at a point.
	text(text string, at Point, s typeface.Style, a alignment, c color.NRGBA)
	icon(p preset.Preset, r Rect)
	// picture fills a pictogram.
	picture(name string, r Rect, c color.NRGBA)
	// floor lays the picture at a data: address, faded into the canvas.
	floor(address string, r Rect, p *palette.Palette, shared bool)
}

type stroke struct {
	colour color.NRGBA
	width  float64
	dashed bool
}

type alignment bool

const (
	startingAt alignment = false
	centredAt  alignment = true
)

const (
	cornerRadius = 7
	dashLength   = 5
	dashGap      = 4
	arrowLength  = 8
	arrowWidth   = 8
)

// detail is how much is drawn: less when it would be too small to read.
type detail uint8

const (
	specks detail = iota // for a miniature: no words at all
	outlines
	names
	everything
)

func detailAt(zoom float64) detail {
	switch {
	case zoom >= 0.5:
		return everything
	case zoom >= 0.38:
		return names
	}
	return outlines
}

// drawing describes a scene to a surface.
type drawing struct {
	*Scene
	surface
	view     Rect // what lies outside may be left out
	detail   detail
	pixel    float64                  // its length on the diagram
	named    bool                     // the bottleneck has been
	captions map[*model.Node]*caption // worked out so far
	names    shortNames               // likewise
	flags    []flag                   // to go over everything else
	widths   []float64                // of the links, once they are needed
}

func newDrawing(s *Scene, on surface, view Rect, amount detail) drawing {
	return drawing{Scene: s, surface: on, view: view, detail: amount, pixel: 1, captions: map[*model.Node]*caption{}, names: shortNames{}}
}

// still draws what changes only with the layout, the results or the view.
func (d *drawing) still() {
	l := d.Layout
	d.floorPlan()
	for i := range l.frames {
		d.groupFrame(&l.frames[i])
	}
	for _, n := range l.notes {
		if n.box.Overlaps(d.view) {
			d.note(n)
		}
	}
	for i := range l.links {
		d.linkLine(&l.links[i], d.Palette.Link, d.widthOf(i))
	}
	for i := range l.links {
		if k := &l.links[i]; !k.label.hidden {
			d.linkLabel(k, d.Palette.Text, d.Palette.Border)
		}
	}
	for _, s := range l.signs {
		d.sign(s)
	}
	if d.detail >= names {
		d.eachShown(d.node)
	} else if d.Snapshot == nil { // Otherwise they change with every frame.
		d.farNodes()
	}
	if d.detail == outlines || d.detail == names {
		d.farHeadings()
	}
	for i := 0; i < len(l.frames) && d.Snapshot == nil; i++ {
		d.groupFigures(&l.frames[i], d.groupSummary)
	}
}

// moving draws what may change with every frame, over the rest.
func (d *drawing) moving() {
	if d.Snapshot != nil {
		d.watch()
	}
	d.typeRoute(d.Overlay.RouteOf)
	d.eachProblem(d.problemLink)
	d.deadlock()
	d.differences()
	d.selection()
	if d.Snapshot != nil && d.detail == everything {
		d.eachShown(d.gate)
	}
	d.eachShown(d.bottleneck)
	d.raiseFlags()
	if d.Snapshot != nil {
		d.movers()
	}
	d.eachProblem(d.problemBadge)
	d.gesture()
}

func (d *drawing) eachShown(draw func(*shape)) {
	for i := range d.Layout.shapes {
		if s := &d.Layout.shapes[i]; s.extent().Overlaps(d.view) {
			draw(s)
		}
	}
}

// shown is the node with this id, or nil if there is none in view.
func (d *drawing) shown(id string) *shape {
	if s := d.Layout.shape(id); s != nil && s.extent().Overlaps(d.view) {
		return s
	}
	return nil
}
