package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"sluice/assets"
	"sluice/engine/model"
)

// KindIcon is the coloured tile of a kind of node.
func KindIcon(kind model.Kind, size float32) *canvas.Image {
	icon := canvas.NewImageFromResource(fyne.NewStaticResource(string(kind)+".svg", assets.Icon(kind)))
	icon.FillMode = canvas.ImageFillContain
	icon.SetMinSize(fyne.NewSquareSize(size))
	return icon
}
