package diagram

import (
	"image"
	"math"

	fill "golang.org/x/image/vector"

	"sluice/internal/typeface"
)

// letters makes the stamps of texts from those of their letters, so that a new zoom
// costs an alphabet and not every word. Its zero value is empty.
type letters struct {
	known  cache[letterKey, *image.Alpha]
	filler fill.Rasterizer
}

type letterKey struct {
	shape typeface.Shape
	size  float64
}

// phases is how many places a letter can have within a pixel, across. Sizes are as fine.
const phases = 4

// text has the start of its baseline at the origin.
func (l *letters) text(text string, style typeface.Style) *image.Alpha {
	ceil := func(v float64) int { return int(math.Ceil(v)) + 1 }
	mask := image.NewAlpha(image.Rect(-2, -ceil(typeface.Ascent*style.Size), ceil(typeface.Width(text, style)), ceil(typeface.Descent*style.Size)))
	size := math.Round(style.Size*phases) / phases
	for g := range typeface.Glyphs(text, style) {
		letter := l.known.get(letterKey{g.Shape, size}, func() *image.Alpha { return l.fine(g.Shape, size) })
		addLetter(mask, letter, image.Pt(int(math.Round(g.X*phases)), int(math.Round(g.Y))))
	}
	return mask
}

// fine has a column for each phase, with the ink of a whole pixel that starts there.
func (l *letters) fine(shape typeface.Shape, size float64) *image.Alpha {
	left, top, right, bottom := shape.Bounds(size)
	bounds := image.Rect(int(math.Floor(left*phases))-phases, int(math.Floor(top)), int(math.Ceil(right*phases)), int(math.Ceil(bottom)))
	mask := image.NewAlpha(bounds)
	l.filler.Reset(bounds.Dx(), bounds.Dy())
	shape.Outline(widePen{&l.filler}, size, -float64(bounds.Min.X)/phases, -float64(bounds.Min.Y))
	l.filler.Draw(mask, bounds, image.Opaque, image.Point{})
	for y := range bounds.Dy() {
		row := mask.Pix[y*mask.Stride:][:bounds.Dx()]
		for x := range row {
			sum := 0
			for _, ink := range row[x:min(len(row), x+phases)] {
				sum += int(ink)
			}
			row[x] = uint8(sum / phases)
		}
	}
	return mask
}

// addLetter prints a fine letter, whose origin is so many phases across and pixels down.
func addLetter(mask, letter *image.Alpha, at image.Point) {
	fine := letter.Rect.Add(at)
	first := max(mask.Rect.Min.X, int(math.Ceil(float64(fine.Min.X)/phases)))
	if first >= mask.Rect.Max.X {
		return
	}
	for y := max(fine.Min.Y, mask.Rect.Min.Y); y < min(fine.Max.Y, mask.Rect.Max.Y); y++ {
		from, to := letter.Pix[(y-fine.Min.Y)*letter.Stride:][:fine.Dx()], mask.Pix[mask.PixOffset(first, y):][:mask.Rect.Max.X-first]
		for i, x := 0, first*phases-fine.Min.X; i < len(to) && x < len(from); i, x = i+1, x+phases {
			to[i] = uint8(min(math.MaxUint8, int(to[i])+int(from[x])))
		}
	}
}

// widePen stretches an outline to a column for each phase.
type widePen struct{ *fill.Rasterizer }

func (p widePen) MoveTo(x, y float64) { p.Rasterizer.MoveTo(float32(x*phases), float32(y)) }
func (p widePen) LineTo(x, y float64) { p.Rasterizer.LineTo(float32(x*phases), float32(y)) }

func (p widePen) QuadraticTo(x1, y1, x, y float64) {
	p.QuadTo(float32(x1*phases), float32(y1), float32(x*phases), float32(y))
}

func (p widePen) CubicTo(x1, y1, x2, y2, x, y float64) {
	p.CubeTo(float32(x1*phases), float32(y1), float32(x2*phases), float32(y2), float32(x*phases), float32(y))
}
