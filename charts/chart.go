package charts

import (
	"image"
	"image/png"
	"io"
	"math"

	"sluice/charts/internal/picture"
	"sluice/internal/chart"
	"sluice/internal/palette"
)

// Chart is one chart, ready to be drawn.
type Chart struct{ description chart.Chart }

// Look is the size and the theme of a picture. A chart reads well from 420 by
// 220 up, and says so if it has to leave rows out.
type Look struct {
	Width, Height int     // in pixels, before scaling
	Scale         float64 // image pixels to each of those; 0 means 1
	Dark          bool
}

// narrowWidth is the least width for which [Chart.Height] holds.
const narrowWidth = 420

// Title says what the chart shows.
func (c Chart) Title() string { return c.description.Title }

// Height is a height at which the chart has room for all that it shows.
func (c Chart) Height() int {
	return int(math.Ceil(picture.Height(c.description, picture.Frame{Width: narrowWidth})))
}

// Image draws the chart with its title and legend.
func (c Chart) Image(l Look) *image.RGBA {
	if l.Scale <= 0 {
		l.Scale = 1
	}
	return picture.Image(c.description, l.frame(), l.Scale)
}

// SubjectAt gives the id of the node, resource or group whose bar is at a height
// in the chart's image, before scaling. It is empty if there is none.
func (c Chart) SubjectAt(l Look, y float64) string {
	if c.description.Bars == nil {
		return ""
	}
	if row := picture.RowAt(c.description, l.frame(), y); row >= 0 {
		return c.description.Bars.Rows[row].ID
	}
	return ""
}

// WritePNG writes the chart's image.
func (c Chart) WritePNG(w io.Writer, l Look) error { return png.Encode(w, c.Image(l)) }

// WriteSVG writes the chart as SVG. The scale makes no difference.
func (c Chart) WriteSVG(w io.Writer, l Look) error {
	return picture.WriteSVG(w, c.description, l.frame())
}

func (l Look) frame() picture.Frame {
	f := picture.Frame{Width: float64(max(1, l.Width)), Height: float64(max(1, l.Height)), Palette: palette.Light}
	if l.Dark {
		f.Palette = palette.Dark
	}
	return f
}
