package diagram

import (
	"fmt"
	"image"
	"image/color"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"

	"sluice/internal/palette"
	"sluice/internal/pictogram"
	"sluice/internal/preset"
)

// emblem is a node's tile: its own picture, or else its kind's icon.
func (d *drawing) emblem(s *shape, tile Rect) {
	if pictogram.Outline(s.node.Picture) == "" {
		d.icon(preset.Of(s.node), tile)
		return
	}
	d.box(tile, tile.Width()*8/tileSize, palette.Kind(s.node.Kind))
	d.picture(s.node.Picture, tile.Grow(-tile.Width()/6), palette.Light.Surface)
}

// pictureOf is empty for a type that is drawn as a dot, as all are in seats this small.
func (d *drawing) pictureOf(entityType string, radius float64) string {
	if radius < 4 || d.detail != everything {
		return ""
	}
	for i := range d.Layout.model.Types {
		if t := &d.Layout.model.Types[i]; t.ID == entityType && pictogram.Outline(t.Picture) != "" {
			return t.Picture
		}
	}
	return ""
}

// entity draws one of a type in a seat of this radius.
func (d *drawing) entity(entityType string, centre Point, radius float64) {
	if name := d.pictureOf(entityType, radius); name != "" {
		side := 4*radius - 7 // fills the pitch of either size of seat
		d.picture(name, rectAround(centre, side, side), d.typeColour(entityType))
	} else {
		d.dot(centre, radius, d.typeColour(entityType))
	}
}

// heldUp rings a dot, and stands a picture on a patch of the same colour.
func (d *drawing) heldUp(entityType string, centre Point, radius float64, halo color.NRGBA) {
	if d.pictureOf(entityType, radius) == "" {
		d.ring(centre, radius+1, 1.8, halo)
		d.dot(centre, radius-2, d.typeColour(entityType))
		return
	}
	patch := rectAround(centre, 4*radius-5, 4*radius-4)
	d.box(patch, 3, palette.Fade(halo, 0.2))
	d.frame(patch, 3, 1.2, halo)
	d.entity(entityType, centre, max(4, radius-0.75))
}

func (v vector) picture(name string, r Rect, c color.NRGBA) {
	fmt.Fprintf(v, `<path transform="translate(%s) scale(%.3f)" d="%s" %s/>`+"\n", pair(r.Min), r.Width()/pictogram.Size, pictogram.Outline(name), paint("fill", c))
}

type pictureKey struct {
	name string
	size int
}

func (r *raster) picture(name string, b Rect, c color.NRGBA) {
	size := max(1, r.pixels(b.Width()))
	stamp := r.stamps.pictures.get(pictureKey{name, size}, func() *image.Alpha { return Picture(name, size) })
	r.dip(c)
	r.press(stamp, stamp.Rect.Add(r.pixel(b.Min)), image.Point{})
}

// Picture paints a pictogram so many pixels wide. It is blank for an unknown one.
func Picture(name string, size int) *image.Alpha {
	mask := image.NewAlpha(image.Rect(0, 0, size, size))
	var outline oksvg.PathCursor
	if outline.CompilePath(pictogram.Outline(name)) == nil {
		filler, scale := rasterx.NewFiller(size, size, rasterx.NewScannerGV(size, size, mask, mask.Rect)), float64(size)/pictogram.Size
		filler.SetColor(color.Opaque)
		outline.AddTo(&rasterx.MatrixAdder{Adder: filler, M: rasterx.Identity.Scale(scale, scale)})
		filler.Draw()
	}
	return mask
}
