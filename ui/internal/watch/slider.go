package watch

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"sluice/ui/internal/look"
)

const knob = 14

// slider shows how far a replication has come. Unlike Fyne's, it has no steps
// and takes no focus, and setting it calls nobody.
type slider struct {
	widget.BaseWidget
	share float32
	moved func(share float64)
}

func newSlider(moved func(share float64)) *slider {
	s := &slider{moved: moved}
	s.ExtendBaseWidget(s)
	return s
}

func (s *slider) set(share float64) {
	if !(share > 0) { // NaN, until the end is known
		share = 0
	}
	s.share = float32(min(share, 1))
	s.Refresh()
}

func (s *slider) Tapped(e *fyne.PointEvent) {
	s.moved(float64(max(0, min(1, (e.Position.X-knob/2)/(s.Size().Width-knob)))))
}

func (s *slider) Dragged(e *fyne.DragEvent) { s.Tapped(&e.PointEvent) }
func (s *slider) DragEnd()                  {}

func (s *slider) CreateRenderer() fyne.WidgetRenderer {
	const thickness = 4
	track, past, handle := look.NewBox(look.Idle, nil, 2), look.NewBox(look.Accent, nil, 2), look.NewBox(look.Accent, nil, knob/2)
	return look.Render(s, func() fyne.Size { return fyne.NewSize(60, look.ControlHeight) }, func(size fyne.Size) []fyne.CanvasObject {
		length, y := size.Width-knob, (size.Height-thickness)/2
		return []fyne.CanvasObject{
			look.Place(track, knob/2, y, length, thickness),
			look.Place(past, knob/2, y, length*s.share, thickness),
			look.Place(handle, length*s.share, (size.Height-knob)/2, knob, knob),
		}
	})
}
