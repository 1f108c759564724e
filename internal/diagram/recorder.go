package diagram

import (
	"bufio"
	"fmt"
	"image/color"
	"math"
	"strings"

	"sluice/engine/result"
	"sluice/internal/palette"
	"sluice/internal/preset"
	"sluice/internal/typeface"
)

// Recorder takes down what Watch draws, for a page to play back. A frame is a
// list of small SVG figures with their places, so the page needs to know nothing
// of queues, belts or vehicles.
type Recorder struct {
	Figures []Figure // all that the frames so far have used

	pen    drawing // each frame starts from it, so that captions and widths are worked out once
	known  map[figureKey]int
	labels typeface.Isolator
}

// Figure is some SVG elements in each theme, with their text escaped.
type Figure struct{ Light, Dark string }

// Mark is one of a recorder's Figures, moved from the origin to a place.
type Mark struct {
	Figure int
	At     Point
}

// NewRecorder records the part of a scene that lies in a view.
func NewRecorder(s Scene, view Rect) *Recorder {
	pen := newDrawing(&s, nil, view, everything)
	pen.widthOf(0)
	return &Recorder{pen: pen, known: map[figureKey]int{}, labels: isolatorOf(s.Layout.model)}
}

func (r *Recorder) drawing(moment *result.Snapshot, p *palette.Palette, on surface) *drawing {
	d := r.pen
	d.Snapshot, d.Palette, d.surface = moment, p, on
	return &d
}

func (r *Recorder) markup(draw func(surface)) string {
	var text strings.Builder
	out := vector{bufio.NewWriter(&text), r.labels}
	draw(out)
	_ = out.Flush() // A Builder never fails.
	return strings.TrimSpace(text.String())
}

// Backdrop is what lies under every frame.
func (r *Recorder) Backdrop() Figure {
	in := func(p *palette.Palette) string {
		return r.markup(func(on surface) { r.drawing(&result.Snapshot{}, p, on).still() })
	}
	return Figure{in(palette.Light), in(palette.Dark)}
}

// Frame lists the marks of one moment, from the bottom up.
func (r *Recorder) Frame(moment *result.Snapshot) (marks []Mark) {
	known := len(r.Figures)
	r.drawing(moment, palette.Light, tracer(func(key figureKey, at Point, draw func(surface)) {
		if _, seen := r.known[key]; !seen {
			r.known[key] = len(r.Figures)
			r.Figures = append(r.Figures, Figure{Light: r.markup(draw)})
		}
		marks = append(marks, Mark{r.known[key], halves(at)})
	})).moving()
	if len(r.Figures) > known { // The same strokes come in the same order in either theme.
		rest := marks
		r.drawing(moment, palette.Dark, tracer(func(_ figureKey, _ Point, draw func(surface)) {
			if figure := &r.Figures[rest[0].Figure]; figure.Dark == "" {
				figure.Dark = r.markup(draw)
			}
			rest = rest[1:]
		})).moving()
	}
	return marks
}

// halves rounds to what the eye can tell, so that figures and marks recur.
func halves(p Point) Point { return Point{math.Round(2*p.X) / 2, math.Round(2*p.Y) / 2} }

// figureKey is all that tells one figure from another.
type figureKey struct {
	sort, text string
	size       Point
	radius     float64
	stroke     stroke
	style      typeface.Style
	align      alignment
}

// tracer is a surface that passes on each stroke, as if it were made at the origin.
type tracer func(key figureKey, at Point, draw func(surface))

func (t tracer) box(r Rect, radius float64, c color.NRGBA) {
	size := halves(r.Max.Sub(r.Min))
	if size.X == 0 { // The riders of a crowded belt are thin.
		size.X = math.Round(r.Width()*10) / 10
	}
	t(figureKey{sort: "box", size: size, radius: radius, stroke: stroke{colour: c}}, r.Min, func(on surface) { on.box(Rect{Max: size}, radius, c) })
}

func (t tracer) frame(r Rect, radius, width float64, c color.NRGBA) {
	size := halves(r.Max.Sub(r.Min))
	t(figureKey{sort: "frame", size: size, radius: radius, stroke: stroke{colour: c, width: width}}, r.Min,
		func(on surface) { on.frame(Rect{Max: size}, radius, width, c) })
}

func (t tracer) line(points []Point, s stroke) {
	t(figureKey{sort: "line", text: fmt.Sprint(points), stroke: s}, Point{}, func(on surface) { on.line(points, s) })
}

func (t tracer) arrow(tip, heading Point, s stroke) {
	t(figureKey{sort: "arrow", size: heading, stroke: s}, tip, func(on surface) { on.arrow(Point{}, heading, s) })
}

func (t tracer) text(text string, at Point, s typeface.Style, a alignment, c color.NRGBA) {
	t(figureKey{sort: "text", text: text, style: s, align: a, stroke: stroke{colour: c}}, at, func(on surface) { on.text(text, Point{}, s, a, c) })
}

func (t tracer) icon(p preset.Preset, r Rect) {
	size := halves(r.Max.Sub(r.Min))
	t(figureKey{sort: "icon", text: string(p), size: size}, r.Min, func(on surface) { on.icon(p, Rect{Max: size}) })
}

func (t tracer) picture(name string, r Rect, c color.NRGBA) {
	size := halves(r.Max.Sub(r.Min))
	t(figureKey{sort: "picture", text: name, size: size, stroke: stroke{colour: c}}, r.Min, func(on surface) { on.picture(name, Rect{Max: size}, c) })
}

// floor is never called, since a floor plan does not move.
func (tracer) floor(string, Rect, *palette.Palette, bool) {}

// Around is the whole page if that can be read across a screen, and otherwise
// the part of it about a node.
func (s *Scene) Around(node string) (view Rect, whole bool) {
	page, part := pageOf(s), Point{1400, 760}
	if page.Width() <= 1.4*part.X && page.Height() <= 1.6*part.Y {
		return page, true
	}
	centre, size := page.Centre(), Point{min(part.X, page.Width()), min(part.Y, page.Height())}
	if body, known := s.Layout.Node(node); known {
		centre = body.Centre()
	}
	corner := centre.Sub(size.times(0.5))
	return rectAt(max(page.Min.X, min(corner.X, page.Max.X-size.X)), max(page.Min.Y, min(corner.Y, page.Max.Y-size.Y)), size.X, size.Y), false
}
