package look

import (
	"context"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"sluice/internal/palette"
	"sluice/ui/internal/background"
)

// Paper is what a picture is painted for. Its size is in Fyne's units.
type Paper struct {
	Width, Height int
	Scale         float64 // pixels to a unit
	Palette       *palette.Palette
}

// Drawing is a picture that is painted in the background, at the screen's own
// resolution and in the theme's colours. The old one stays until the new is ready.
type Drawing struct {
	widget.BaseWidget
	worker *background.Worker
	least  fyne.Size
	paint  func(Paper) image.Image
	inView bool
	made   Paper     // of the picture shown or on its way; zero after Set
	shown  fyne.Size // that for which the picture shown was painted

	image   *canvas.Image
	failure *Text
}

// NewDrawing returns an empty drawing that is out of view.
func NewDrawing(loop background.Loop, least fyne.Size) *Drawing {
	d := &Drawing{
		worker: background.NewWorker(loop), least: least,
		image:   &canvas.Image{ScaleMode: canvas.ImageScaleFastest},
		failure: Label("").Toned(Error).Wrapped(),
	}
	d.ExtendBaseWidget(d)
	return d
}

// Set changes the picture. It is painted after the next SetInView(true).
func (d *Drawing) Set(paint func(Paper) image.Image) {
	d.paint, d.made, d.inView = paint, Paper{}, false
}

// SetInView says whether the drawing can be seen. One that cannot is not painted.
func (d *Drawing) SetInView(inView bool) {
	d.inView = inView
	if !inView && d.made == (Paper{}) {
		d.worker.Abandon()
		d.image.Image, d.image.Hidden = nil, true // the old picture must not scroll back into view
	}
	d.repaint()
}

func (d *Drawing) repaint() {
	size := d.Size()
	wanted := Paper{int(size.Width), int(size.Height), pixelScale(), Palette()}
	if !d.inView || wanted == d.made || wanted.Width <= 0 || wanted.Height <= 0 {
		return
	}
	d.made = wanted
	paint := d.paint
	var picture image.Image
	d.worker.Start(func(context.Context, background.Loop) error {
		picture = paint(wanted)
		return nil
	}, func(err error) {
		d.image.Image, d.image.Hidden, d.failure.Text = picture, err != nil, ""
		d.shown = fyne.NewSize(float32(wanted.Width), float32(wanted.Height))
		if err != nil {
			d.failure.Text = "This cannot be drawn. " + ErrorText(err)
		}
		d.Refresh()
	})
}

func pixelScale() float64 {
	const units = 1000
	pixels := units
	if windows := fyne.CurrentApp().Driver().AllWindows(); len(windows) > 0 {
		pixels, _ = windows[0].Canvas().PixelCoordinateForPosition(fyne.NewPos(units, 0))
	}
	return float64(pixels) / units
}

// CreateRenderer implements [fyne.Widget].
func (d *Drawing) CreateRenderer() fyne.WidgetRenderer {
	return Render(d, func() fyne.Size { return d.least }, func(size fyne.Size) []fyne.CanvasObject {
		d.repaint()
		// A picture for another size keeps its shape until the new one is ready.
		scale := min(1, size.Width/max(1, d.shown.Width), size.Height/max(1, d.shown.Height))
		return []fyne.CanvasObject{
			Place(d.image, 0, 0, d.shown.Width*scale, d.shown.Height*scale),
			Place(d.failure, 0, 0, size.Width, size.Height),
		}
	})
}
