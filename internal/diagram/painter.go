package diagram

import (
	"image"
	"image/png"
	"io"
	"math"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/palette"
)

// Painter paints frames. It keeps the still part of the last one, so that a
// frame in which only entities or the overlay move is cheap. The zero value is
// ready; it is for one goroutine.
type Painter struct {
	raster   raster
	frame    *image.RGBA
	still    []byte // the pixels of the still layer; empty until it has lasted two frames
	stillOf  stillKey
	captions map[*model.Node]*caption
	names    shortNames
}

// stillKey is all that the still layer depends on.
type stillKey struct {
	wording
	layout          *Layout
	palette         *palette.Palette
	stale, watching bool
	camera          Camera
	scale           float64
	flows           bool
}

// wording is all that captions depend on.
type wording struct {
	model            *model.Model
	result, previous *result.Result
}

// overhang is how far a tag, a badge or an arrowhead may reach beyond the
// bounds by which its node or link is judged to be in view.
const overhang = 40

// Paint draws a frame of this many pixels, with scale of them to each unit of
// the camera's view. The image is valid until the next call.
func (p *Painter) Paint(s *Scene, c Camera, width, height int, scale float64) *image.RGBA {
	return p.paint(s, c, detailAt(c.Zoom), width, height, scale)
}

// Miniature paints a whole scene without its words, as [Fit] shows it in a view of this size.
func Miniature(s *Scene, width, height, scale float64) *image.RGBA {
	return new(Painter).paint(s, Fit(s.Layout.Bounds(), width, height), specks, int(width*scale), int(height*scale), scale)
}

func (p *Painter) paint(s *Scene, c Camera, amount detail, width, height int, scale float64) *image.RGBA {
	bounds := image.Rect(0, 0, max(1, width), max(1, height))
	key := stillKey{wording{s.Layout.model, s.Result, s.Previous}, s.Layout, s.Palette, s.Stale, s.Snapshot != nil, c, scale, s.Flows}
	if p.frame == nil || p.frame.Rect != bounds {
		p.frame, p.stillOf.layout = image.NewRGBA(bounds), nil
	}
	if key.wording != p.stillOf.wording {
		p.captions, p.names = map[*model.Node]*caption{}, shortNames{}
	}
	view := Rect{c.Origin, c.ToWorld(Point{float64(width), float64(height)}.times(1 / scale))}
	d := drawing{Scene: s, surface: &p.raster, view: view.Grow(overhang), detail: amount, pixel: 1 / c.Zoom, captions: p.captions, names: p.names}
	p.raster.aim(p.frame, c.Origin, c.Zoom*scale)
	if key == p.stillOf && len(p.still) > 0 {
		copy(p.frame.Pix, p.still)
	} else {
		p.background(s.Palette, view, c.Zoom, scale)
		d.still()
		// In a pan or a drag no two frames are alike, and a copy would be wasted.
		if p.still = p.still[:0]; key == p.stillOf {
			p.still = append(p.still, p.frame.Pix...)
		}
		p.stillOf = key
	}
	d.moving()
	return p.frame
}

// background is the canvas, dotted so that panning shows.
func (p *Painter) background(colours *palette.Palette, view Rect, zoom, scale float64) {
	r := &p.raster
	r.dip(colours.Canvas)
	r.fill(0, 0, r.image.Rect.Dx(), r.image.Rect.Dy())
	spacing := 2 * Grid * math.Exp2(max(0, math.Ceil(math.Log2(0.75/zoom))))
	size := max(1, int(math.Round(scale)))
	r.dip(colours.Border)
	columns, rows := int(view.Width()/spacing)+2, int(view.Height()/spacing)+2
	first := Point{math.Floor(view.Min.X / spacing), math.Floor(view.Min.Y / spacing)}
	for i := range columns * rows {
		at := r.pixel(first.Add(Point{float64(i % columns), float64(i / columns)}).times(spacing))
		r.fill(at.X, at.Y, at.X+size, at.Y+size)
	}
}

// mostPixels bounds the memory that an exported picture takes.
const (
	mostPixels  = 40e6
	longestSide = 30_000
)

// PNG writes the whole scene with scale pixels to the unit, or with fewer if
// the picture would be too large to open.
func PNG(w io.Writer, s *Scene, scale float64) error {
	page := pageOf(s)
	scale = min(scale, math.Sqrt(mostPixels/page.Width()/page.Height()), longestSide/max(page.Width(), page.Height()))
	picture := image.NewRGBA(image.Rect(0, 0, int(math.Ceil(page.Width()*scale)), int(math.Ceil(page.Height()*scale))))
	var r raster
	r.aim(picture, page.Min, scale)
	drawPage(s, &r, page.Grow(1/scale), detailAt(scale))
	return png.Encode(w, picture)
}

func pageOf(s *Scene) Rect { return s.Layout.Bounds().Grow(1.5 * margin) }

func drawPage(s *Scene, on surface, page Rect, amount detail) {
	d := newDrawing(s, on, page, amount)
	if r, ok := on.(*raster); ok {
		d.pixel = 1 / r.scale
	}
	d.box(page, 0, s.Palette.Canvas)
	d.still()
	d.moving()
}
