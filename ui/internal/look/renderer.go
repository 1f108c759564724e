package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"sluice/internal/diagram"
)

// Render makes a widget's renderer from two functions. Draw sets up the widget's
// objects for a size and returns them; it runs on each resize and refresh.
func Render(w fyne.Widget, least func() fyne.Size, draw func(fyne.Size) []fyne.CanvasObject) fyne.WidgetRenderer {
	r := &renderer{widget: w, least: least, draw: draw}
	r.Layout(w.Size())
	return r
}

type renderer struct {
	widget  fyne.Widget
	least   func() fyne.Size
	draw    func(fyne.Size) []fyne.CanvasObject
	objects []fyne.CanvasObject
}

func (r *renderer) Destroy()                     {}
func (r *renderer) Layout(size fyne.Size)        { r.objects = r.draw(size) }
func (r *renderer) MinSize() fyne.Size           { return r.least() }
func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }

func (r *renderer) Refresh() {
	r.Layout(r.widget.Size())
	for _, o := range r.objects {
		o.Refresh()
	}
	canvas.Refresh(r.widget)
}

// Place gives an object its position and size, and returns it.
func Place(o fyne.CanvasObject, x, y, width, height float32) fyne.CanvasObject {
	o.Move(fyne.NewPos(x, y))
	o.Resize(fyne.NewSize(width, height))
	return o
}

// CanvasOf is the canvas that shows an object, or nil.
func CanvasOf(o fyne.CanvasObject) fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(o) }

func paint(r *canvas.Rectangle, fill, stroke Tone, radius float32) *canvas.Rectangle {
	r.FillColor, r.StrokeColor, r.CornerRadius, r.StrokeWidth = fill.Color(), stroke.Color(), radius, 0
	if stroke != nil {
		r.StrokeWidth = 1
	}
	return r
}

// SetShown shows or hides an object, and does nothing if it is so already.
func SetShown(o fyne.CanvasObject, shown bool) {
	switch {
	case shown == o.Visible():
	case shown:
		o.Show()
		o.Refresh() // A container does not repaint by itself.
	default:
		o.Hide()
	}
}

// Point is a position as the diagram takes it.
func Point(at fyne.Position) diagram.Point { return diagram.Point{X: float64(at.X), Y: float64(at.Y)} }
