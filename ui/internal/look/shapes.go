package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Box is a rectangle in the theme's colours. Call Refresh after changing a field.
type Box struct {
	widget.BaseWidget
	Fill, Stroke Tone // nil for none
	Radius       float32
	Least        fyne.Size
}

// NewBox returns a rectangle, for the back of a stack.
func NewBox(fill, stroke Tone, radius float32) *Box {
	b := &Box{Fill: fill, Stroke: stroke, Radius: radius}
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer implements [fyne.Widget].
func (b *Box) CreateRenderer() fyne.WidgetRenderer {
	shape := &canvas.Rectangle{}
	return Render(b, func() fyne.Size { return b.Least }, func(size fyne.Size) []fyne.CanvasObject {
		return []fyne.CanvasObject{Place(paint(shape, b.Fill, b.Stroke, b.Radius), 0, 0, size.Width, size.Height)}
	})
}

// Divider is a hairline, across a column or down the edge of a border layout.
func Divider() *Box {
	b := NewBox(Line, nil, 0)
	b.Least = fyne.NewSquareSize(1)
	return b
}

// Strut shows nothing, and keeps a row or a stack at least so high.
func Strut(height float32) *Box {
	b := NewBox(nil, nil, 0)
	b.Least.Height = height
	return b
}

// Dot is a small disc, such as the colour of an entity type.
func Dot(tone Tone) *Box {
	b := NewBox(tone, nil, 5)
	b.Least = fyne.NewSquareSize(10)
	return b
}

// Card sets content on a rounded surface with an outline.
func Card(content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(NewBox(Surface, Line, Radius+2), content)
}

// Notice sets content on a tint, as for a warning.
func Notice(tone Tone, content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(NewBox(tone.Faded(0.1), nil, Radius), Pad(6, 8, content))
}

// Banner sets content on a tint that runs from edge to edge.
func Banner(tone Tone, content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(NewBox(tone.Faded(0.1), nil, 0), content)
}

// Bar shows a share from 0 to 1 on a thin track.
type Bar struct {
	widget.BaseWidget
	Tone  Tone
	share float64
}

// NewBar returns an empty bar.
func NewBar(tone Tone) *Bar {
	b := &Bar{Tone: tone}
	b.ExtendBaseWidget(b)
	return b
}

// SetShare fills the bar. NaN empties it.
func (b *Bar) SetShare(share float64) {
	if !(share > 0) {
		share = 0
	}
	if share = min(share, 1); share != b.share {
		b.share = share
		b.Refresh()
	}
}

// CreateRenderer implements [fyne.Widget].
func (b *Bar) CreateRenderer() fyne.WidgetRenderer {
	const thickness = 7
	track, filled := &canvas.Rectangle{}, &canvas.Rectangle{}
	return Render(b, func() fyne.Size { return fyne.NewSize(24, thickness) }, func(size fyne.Size) []fyne.CanvasObject {
		y := (size.Height - thickness) / 2
		return []fyne.CanvasObject{
			Place(paint(track, Idle, nil, 1), 0, y, size.Width, thickness),
			Place(paint(filled, b.Tone, nil, 1), 0, y, size.Width*float32(b.share), thickness),
		}
	})
}
