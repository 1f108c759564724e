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
	return centred(size, func(on *image.RGBA, at image.Rectangle) {
		draw.Draw(on, at, diagram.Icon(p, at.Dx()), image.Point{}, draw.Src)
	})
}

// Pictogram is one of the pictures that a type or a node can have, in the colour of text.
func Pictogram(name string, size float32) fyne.CanvasObject {
	return centred(size, func(on *image.RGBA, at image.Rectangle) {
		draw.DrawMask(on, at, image.NewUniform(Palette().Text), image.Point{}, diagram.Picture(name, at.Dx()), image.Point{}, draw.Src)
	})
}

// centred paints the largest square in the middle of its room, in the screen's own pixels.
func centred(size float32, paint func(on *image.RGBA, at image.Rectangle)) fyne.CanvasObject {
	icon := canvas.NewRaster(func(width, height int) image.Image {
		picture, side := image.NewRGBA(image.Rect(0, 0, width, height)), min(width, height)
		paint(picture, image.Rect(0, 0, side, side).Add(image.Pt(width-side, height-side).Div(2)))
		return picture
	})
	icon.SetMinSize(fyne.NewSquareSize(size))
	return icon
}
