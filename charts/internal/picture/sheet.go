package picture

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"

	"sluice/internal/chart"
	"sluice/internal/label"
	"sluice/internal/lists"
	"sluice/internal/palette"
	"sluice/internal/typeface"
)

// The styles of text.
var (
	titleStyle  = typeface.Style{Size: 13, Bold: true}
	nameStyle   = typeface.Style{Size: 12}
	smallStyle  = typeface.Style{Size: 11}
	insideStyle = typeface.Style{Size: 11, Bold: true}
)

// sheet is a canvas whose y axis points down, and the text that is to go on it.
type sheet struct {
	canvas  vg.CanvasSizer
	colours *palette.Palette
	texts   []placedText
	rows    []box // of the bars, with their names
}

// alignment is the share of a text that lies before its anchor.
type alignment float64

const (
	left   alignment = 0
	centre alignment = 0.5
	right  alignment = 1
)

type placedText struct {
	text        string
	x, baseline float64
	style       typeface.Style
	colour      color.NRGBA
}

type box struct{ left, top, right, bottom float64 }

func (b box) width() float64  { return b.right - b.left }
func (b box) height() float64 { return b.bottom - b.top }
func (b box) middle() float64 { return (b.top + b.bottom) / 2 }

// x is the place of a value on an axis along the box.
func (b box) x(a chart.Axis, v float64) float64 { return b.left + a.Share(a.Clamp(v))*b.width() }

// y is the place of a value on an axis up the box.
func (b box) y(a chart.Axis, v float64) float64 { return b.bottom - a.Share(a.Clamp(v))*b.height() }

func newSheet(canvas vg.CanvasSizer, colours *palette.Palette) *sheet {
	_, height := canvas.Size()
	canvas.Translate(vg.Point{Y: height})
	canvas.Scale(1, -1)
	return &sheet{canvas: canvas, colours: colours}
}

// write sets a line of text whose capitals are centred on y.
func (s *sheet) write(text string, x, y float64, align alignment, style typeface.Style, colour color.NRGBA) {
	const halfCapital = 0.36
	if text != "" {
		s.texts = append(s.texts, placedText{text, x - float64(align)*typeface.Width(text, style), math.Round(y + halfCapital*style.Size), style, colour})
	}
}

func (s *sheet) fill(p path, colour color.NRGBA) {
	s.canvas.SetColor(colour)
	s.canvas.Fill(vg.Path(p))
}

func (s *sheet) stroke(p path, width float64, colour color.NRGBA, dashes ...vg.Length) {
	s.canvas.SetColor(colour)
	s.canvas.SetLineWidth(vg.Length(width))
	s.canvas.SetLineDash(dashes, 0)
	s.canvas.Stroke(vg.Path(p))
}

// rule draws a level or upright hairline on whole pixels, where it is sharp.
func (s *sheet) rule(x1, y1, x2, y2 float64, colour color.NRGBA, dashes ...vg.Length) {
	snap := func(v float64) float64 { return math.Floor(v) + 0.5 }
	s.stroke(segment(snap(x1), snap(y1), snap(x2), snap(y2)), 1, colour, dashes...)
}

// rectangle fills a box, on whole pixels.
func (s *sheet) rectangle(b box, radius float64, colour color.NRGBA) {
	b = box{math.Round(b.left), math.Round(b.top), math.Round(b.right), math.Round(b.bottom)}
	if b.width() <= 0 || b.height() <= 0 {
		return
	}
	r := min(radius, b.width()/2, b.height()/2)
	var p path
	p.MoveTo(b.left+r, b.top)
	p.LineTo(b.right-r, b.top)
	p.QuadraticTo(b.right, b.top, b.right, b.top+r)
	p.LineTo(b.right, b.bottom-r)
	p.QuadraticTo(b.right, b.bottom, b.right-r, b.bottom)
	p.LineTo(b.left+r, b.bottom)
	p.QuadraticTo(b.left, b.bottom, b.left, b.bottom-r)
	p.LineTo(b.left, b.top+r)
	p.QuadraticTo(b.left, b.top, b.left+r, b.top)
	p.ClosePath()
	s.fill(p, colour)
}

func circle(x, y, radius float64) path {
	var p vg.Path
	p.Move(point(x+radius, y))
	p.Arc(point(x, y), vg.Length(radius), 0, 2*math.Pi)
	p.Close()
	return path(p)
}

// path is a [typeface.Pen].
type path vg.Path

func (p *path) MoveTo(x, y float64) { (*vg.Path)(p).Move(point(x, y)) }
func (p *path) LineTo(x, y float64) { (*vg.Path)(p).Line(point(x, y)) }
func (p *path) ClosePath()          { (*vg.Path)(p).Close() }

func (p *path) QuadraticTo(x1, y1, x, y float64) { (*vg.Path)(p).QuadTo(point(x1, y1), point(x, y)) }

func (p *path) CubicTo(x1, y1, x2, y2, x, y float64) {
	(*vg.Path)(p).CubeTo(point(x1, y1), point(x2, y2), point(x, y))
}

func point(x, y float64) vg.Point { return vg.Point{X: vg.Length(x), Y: vg.Length(y)} }

func segment(x1, y1, x2, y2 float64) path {
	var p path
	p.MoveTo(x1, y1)
	p.LineTo(x2, y2)
	return p
}

// widest is the width of the longest text.
func widest[T any](items []T, text func(T) string, style typeface.Style) float64 {
	width := 0.0
	for _, item := range items {
		width = max(width, typeface.Width(text(item), style))
	}
	return width
}

// fitAll cuts the texts of some items to a width, so that they still differ.
func fitAll[T any](items []T, text func(T) string, style typeface.Style, width float64) []string {
	return label.FitAll(lists.Map(items, text), style, width)
}
