package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

const knob = 14

// Slider is a knob on a track. Unlike Fyne's, it has no steps
// and takes no focus, and setting it calls nobody.
type Slider struct {
	widget.BaseWidget
	OnEnd func() // may be nil; follows a click or a drag
	share float32
	moved func(share float64)
}

// NewSlider returns a slider that tells how far along it the pointer is.
func NewSlider(moved func(share float64)) *Slider {
	s := &Slider{moved: moved}
	s.ExtendBaseWidget(s)
	return s
}

// SetShare moves the knob.
func (s *Slider) SetShare(share float64) {
	if !(share > 0) { // or NaN
		share = 0
	}
	s.share = float32(min(share, 1))
	s.Refresh()
}

// Tapped implements [fyne.Tappable].
func (s *Slider) Tapped(e *fyne.PointEvent) {
	s.Dragged(&fyne.DragEvent{PointEvent: *e})
	s.DragEnd()
}

// Dragged implements [fyne.Draggable].
func (s *Slider) Dragged(e *fyne.DragEvent) {
	s.moved(float64(max(0, min(1, (e.Position.X-knob/2)/(s.Size().Width-knob)))))
}

// DragEnd implements [fyne.Draggable].
func (s *Slider) DragEnd() { call(s.OnEnd) }

// CreateRenderer implements [fyne.Widget].
func (s *Slider) CreateRenderer() fyne.WidgetRenderer {
	const thickness = 4
	track, past, handle := NewBox(Idle, nil, 2), NewBox(Accent, nil, 2), NewBox(Accent, nil, knob/2)
	return Render(s, func() fyne.Size { return fyne.NewSize(60, ControlHeight) }, func(size fyne.Size) []fyne.CanvasObject {
		length, y := size.Width-knob, (size.Height-thickness)/2
		return []fyne.CanvasObject{
			Place(track, knob/2, y, length, thickness),
			Place(past, knob/2, y, length*s.share, thickness),
			Place(handle, length*s.share, (size.Height-knob)/2, knob, knob),
		}
	})
}
