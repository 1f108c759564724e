package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// CheckIndent is how far a check's text stands from its left edge.
const CheckIndent = 24

// Check is a tick box. Setting its fields does not call OnChanged; call Refresh after.
type Check struct {
	control
	Text      string
	Checked   bool
	Mixed     bool // it stands for several values that differ
	OnChanged func(checked bool)
}

// NewCheck returns an unticked box.
func NewCheck(text string, changed func(checked bool)) *Check {
	c := &Check{Text: text, OnChanged: changed}
	c.extend(c, func() {
		c.Checked, c.Mixed = c.Mixed || !c.Checked, false
		c.Refresh()
		if c.OnChanged != nil {
			c.OnChanged(c.Checked)
		}
	})
	return c
}

// CreateRenderer implements [fyne.Widget].
func (c *Check) CreateRenderer() fyne.WidgetRenderer {
	const side = 16
	box, label := &canvas.Rectangle{}, Label("").Truncated()
	least := func() fyne.Size { return fyne.NewSize(CheckIndent+min(label.measure(c.Text).Width+1, 220), 20) }
	return Render(c, least, func(size fyne.Size) []fyne.CanvasObject {
		top := float32(int(size.Height-side) / 2)
		fill, edge := Field, c.outline(Border)
		var marks []fyne.CanvasObject
		if c.Checked || c.Mixed {
			fill, edge = Accent, Accent
			marks = polyline(OnAccent, 1.4, fyne.NewPos(0, top), 4, 8.5, 7, 11.5, 12, 5)
		}
		if c.Mixed {
			marks = polyline(OnAccent, 1.4, fyne.NewPos(0, top), 4, 8, 12, 8)
		}
		if c.focused && marks != nil {
			edge = Ink
		}
		label.Text, label.Tone = c.Text, c.dimmed(Ink)
		return append([]fyne.CanvasObject{
			Place(paint(box, c.dimmed(fill), c.dimmed(edge), 4), 0, top, side, side),
			Place(label, CheckIndent, 0, size.Width-CheckIndent, size.Height),
		}, marks...)
	})
}

// polyline joins points, given as x and y in turn from an origin.
func polyline(tone Tone, width float32, origin fyne.Position, xy ...float32) []fyne.CanvasObject {
	var lines []fyne.CanvasObject
	for i := 0; i+3 < len(xy); i += 2 {
		lines = append(lines, &canvas.Line{
			Position1: origin.AddXY(xy[i], xy[i+1]), Position2: origin.AddXY(xy[i+2], xy[i+3]),
			StrokeColor: tone.Color(), StrokeWidth: width,
		})
	}
	return lines
}
