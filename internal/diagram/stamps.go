package diagram

import (
	"bytes"
	"image"

	"git.sr.ht/~sbinet/gg"
	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"

	"sluice/internal/preset"
	"sluice/internal/typeface"
)

// stamps keeps the small pictures that a raster prints. Its zero value is empty.
type stamps struct {
	discs  cache[discKey, *image.Alpha]
	arrows cache[arrowKey, *image.Alpha]
	texts  cache[textKey, *image.Alpha]
	icons  cache[iconKey, *image.RGBA]

	letters  letters
	pictures cache[pictureKey, *image.Alpha]
}

type (
	discKey  struct{ size, ring int }
	arrowKey struct {
		heading Point
		pen     int
		width   float64
	}
	textKey struct {
		text  string
		style typeface.Style
	}
	iconKey struct {
		preset preset.Preset
		size   int
	}
)

// rescale forgets what is of no use at another scale, and lets little else pile up.
func (s *stamps) rescale() {
	const mostLetters = 1000
	if s.arrows, s.texts = nil, nil; len(s.letters.known) > mostLetters {
		*s = stamps{}
	}
}

// cache forgets everything when it is full, which is rare and cheap to mend.
type cache[K comparable, V any] map[K]V

const mostCached = 4096

func (c *cache[K, V]) get(key K, create func() V) V {
	value, ok := (*c)[key]
	if !ok {
		if *c == nil || len(*c) >= mostCached {
			*c = cache[K, V]{}
		}
		value = create()
		(*c)[key] = value
	}
	return value
}

// stamp fills the outline that trace makes within some bounds.
func stamp(bounds image.Rectangle, trace func(*gg.Context)) *image.Alpha {
	c := gg.NewContext(bounds.Dx(), bounds.Dy())
	c.Translate(float64(-bounds.Min.X), float64(-bounds.Min.Y))
	trace(c)
	c.SetRGB(0, 0, 0)
	c.Fill()
	mask, filled := image.NewAlpha(bounds), c.Image().(*image.RGBA)
	for i := range mask.Pix {
		mask.Pix[i] = filled.Pix[4*i+3]
	}
	return mask
}

// disc is solid, or a ring if that has a width.
func (s *stamps) disc(size, ring int) *image.Alpha {
	return s.discs.get(discKey{size, ring}, func() *image.Alpha {
		return stamp(image.Rect(0, 0, size, size), func(c *gg.Context) {
			radius := float64(size) / 2
			c.SetFillRuleEvenOdd()
			c.DrawCircle(radius, radius, radius)
			if hole := radius - float64(ring); ring > 0 && hole > 0 {
				c.DrawCircle(radius, radius, hole)
			}
		})
	})
}

// arrow has its tip at the centre of a pen whose top left pixel is the origin.
func (s *stamps) arrow(heading Point, pen int, width, scale float64) *image.Alpha {
	return s.arrows.get(arrowKey{heading, pen, width}, func() *image.Alpha {
		reach := int(arrowLength*scale) + pen + 2
		return stamp(image.Rect(-reach, -reach, reach, reach), func(c *gg.Context) {
			for _, p := range arrowhead(Point{}, heading, width) {
				c.LineTo(float64(pen)/2+p.X*scale, float64(pen)/2+p.Y*scale)
			}
		})
	})
}

// arrowhead is wider at the end of a thick line.
func arrowhead(tip, heading Point, lineWidth float64) [3]Point {
	base, across := tip.step(heading, -arrowLength), Point{heading.Y, heading.X}
	spread := max(arrowWidth, lineWidth+arrowWidth-boldWidth) / 2
	return [3]Point{tip, base.step(across, spread), base.step(across, -spread)}
}

func (s *stamps) text(text string, style typeface.Style) *image.Alpha {
	return s.texts.get(textKey{text, style}, func() *image.Alpha { return s.letters.text(text, style) })
}

func (s *stamps) icon(p preset.Preset, size int) *image.RGBA {
	return s.icons.get(iconKey{p, size}, func() *image.RGBA { return Icon(p, size) })
}

// Icon paints the tile of a preset, so many pixels wide. It is blank for an unknown one.
func Icon(p preset.Preset, size int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, size, size))
	if icon, err := oksvg.ReadIconStream(bytes.NewReader(p.Icon())); err == nil {
		icon.SetTarget(0, 0, float64(size), float64(size))
		for i := range icon.SVGPaths { // The library scales shapes but not their strokes.
			icon.SVGPaths[i].LineWidth *= float64(size) / tileSize
		}
		icon.Draw(rasterx.NewDasher(size, size, rasterx.NewScannerGV(size, size, picture, picture.Rect)), 1)
	}
	return picture
}
