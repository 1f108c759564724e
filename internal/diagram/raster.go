package diagram

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"sluice/internal/preset"
	"sluice/internal/typeface"
)

// raster is a surface of pixels. Every edge falls on a whole pixel, which keeps
// it sharp and lets each shape be rectangles and cached stamps: many times
// faster than filling its outline.
type raster struct {
	image  *image.RGBA
	scale  float64     // pixels to the world unit
	origin image.Point // of the image, in pixels from the world's origin
	stamps stamps

	colour color.RGBA64
	ink    image.Uniform // of colour, reused to spare an allocation for each shape
}

func (r *raster) aim(dst *image.RGBA, origin Point, scale float64) {
	if scale != r.scale {
		r.stamps.rescale()
	}
	r.image, r.scale, r.origin = dst, scale, image.Point{}
	r.origin = r.pixel(origin)
}

func (r *raster) pixels(length float64) int { return int(math.Floor(length*r.scale + 0.5)) }

func (r *raster) pixel(p Point) image.Point {
	return image.Pt(r.pixels(p.X), r.pixels(p.Y)).Sub(r.origin)
}

// area keeps a round shape round, and lets others meet their neighbours exactly.
func (r *raster) area(b Rect, radius float64) image.Rectangle {
	area := image.Rectangle{r.pixel(b.Min), r.pixel(b.Max)}
	if radius > 0 && math.Abs(b.Width()-2*radius) < 0.01 && math.Abs(b.Height()-2*radius) < 0.01 {
		size := max(2, r.pixels(2*radius))
		area.Min = r.pixel(b.Centre().Sub(Point{1, 1}.times(float64(size) / 2 / r.scale)))
		area.Max = area.Min.Add(image.Pt(size, size))
	}
	return area
}

func (r *raster) dip(c color.NRGBA) {
	red, green, blue, alpha := c.RGBA()
	r.colour = color.RGBA64{R: uint16(red), G: uint16(green), B: uint16(blue), A: uint16(alpha)}
	r.ink.C = &r.colour
}

func (r *raster) fill(x0, y0, x1, y1 int) {
	if x0 < x1 && y0 < y1 {
		draw.Draw(r.image, image.Rect(x0, y0, x1, y1), &r.ink, image.Point{}, draw.Over)
	}
}

// press prints the part of a stamp that starts at from.
func (r *raster) press(stamp *image.Alpha, area image.Rectangle, from image.Point) {
	draw.DrawMask(r.image, area, &r.ink, image.Point{}, stamp, from, draw.Over)
}

func (r *raster) box(b Rect, radius float64, c color.NRGBA) {
	if a, n, more := r.corners(b, radius, 0, c); more {
		r.fill(a.Min.X+n, a.Min.Y, a.Max.X-n, a.Min.Y+n)
		r.fill(a.Min.X, a.Min.Y+n, a.Max.X, a.Max.Y-n)
		r.fill(a.Min.X+n, a.Max.Y-n, a.Max.X-n, a.Max.Y)
	}
}

func (r *raster) frame(b Rect, radius, width float64, c color.NRGBA) {
	w := max(1, r.pixels(width))
	if a, n, more := r.corners(b, radius, w, c); more {
		r.fill(a.Min.X+n, a.Min.Y, a.Max.X-n, a.Min.Y+w)
		r.fill(a.Min.X+n, a.Max.Y-w, a.Max.X-n, a.Max.Y)
		r.fill(a.Min.X, a.Min.Y+max(n, w), a.Min.X+w, a.Max.Y-max(n, w))
		r.fill(a.Max.X-w, a.Min.Y+max(n, w), a.Max.X, a.Max.Y-max(n, w))
	}
}

// corners draws the corners of a box, or of a frame if it has a width. It gives
// the shape's area, the size of a corner, and whether more remains to be drawn.
func (r *raster) corners(b Rect, radius float64, width int, c color.NRGBA) (area image.Rectangle, n int, more bool) {
	area = r.area(b, radius)
	if !area.Overlaps(r.image.Rect) {
		return area, 0, false
	}
	r.dip(c)
	n = r.pixels(radius)
	if size := area.Dx(); radius > 0 && size == area.Dy() && size <= 2*n+2 {
		r.press(r.stamps.disc(size, width), area, image.Point{})
		return area, n, false
	}
	if n = min(n, area.Dx()/2, area.Dy()/2); n < 2 {
		return area, 0, true
	}
	stamp := r.stamps.disc(2*n, width)
	for _, quarter := range [...]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		at := area.Min.Add(image.Pt(quarter.X*(area.Dx()-n), quarter.Y*(area.Dy()-n)))
		r.press(stamp, image.Rectangle{at, at.Add(image.Pt(n, n))}, quarter.Mul(n))
	}
	return area, n, true
}

// pen is the width of a stroke in pixels. A half rounds down: thin looks calmer.
func (r *raster) pen(s stroke) int { return max(1, r.pixels(s.width-0.05)) }

// nib is the top left pixel of a pen that is centred on a point.
func (r *raster) nib(p Point, pen int) image.Point {
	return r.pixel(p.Sub(Point{1, 1}.times(float64(pen) / 2 / r.scale)))
}

func (r *raster) line(points []Point, s stroke) {
	r.dip(s.colour)
	pen, trimmed := r.pen(s), 0
	for i, p := range points[1:] {
		from, to, heading := r.nib(points[i], pen), r.nib(p, pen), direction(points[i].heading(p))
		trim := 0
		if i+2 < len(points) {
			if n := r.pixels(bendRadius(points[i], p, points[i+2])); n > pen+1 {
				r.bend(to, heading, direction(p.heading(points[i+2])), n, pen)
				trim = n
			}
		}
		// A bend covers n pixels along each leg, from the outer edge of the corner.
		run := image.Rectangle{from.Add(heading.Mul(trimmed)), to.Sub(heading.Mul(trim))}.Canon()
		run.Max = run.Max.Add(image.Pt(pen, pen))
		r.straight(run, heading.X != 0, s.dashed)
		trimmed = trim
	}
}

func direction(heading Point) image.Point { return image.Pt(int(heading.X), int(heading.Y)) }

// bend draws a quarter of a ring, of outer radius n, where a pen turns.
func (r *raster) bend(nib, in, out image.Point, n, pen int) {
	outwards := in.Sub(out)
	quarter := image.Pt(max(0, outwards.X), max(0, outwards.Y))
	at := nib.Sub(quarter.Mul(n - pen))
	r.press(r.stamps.disc(2*n, pen), image.Rectangle{at, at.Add(image.Pt(n, n))}, quarter.Mul(n))
}

func (r *raster) straight(run image.Rectangle, horizontal, dashed bool) {
	run = run.Intersect(r.image.Rect)
	if !dashed {
		r.fill(run.Min.X, run.Min.Y, run.Max.X, run.Max.Y)
		return
	}
	// Dashes keep to the world's grid, so that lines drawn over each other agree.
	dash, period := max(2, r.pixels(dashLength)), max(4, r.pixels(dashLength+dashGap))
	first := run.Min.Sub(run.Min.Add(r.origin).Mod(image.Rect(0, 0, period, period)))
	for x := first.X; horizontal && x < run.Max.X; x += period {
		r.fill(max(x, run.Min.X), run.Min.Y, min(x+dash, run.Max.X), run.Max.Y)
	}
	for y := first.Y; !horizontal && y < run.Max.Y; y += period {
		r.fill(run.Min.X, max(y, run.Min.Y), run.Max.X, min(y+dash, run.Max.Y))
	}
}

func (r *raster) arrow(tip, heading Point, s stroke) {
	r.dip(s.colour)
	pen := r.pen(s)
	stamp := r.stamps.arrow(heading, pen, s.width, r.scale)
	r.press(stamp, stamp.Rect.Add(r.nib(tip, pen)), stamp.Rect.Min)
}

func (r *raster) text(text string, at Point, s typeface.Style, a alignment, c color.NRGBA) {
	if a == centredAt {
		at.X -= typeface.Width(text, s) / 2
	}
	s.Size *= r.scale
	r.dip(c)
	stamp := r.stamps.text(text, s)
	r.press(stamp, stamp.Rect.Add(r.pixel(at)), stamp.Rect.Min)
}

func (r *raster) icon(p preset.Preset, b Rect) {
	icon := r.stamps.icon(p, max(1, r.pixels(b.Width())))
	draw.Draw(r.image, icon.Rect.Add(r.pixel(b.Min)), icon, image.Point{}, draw.Over)
}

// bendRadius is as large as the two legs at a corner allow.
func bendRadius(before, corner, after Point) float64 {
	return min(cornerRadius, before.distance(corner)/2, corner.distance(after)/2)
}
