// Package picture draws a chart as an image or as SVG, on gonum/plot's canvases.
//
// Shapes go straight to the canvas. Text is gathered and set last, because
// those canvases know one font at a time and a label may need several: an image
// gets outlines from package typeface, and SVG gets text elements.
package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"io"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"

	"sluice/internal/chart"
	"sluice/internal/palette"
	"sluice/internal/typeface"
)

// Frame is the room and the theme for a picture. Its sizes are above 0.
type Frame struct {
	Width, Height float64
	Palette       *palette.Palette
	Bare          bool // the title, the note, the legend and the margin are left to the page around it
}

// Image draws the chart with scale pixels to each unit of the frame.
func Image(c chart.Chart, f Frame, scale float64) *image.RGBA {
	dpi := math.Ceil(scale * vg.Inch.Points())
	length := func(units float64) vg.Length { return vg.Length(math.Ceil(units*scale)/dpi) * vg.Inch }
	canvas := vgimg.NewWith(vgimg.UseWH(length(f.Width), length(f.Height)), vgimg.UseDPI(int(dpi)), vgimg.UseBackgroundColor(f.Palette.Surface))
	s := newSheet(canvas, f.Palette)
	s.chart(c, f.Bare)
	for _, l := range s.texts {
		var outline path
		typeface.Outline(&outline, l.text, l.style, l.x, l.baseline)
		s.fill(outline, l.colour)
	}
	return canvas.Image().(*image.RGBA)
}

// RowAt gives the position of the bar that is drawn at a height, or -1.
func RowAt(c chart.Chart, f Frame, y float64) int {
	s := newSheet(vgsvg.New(vg.Length(f.Width), vg.Length(f.Height)), f.Palette)
	s.chart(c, f.Bare)
	return slices.IndexFunc(s.rows, func(row box) bool { return row.top <= y && y < row.bottom })
}

// WriteSVG writes the chart as an SVG file whose text is text.
func WriteSVG(w io.Writer, c chart.Chart, f Frame) error {
	canvas := vgsvg.New(vg.Length(f.Width), vg.Length(f.Height))
	s := newSheet(canvas, f.Palette)
	s.rectangle(box{right: f.Width, bottom: f.Height}, 0, f.Palette.Surface)
	s.chart(c, f.Bare)

	var svg bytes.Buffer
	if _, err := canvas.WriteTo(&svg); err != nil {
		return err
	}
	svg.Truncate(bytes.LastIndex(svg.Bytes(), []byte("</svg>")))
	fmt.Fprintf(&svg, "<g font-family=%q>\n", typeface.Family)
	for _, l := range s.texts {
		// With its length given, a text keeps to its place in whatever font the viewer has.
		fmt.Fprintf(&svg, `<text x="%.1f" y="%.1f" font-size="%g" font-weight="%s" fill="%s" textLength="%.1f" lengthAdjust="spacingAndGlyphs">`,
			l.x, l.baseline, l.style.Size, weights[l.style.Bold], palette.Hex(l.colour), typeface.Width(l.text, l.style))
		if err := xml.EscapeText(&svg, []byte(typeface.Isolator{}.Isolate(l.text))); err != nil {
			return err
		}
		svg.WriteString("</text>\n")
	}
	svg.WriteString("</g>\n</svg>\n")
	_, err := svg.WriteTo(w)
	return err
}

var weights = map[bool]string{false: "normal", true: "bold"}
