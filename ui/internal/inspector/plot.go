package inspector

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"git.sr.ht/~sbinet/gg"

	"sluice/ui/internal/look"
)

// A point is a place in a plot, with both coordinates from 0 to 1.
type point struct{ x, y float64 }

// areaPlot draws a line with the area under it tinted, and upright rules at some x.
func areaPlot(outline []point, rules []float64, height float32) object {
	plot := canvas.NewRaster(func(w, h int) image.Image {
		scale := float64(h) / float64(height)
		at := func(p point) (x, y float64) {
			return scale + p.x*(float64(w)-2*scale), float64(h) - scale - p.y*(float64(h)-3*scale)
		}
		c := gg.NewContext(w, h)
		trace := func(points ...point) {
			for _, p := range points {
				c.LineTo(at(p))
			}
		}
		stroke := func(tone look.Tone, width float64) {
			c.SetColor(tone.Color())
			c.SetLineWidth(width * scale)
			c.Stroke()
		}
		for _, x := range rules {
			trace(point{x, 0}, point{x, 1})
			stroke(look.Border, 1)
		}
		trace(point{0, 0})
		trace(outline...)
		trace(point{1, 0})
		c.SetColor(look.Accent.Faded(0.16).Color())
		c.Fill()
		trace(outline...)
		stroke(look.Accent, 1.5)
		return c.Image()
	})
	plot.SetMinSize(fyne.NewSize(0, height))
	return plot
}

// axis spreads labels from the left edge to the right.
func axis(labels ...string) object {
	spread := look.Row(0)
	for i, text := range labels {
		label, share := look.Muted(text), float32(2)
		switch i {
		case 0:
			share = 1
		case len(labels) - 1:
			share, label.Align = 1, fyne.TextAlignTrailing
		default:
			label.Align = fyne.TextAlignCenter
		}
		spread.Add(look.Stretch(share, label))
	}
	return spread
}
