package look

import (
	"image"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"sluice/internal/diagram"
	"sluice/internal/preset"
)

// NodeIcon is the coloured tile of a preset. Fyne's own SVG images would
// have hairlines on a dense screen.
func NodeIcon(p preset.Preset, size float32) fyne.CanvasObject {
	icon := canvas.NewRaster(func(width, height int) image.Image {
		tile, picture := diagram.Icon(p, min(width, height)), image.NewRGBA(image.Rect(0, 0, width, height))
		centred := tile.Rect.Add(picture.Rect.Max.Sub(tile.Rect.Max).Div(2))
		draw.Draw(picture, centred, tile, image.Point{}, draw.Src)
		return picture
	})
	icon.SetMinSize(fyne.NewSquareSize(size))
	return icon
}

// Pictogram is one of the pictures that a type or a node can have, in the colour of text.
func Pictogram(name string, size float32) fyne.CanvasObject {
	icon := canvas.NewRaster(func(width, height int) image.Image {
		mask, picture := diagram.Picture(name, min(width, height)), image.NewRGBA(image.Rect(0, 0, width, height))
		centred := mask.Rect.Add(picture.Rect.Max.Sub(mask.Rect.Max).Div(2))
		draw.DrawMask(picture, centred, image.NewUniform(Palette().Text), image.Point{}, mask, image.Point{}, draw.Src)
		return picture
	})
	icon.SetMinSize(fyne.NewSquareSize(size))
	return icon
}
