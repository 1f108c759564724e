package typeface

import (
	"iter"

	"github.com/go-text/typesetting/font/opentype"
)

// Glyph is a shape, and where its origin is from the start of the baseline.
type Glyph struct {
	Shape
	X, Y float64
}

// Shape is the outline of a letter. Those of the same letter in the same font are equal.
type Shape struct{ *outline }

type outline struct {
	unitsPerEm float64
	segments   []opentype.Segment
}

// Glyphs yields those of a text on one line that leave a mark. The y axis points down.
func Glyphs(text string, s Style) iter.Seq[Glyph] {
	return func(yield func(Glyph) bool) {
		for _, g := range shape(text, s.Bold).glyphs {
			if len(g.segments) > 0 && !yield(Glyph{g.Shape, g.X * s.Size, g.Y * s.Size}) {
				return
			}
		}
	}
}

// Outline traces the text on one line whose baseline starts at x, y. The y axis
// points down.
func Outline(pen Pen, text string, s Style, x, y float64) {
	for g := range Glyphs(text, s) {
		g.Outline(pen, s.Size, x+g.X, y+g.Y)
	}
}

func (s Shape) at(p opentype.SegmentPoint, size, x, y float64) (float64, float64) {
	return x + float64(p.X)/s.unitsPerEm*size, y - float64(p.Y)/s.unitsPerEm*size
}

// Bounds holds the shape at a size, and its origin.
func (s Shape) Bounds(size float64) (left, top, right, bottom float64) {
	for i := range s.segments {
		for _, p := range s.segments[i].ArgsSlice() {
			x, y := s.at(p, size, 0, 0)
			left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
		}
	}
	return left, top, right, bottom
}

// Outline traces the shape at a size, with its origin at x, y.
func (s Shape) Outline(pen Pen, size, x, y float64) {
	for i, segment := range s.segments {
		x1, y1 := s.at(segment.Args[0], size, x, y)
		x2, y2 := s.at(segment.Args[1], size, x, y)
		x3, y3 := s.at(segment.Args[2], size, x, y)
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			pen.MoveTo(x1, y1)
		case opentype.SegmentOpLineTo:
			pen.LineTo(x1, y1)
		case opentype.SegmentOpQuadTo:
			pen.QuadraticTo(x1, y1, x2, y2)
		case opentype.SegmentOpCubeTo:
			pen.CubicTo(x1, y1, x2, y2, x3, y3)
		}
		if i+1 == len(s.segments) || s.segments[i+1].Op == opentype.SegmentOpMoveTo {
			pen.ClosePath()
		}
	}
}
