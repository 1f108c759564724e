package files

import (
	"image"

	"fyne.io/fyne/v2"

	"sluice/assets"
	"sluice/internal/diagram"
	"sluice/ui/internal/background"
	"sluice/ui/internal/look"
)

// newThumbnail is a small picture of an example's diagram.
func newThumbnail(loop background.Loop, example assets.Example) fyne.CanvasObject {
	picture := look.NewDrawing(loop, fyne.NewSize(0, 72))
	picture.Set(func(s look.Paper) image.Image {
		scene := &diagram.Scene{Layout: diagram.NewLayout(example.Model()), Palette: s.Palette}
		return diagram.Miniature(scene, float64(s.Width), float64(s.Height), s.Scale)
	})
	picture.SetInView(true)
	return picture
}
