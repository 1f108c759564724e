package diagram

import (
	"image/color"
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/internal/palette"
	"sluice/internal/typeface"
)

const (
	linkWidth = 1.5
	boldWidth = 2.4
)

// baseline is where text of this style sits to be centred on a height.
func baseline(centre float64, s typeface.Style) float64 { return centre + 0.36*s.Size }

// smallest is how far a style may shrink, since slightly smaller letters serve
// better than a lost word or figure.
func smallest(s typeface.Style) typeface.Style {
	s.Size -= math.Ceil(0.15*s.Size/sizeStep) * sizeStep
	return s
}

const sizeStep = 0.5

// write sets one line in a rectangle, shortened if it does not fit.
func (d *drawing) write(text string, in Rect, s typeface.Style, a alignment, c color.NRGBA) {
	if text == "" {
		return
	}
	at := Point{in.Min.X, baseline(in.Centre().Y, s)}
	if a == centredAt {
		at.X = in.Centre().X
	}
	for least := smallest(s).Size; s.Size > least && typeface.Shorten(text, s, in.Width()) != text; {
		s.Size -= sizeStep
	}
	d.text(typeface.Shorten(text, s, in.Width()), at, s, a, c)
}

func (d *drawing) dot(centre Point, radius float64, c color.NRGBA) {
	d.box(rectAround(centre, 2*radius, 2*radius), radius, c)
}

func (d *drawing) ring(centre Point, radius, width float64, c color.NRGBA) {
	d.frame(rectAround(centre, 2*radius, 2*radius), radius, width, c)
}

func (d *drawing) panel(r Rect, radius float64, fill, edge color.NRGBA) {
	d.box(r, radius, fill)
	d.frame(r, radius, 1, edge)
}

func (d *drawing) pill(text string, box Rect, ink, fill, edge color.NRGBA) {
	d.panel(box, box.Height()/2, fill, edge)
	d.text(text, Point{box.Centre().X, baseline(box.Centre().Y, smallStyle)}, smallStyle, centredAt, ink)
}

// tag is a pill in one strong colour.
func (d *drawing) tag(text string, centre Point, c color.NRGBA) {
	if d.detail == everything {
		d.pill(text, rectAround(centre, pillWidth(text), pillHeight-1), d.inkOn(c), c, c)
	}
}

// inkOn is a colour for text on a strong colour.
func (d *drawing) inkOn(c color.NRGBA) color.NRGBA {
	if color.GrayModel.Convert(c).(color.Gray).Y > 150 {
		return palette.Light.Text
	}
	return d.Palette.OnAccent
}

// outline marks a node: on the edge of a card, and just outside other forms.
func (d *drawing) outline(s *shape, width float64, c color.NRGBA) {
	gap := 0.5
	if s.form == tile {
		gap = 3.5
	}
	if d.detail != everything {
		width *= 2
		gap += width / 2
	}
	d.frame(s.body.Grow(gap), s.radius()+gap, width, c)
	d.ports(s, c)
}

// veil fades a node into the background.
func (d *drawing) veil(r Rect, radius float64) {
	d.box(r, radius, palette.Fade(d.Palette.Canvas, 0.62))
}

// ports are always shown on a card. A way out that still needs a link shows on
// any node, in the accent colour.
func (d *drawing) ports(s *shape, c color.NRGBA) {
	if d.detail != everything {
		return
	}
	if s.form == card {
		d.port(s.inPort(), c)
		d.port(s.outPort(), c)
	}
	if s.deadEnd {
		d.dot(s.outPort(), portRadius+2.5, d.Palette.Surface)
		d.dot(s.outPort(), portRadius+1, d.Palette.Accent)
	}
}

func (d *drawing) port(at Point, c color.NRGBA) {
	d.dot(at, portRadius, d.Palette.Surface)
	d.ring(at, portRadius, 1.3, c)
}

func (d *drawing) linkLine(k *link, c color.NRGBA, width float64) {
	if k.route == nil || !k.bounds.Overlaps(d.view) {
		return
	}
	short := 1.0
	if d.Layout.shapes[k.to].form == card {
		short = portRadius
	}
	d.arrowed(k.route, short, stroke{c, width, k.role != model.Ordinary})
}

// arrowed draws a route whose arrowhead stops a little short of its end.
func (d *drawing) arrowed(route []Point, short float64, s stroke) {
	if d.detail < names {
		d.line(route, s)
		return
	}
	last := len(route) - 1
	heading := route[last-1].heading(route[last])
	shaft := slices.Clone(route)
	shaft[last] = route[last].step(heading, -min(short+arrowLength-1, route[last-1].distance(route[last])))
	d.line(shaft, s)
	d.arrow(route[last].step(heading, -short), heading, s)
}

func (d *drawing) linkLabel(k *link, ink, edge color.NRGBA) {
	if k.route != nil && k.text != "" && d.detail == everything && k.label.box.Overlaps(d.view) {
		d.pill(k.label.text, k.label.box, ink, d.Palette.Surface, edge)
	}
}

// pickOut redraws the link at this position in the model, if there is one, so
// that it stands out.
func (d *drawing) pickOut(i int, c color.NRGBA) {
	if !within(d.Layout.links, i) || d.Layout.links[i].route == nil {
		return
	}
	k := &d.Layout.links[i]
	d.linkLine(k, c, max(boldWidth, d.widthOf(i)))
	d.linkLabel(k, d.Palette.Text, c)
	if from := &d.Layout.shapes[k.from]; from.form == card && k.role == model.Ordinary && d.detail == everything {
		d.port(from.outPort(), c)
	}
}

func (d *drawing) note(n note) {
	d.box(n.box, 6, d.Palette.Surface)
	d.panel(n.box, 6, palette.Fade(d.Palette.Waiting, 0.12), palette.Fade(d.Palette.Waiting, 0.4))
	if d.detail != everything {
		return
	}
	for i, line := range n.lines {
		y := baseline(n.box.Min.Y+7+(float64(i)+0.5)*noteLineHeight, noteStyle)
		d.text(line, Point{n.box.Min.X + cardPadding, y}, noteStyle, startingAt, d.Palette.Text)
	}
}
