package diagram

import (
	"bufio"
	"encoding/xml"
	"fmt"
	"image/color"
	"io"
	"math"
	"strconv"
	"strings"

	"sluice/internal/palette"
	"sluice/internal/preset"
	"sluice/internal/typeface"
)

// SVG writes the whole scene as one svg element, which may stand as a file or
// inside an HTML page.
func SVG(w io.Writer, s *Scene) error {
	page, out := pageOf(s), vector{bufio.NewWriter(w), isolatorOf(s.Layout.model)}
	fmt.Fprintf(out, `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="%[3]s" height="%[4]s" viewBox="%[1]s %[2]s %[3]s %[4]s" font-family="%[5]s">`+"\n",
		decimal(page.Min.X), decimal(page.Min.Y), decimal(page.Width()), decimal(page.Height()), typeface.Family)
	fmt.Fprintf(out, "<title>%s</title>\n", escaped(joined("Diagram", s.Layout.model.Name)))
	drawPage(s, out, page, everything)
	fmt.Fprintln(out, "</svg>")
	return out.Flush()
}

// vector is a surface of SVG elements. Its writer keeps the first error for Flush.
type vector struct {
	*bufio.Writer
	labels typeface.Isolator
}

func (v vector) box(r Rect, radius float64, c color.NRGBA) { v.rect(r, radius, paint("fill", c)) }

func (v vector) frame(r Rect, radius, width float64, c color.NRGBA) {
	v.rect(r.Grow(-width/2), radius-width/2, strokeAttributes(stroke{colour: c, width: width}))
}

func (v vector) rect(r Rect, radius float64, attributes string) {
	fmt.Fprintf(v, `<rect x="%s" y="%s" width="%s" height="%s" rx="%s" %s/>`+"\n", decimal(r.Min.X), decimal(r.Min.Y),
		decimal(max(0, r.Width())), decimal(max(0, r.Height())), decimal(max(0, radius)), attributes)
}

func (v vector) line(points []Point, s stroke) {
	fmt.Fprintf(v, `<path d="M%s`, pair(points[0]))
	for i := 1; i < len(points)-1; i++ {
		before, corner, after := points[i-1], points[i], points[i+1]
		radius := bendRadius(before, corner, after)
		fmt.Fprintf(v, " L%s Q%s %s", pair(corner.step(corner.heading(before), radius)), pair(corner), pair(corner.step(corner.heading(after), radius)))
	}
	fmt.Fprintf(v, ` L%s" %s/>`+"\n", pair(points[len(points)-1]), strokeAttributes(s))
}

func (v vector) arrow(tip, heading Point, s stroke) {
	head := arrowhead(tip, heading, s.width)
	fmt.Fprintf(v, `<polygon points="%s %s %s" %s/>`+"\n", pair(head[0]), pair(head[1]), pair(head[2]), paint("fill", s.colour))
}

func (v vector) text(text string, at Point, s typeface.Style, a alignment, c color.NRGBA) {
	// The stated length makes the text fit in whichever font the reader has.
	attributes := fmt.Sprintf(`%s textLength="%s" lengthAdjust="spacingAndGlyphs"`, paint("fill", c), decimal(typeface.Width(text, s)))
	if s.Bold {
		attributes += ` font-weight="bold"`
	}
	if a == centredAt {
		attributes += ` text-anchor="middle"`
	}
	fmt.Fprintf(v, `<text x="%s" y="%s" font-size="%s" %s>%s</text>`+"\n", decimal(at.X), decimal(at.Y), decimal(s.Size), attributes, escaped(v.labels.Isolate(text)))
}

func (v vector) icon(p preset.Preset, r Rect) {
	fmt.Fprintf(v, `<g transform="translate(%s) scale(%s)">%s</g>`+"\n", pair(r.Min), decimal(r.Width()/tileSize), p.Icon())
}

func strokeAttributes(s stroke) string {
	attributes := fmt.Sprintf(`fill="none" %s stroke-width="%s"`, paint("stroke", s.colour), decimal(s.width))
	if s.dashed {
		attributes += fmt.Sprintf(` stroke-dasharray="%d %d"`, dashLength, dashGap)
	}
	return attributes
}

func paint(property string, c color.NRGBA) string {
	attributes := fmt.Sprintf(`%s="%s"`, property, palette.Hex(c))
	if c.A < math.MaxUint8 {
		attributes += fmt.Sprintf(` %s-opacity="%s"`, property, decimal(float64(c.A)/math.MaxUint8))
	}
	return attributes
}

func pair(p Point) string { return decimal(p.X) + "," + decimal(p.Y) }

func decimal(v float64) string { return strconv.FormatFloat(math.Round(v*100)/100, 'f', -1, 64) }

// escaped also replaces the characters that XML forbids.
func escaped(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // A Builder never fails.
	return out.String()
}
