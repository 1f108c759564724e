package look_test

import (
	"image"
	"io"
	"log"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"sluice/ui/internal/look"
	"sluice/ui/internal/uitest"
)

func newDrawing(t *testing.T) (*look.Drawing, *uitest.Loop, fyne.Window) {
	test.NewTempApp(t)
	loop := uitest.NewLoop(t)
	d := look.NewDrawing(loop.Post, fyne.Size{})
	window := test.NewTempWindow(t, d)
	window.SetPadded(false)
	window.Resize(fyne.NewSize(300, 200))
	return d, loop, window
}

func TestItIsPaintedOnlyInViewAndAtItsOwnSize(t *testing.T) {
	d, _, window := newDrawing(t)
	painted := make(chan look.Paper, 8)
	d.Set(func(s look.Paper) image.Image {
		painted <- s
		return image.NewRGBA(image.Rect(0, 0, 1, 1))
	})
	window.Resize(fyne.NewSize(400, 200))
	window.Resize(fyne.NewSize(500, 200))
	d.SetInView(true)
	if first := <-painted; first.Width != 500 || first.Height != 200 {
		t.Errorf("it was first painted for %+v", first)
	}
}

func TestAPanicIsShownInPlaceOfThePicture(t *testing.T) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	d, loop, window := newDrawing(t)
	d.Set(func(look.Paper) image.Image { panic("no such row") })
	d.SetInView(true)
	screen := uitest.Screen{TB: t, On: window.Canvas()}
	loop.Until(func() bool { return screen.Shows("cannot be drawn") })
	screen.Expect("no such row")
}
