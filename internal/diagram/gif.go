package diagram

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"io"
	"maps"
	"slices"
	"time"

	"sluice/engine/result"
	"sluice/internal/phrase"
)

// GIF gathers moments of a scene into a film that loops, with the clock in its corner.
type GIF struct {
	scene   Scene
	camera  Camera
	size    image.Point
	painter Painter
	last    []byte // the pixels of the frame before
	film    gif.GIF
}

const clockStrip = 30 // pixels

// NewGIF films the part of a scene that lies in a view, at a size that suits a slide.
func NewGIF(s Scene, view Rect) *GIF {
	const widest, highest = 1280, 720 - clockStrip
	page := pageOf(&s)
	if view.Overlaps(page) {
		view = Rect{Point{max(view.Min.X, page.Min.X), max(view.Min.Y, page.Min.Y)}, Point{min(view.Max.X, page.Max.X), min(view.Max.Y, page.Max.Y)}}
	} else {
		view = page
	}
	zoom := min(1.5, widest/view.Width(), highest/view.Height())
	return &GIF{
		scene: s, camera: Camera{view.Min.step(upwards, clockStrip/zoom), zoom},
		size: image.Pt(max(160, int(view.Width()*zoom)), int(view.Height()*zoom)+clockStrip),
	}
}

// Add shows a moment for some time.
func (g *GIF) Add(moment *result.Snapshot, lasting time.Duration) {
	g.scene.Snapshot = moment
	frame := g.painter.Paint(&g.scene, g.camera, g.size.X, g.size.Y, 1)
	var strip raster
	strip.aim(frame, Point{}, 1)
	strip.box(rectAt(0, 0, float64(g.size.X), clockStrip), 0, g.scene.Palette.Surface)
	strip.text(phrase.Clock(g.scene.Layout.model, moment.Time), Point{12, baseline(clockStrip/2, nameStyle)}, nameStyle, startingAt, g.scene.Palette.Text)
	g.film.Image = append(g.film.Image, changesIn(frame, g.last))
	g.film.Delay = append(g.film.Delay, int(lasting/(10*time.Millisecond)))
	g.film.Disposal = append(g.film.Disposal, gif.DisposalNone)
	g.last = append(g.last[:0], frame.Pix...)
}

// Write writes the file.
func (g *GIF) Write(w io.Writer) error { return gif.EncodeAll(w, &g.film) }

// changesIn is a frame in its own commonest colours, and clear wherever it is as the last was.
func changesIn(frame *image.RGBA, last []byte) *image.Paletted {
	var changed []image.Point
	area, uses := image.Rectangle{}, map[color.RGBA]int{}
	for y := range frame.Rect.Max.Y {
		from, to := y*frame.Stride, (y+1)*frame.Stride
		if last != nil && bytes.Equal(frame.Pix[from:to], last[from:to]) {
			continue
		}
		for x := range frame.Rect.Max.X {
			if last == nil || pixelAt(frame.Pix[from:], x) != pixelAt(last[from:], x) {
				changed, area = append(changed, image.Pt(x, y)), area.Union(image.Rect(x, y, x+1, y+1))
				uses[frame.RGBAAt(x, y)]++
			}
		}
	}
	colours, index := commonest(uses), map[color.RGBA]uint8{}
	for c := range uses {
		index[c] = uint8(1 + colours.Index(c))
	}
	out := image.NewPaletted(cmp.Or(area, image.Rect(0, 0, 1, 1)), append(color.Palette{color.Transparent}, colours...))
	for _, at := range changed {
		out.SetColorIndex(at.X, at.Y, index[frame.RGBAAt(at.X, at.Y)])
	}
	return out
}

// commonest takes one of each group of like colours first, so that the many
// shades of a photograph do not crowd out a small dot.
func commonest(uses map[color.RGBA]int) (colours color.Palette) {
	const most = 255
	ranked := slices.SortedFunc(maps.Keys(uses), func(a, b color.RGBA) int {
		return cmp.Or(uses[b]-uses[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	taken := map[color.RGBA]bool{}
	for _, coarseness := range []uint8{5, 3, 0} {
		groups := map[[3]uint8]bool{}
		for _, c := range ranked {
			group := [3]uint8{c.R >> coarseness, c.G >> coarseness, c.B >> coarseness}
			if !groups[group] && !taken[c] && len(colours) < most {
				colours, taken[c] = append(colours, c), true
			}
			groups[group] = true
		}
	}
	return colours
}
