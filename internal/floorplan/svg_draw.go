package floorplan

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"git.sr.ht/~sbinet/gg"
	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"sluice/internal/fault"
	"sluice/internal/typeface"
)

const (
	svgSide    = 3000 // pixels
	mostEffort = 4e8  // about as many pixels as may be painted: a few seconds
)

// drawSVG draws the shapes and the text of an SVG, in plain colours.
func drawSVG(data []byte) (picture image.Image, lacks string, err error) {
	d, err := parseSVG(data)
	if err != nil {
		return nil, "", err
	}
	view := numbers(d.root.attributes["viewBox"])
	if len(view) != 4 {
		view = []float64{0, 0, length(d.root.attributes["width"], 0), length(d.root.attributes["height"], 0)}
	}
	if !(min(view[2], view[3]) > 1e-6 && max(view[2], view[3]) < 1e12) {
		return nil, "", errors.New("it has no size: an SVG needs a viewBox, or a width and a height")
	}
	scale := min(svgSide/max(view[2], view[3]), scaleFor(view[2], view[3]))
	a := artist{document: d, sheet: gg.NewContextForRGBA(blankSheet(view[2]*scale, view[3]*scale)), width: view[2], height: view[3]}
	plain := map[string]string{"fill": "black", "stroke-width": "1", "font-size": "16"}
	switch crash := fault.Catch(func() { a.draw(d.root, plain, rasterx.Identity.Scale(scale, scale).Translate(-view[0], -view[1]), 0) }); {
	case crash != nil:
		return nil, "", errors.New("it is damaged: one of its shapes or colours cannot be read")
	case a.spent():
		return nil, "", errIntricate
	case !a.painted:
		return nil, "", errors.New("it has no shapes or text to draw; save it as a PNG instead")
	}
	return a.sheet.Image(), a.lacks, nil
}

// artist draws a document. It is the pen of both paths and letters.
type artist struct {
	*document
	sheet         *gg.Context
	width, height float64 // in the document's units
	lacks         string
	painted       bool
	effort        float64

	matrix    rasterx.Matrix2D
	grain     float64  // by which the path in hand is enlarged
	low, high gg.Point // the bounds of the outline so far
	last      gg.Point
	cursor    gg.Point // where the next text goes
}

func (a *artist) spent() bool { return !(a.effort < mostEffort) }

func (a *artist) draw(e *element, style map[string]string, m rasterx.Matrix2D, depth int) {
	if a.effort += mostEffort / 2 / mostElements; depth > mostNesting {
		a.effort = mostEffort
	}
	style, m = a.styleOf(e, style), transformed(m, e.attributes["transform"])
	if a.spent() || style["display"] == "none" {
		return
	}
	a.matrix, a.low, a.high = m, gg.Point{X: math.Inf(1), Y: math.Inf(1)}, gg.Point{X: math.Inf(-1), Y: math.Inf(-1)}
	switch e.name {
	case "text", "tspan":
		a.moveCursor(e, length(style["font-size"], 16))
		fallthrough
	case "g", "a":
		a.drawAll(e.children, style, m, depth)
	case "svg":
		if depth > 0 {
			m = a.within(e, e, m)
		}
		a.drawAll(e.children, style, m, depth)
	case "switch":
		if first := slices.IndexFunc(e.children, func(c *element) bool { return c.name != "foreignObject" }); first >= 0 {
			a.draw(e.children[first], style, m, depth+1)
		}
	case "":
		a.write(e.text, style)
	case "use":
		if used := a.byID[e.attributes["href"]]; used != nil && used.name == "symbol" {
			a.drawAll(used.children, a.styleOf(used, style), a.within(e, used, m), depth)
		} else if used != nil {
			a.draw(used, style, m.Translate(a.x(e, "x"), a.y(e, "y")), depth+1)
		}
	case "image":
		a.lacks = "the pictures inside it"
	default:
		a.trace(a.outlineOf(e), style)
	}
}

func (a *artist) drawAll(all []*element, style map[string]string, m rasterx.Matrix2D, depth int) {
	for _, e := range all {
		a.draw(e, style, m, depth+1)
	}
}

// within is the matrix for a drawing that fills the place of an element.
func (a *artist) within(place, drawing *element, m rasterx.Matrix2D) rasterx.Matrix2D {
	return fitted(m.Translate(a.x(place, "x"), a.y(place, "y")), drawing.attributes["viewBox"],
		cmp.Or(a.x(place, "width"), a.x(drawing, "width"), a.width), cmp.Or(a.y(place, "height"), a.y(drawing, "height"), a.height))
}

// pixels is how many a unit of the element in hand takes.
func (a *artist) pixels() float64 {
	return math.Sqrt(math.Abs(a.matrix.A*a.matrix.D - a.matrix.B*a.matrix.C))
}

// trace paints a path. oksvg rounds to 64ths of a unit, so one in large units, such as metres, is enlarged for it.
func (a *artist) trace(outline string, style map[string]string) {
	const effortOfByte = 10
	var path oksvg.PathCursor
	a.grain = max(1, a.pixels()/16)
	if a.effort += effortOfByte * float64(len(outline)); outline != "" && !a.spent() && path.CompilePath(enlarged(outline, a.grain)) == nil {
		path.AddTo(a)
		a.paint(style)
	}
}

func (a *artist) x(e *element, name string) float64 { return length(e.attributes[name], a.width) }
func (a *artist) y(e *element, name string) float64 { return length(e.attributes[name], a.height) }

// outlineOf is any shape as the data of a path.
func (a *artist) outlineOf(e *element) string {
	switch e.name {
	case "path":
		return e.attributes["d"]
	case "polyline":
		return "M" + e.attributes["points"]
	case "polygon":
		return "M" + e.attributes["points"] + "Z"
	case "line":
		return fmt.Sprintf("M%f %fL%f %f", a.x(e, "x1"), a.y(e, "y1"), a.x(e, "x2"), a.y(e, "y2"))
	case "rect":
		return fmt.Sprintf("M%f %fh%fv%fh%fZ", a.x(e, "x"), a.y(e, "y"), a.x(e, "width"), a.y(e, "height"), -a.x(e, "width"))
	case "circle", "ellipse":
		across, down := cmp.Or(a.x(e, "r"), a.x(e, "rx")), cmp.Or(a.x(e, "r"), a.y(e, "ry"))
		if across > 0 && down > 0 {
			return fmt.Sprintf("M%f %fa%[3]f %[4]f 0 0 1 %[5]f 0a%[3]f %[4]f 0 0 1 -%[5]f 0Z", a.x(e, "cx")-across, a.y(e, "cy"), across, down, 2*across)
		}
	}
	return ""
}

func (a *artist) moveCursor(e *element, size float64) {
	if e.name == "text" || e.attributes["x"] != "" {
		a.cursor.X = a.x(e, "x")
	}
	if e.name == "text" || e.attributes["y"] != "" {
		a.cursor.Y = a.y(e, "y")
	}
	if a.cursor.Y += a.y(e, "dy"); strings.HasSuffix(e.attributes["dy"], "em") {
		a.cursor.Y += a.y(e, "dy") * (size/pixelsIn["em"] - 1)
	}
}

func (a *artist) write(text string, style map[string]string) {
	const mostLetters = 1000
	face := typeface.Style{Size: length(style["font-size"], 16), Bold: style["font-weight"] == "bold" || length(style["font-weight"], 0) >= 600}
	if text = fmt.Sprintf("%.*s", mostLetters, text); text != "" {
		width := typeface.Width(text, face)
		a.cursor.X -= width * map[string]float64{"middle": 0.5, "end": 1}[style["text-anchor"]]
		typeface.Outline(a, text, face, a.cursor.X, a.cursor.Y)
		a.cursor.X += width + face.Size/4
		a.paint(style)
	}
}

func (a *artist) paint(style map[string]string) {
	defer a.sheet.ClearPath()
	if style["visibility"] == "hidden" {
		return
	}
	side := float64(max(a.sheet.Width(), a.sheet.Height()))
	pen := min(side, length(style["stroke-width"], a.width)*a.pixels())
	a.effort += max(0, min(side, a.high.X-a.low.X)+pen) * max(0, min(side, a.high.Y-a.low.Y)+pen) / 20
	if !a.spent() && a.dip(style, "fill") {
		if a.sheet.SetFillRuleWinding(); style["fill-rule"] == "evenodd" {
			a.sheet.SetFillRuleEvenOdd()
		}
		a.sheet.FillPreserve()
	}
	if !a.spent() && pen > 0 && a.dip(style, "stroke") {
		a.sheet.SetLineWidth(max(1, pen))
		a.sheet.StrokePreserve()
	}
}

// dip takes up the colour of the fill or the stroke, if there is one.
func (a *artist) dip(style map[string]string, part string) bool {
	ink, has := inkOf(style[part], share(style["opacity"])*share(style[part+"-opacity"]))
	if has {
		a.painted = true
		a.sheet.SetColor(ink)
	}
	return has
}

// at is a point on the sheet. Reaching it takes effort in step with the distance.
func (a *artist) at(x, y float64) (float64, float64) {
	const effortOfPoint, effortOfPixel = 100, 4
	x, y = a.matrix.Transform(x, y)
	if a.effort += effortOfPoint + effortOfPixel*a.last.Distance(gg.Point{X: x, Y: y}); a.spent() || max(x, -x, y, -y) > 1e6 {
		a.effort, x, y = mostEffort, 0, 0
	}
	a.last, a.low, a.high = gg.Point{X: x, Y: y}, gg.Point{X: min(a.low.X, x), Y: min(a.low.Y, y)}, gg.Point{X: max(a.high.X, x), Y: max(a.high.Y, y)}
	return x, y
}

func (a *artist) MoveTo(x, y float64) {
	a.last.X, a.last.Y = a.matrix.Transform(x, y)
	a.sheet.MoveTo(a.at(x, y))
}

func (a *artist) LineTo(x, y float64) { a.sheet.LineTo(a.at(x, y)) }
func (a *artist) ClosePath()          { a.sheet.ClosePath() }

func (a *artist) QuadraticTo(x1, y1, x, y float64) {
	x1, y1 = a.at(x1, y1)
	if x, y = a.at(x, y); !a.spent() {
		a.sheet.QuadraticTo(x1, y1, x, y)
	}
}

func (a *artist) CubicTo(x1, y1, x2, y2, x, y float64) {
	x1, y1 = a.at(x1, y1)
	x2, y2 = a.at(x2, y2)
	if x, y = a.at(x, y); !a.spent() {
		a.sheet.CubicTo(x1, y1, x2, y2, x, y)
	}
}

func (a *artist) units(v fixed.Int26_6) float64 { return float64(v) / 64 / a.grain }

func (a *artist) Start(p fixed.Point26_6) { a.MoveTo(a.units(p.X), a.units(p.Y)) }
func (a *artist) Line(p fixed.Point26_6)  { a.LineTo(a.units(p.X), a.units(p.Y)) }

func (a *artist) QuadBezier(c, p fixed.Point26_6) {
	a.QuadraticTo(a.units(c.X), a.units(c.Y), a.units(p.X), a.units(p.Y))
}

func (a *artist) CubeBezier(c, d, p fixed.Point26_6) {
	a.CubicTo(a.units(c.X), a.units(c.Y), a.units(d.X), a.units(d.Y), a.units(p.X), a.units(p.Y))
}

func (a *artist) Stop(closed bool) {
	if closed {
		a.ClosePath()
	}
}
