package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Tile makes any content act as a quiet button, such as a row of a list. Call
// Refresh after changing a field.
type Tile struct {
	control
	Content  fyne.CanvasObject
	OnTapped func()
	chosen   bool
}

// NewTile returns content that can be clicked.
func NewTile(content fyne.CanvasObject, tapped func()) *Tile {
	t := &Tile{Content: content, OnTapped: tapped}
	t.extend(t, func() { call(t.OnTapped) })
	return t
}

// SetChosen tints the tile, as the chosen one of several.
func (t *Tile) SetChosen(chosen bool) { t.set(&t.chosen, chosen) }

// CreateRenderer implements [fyne.Widget].
func (t *Tile) CreateRenderer() fyne.WidgetRenderer {
	shade := &canvas.Rectangle{}
	return Render(t, func() fyne.Size { return t.Content.MinSize() }, func(size fyne.Size) []fyne.CanvasObject {
		fill := t.shade()
		if t.chosen {
			fill = Accent.Faded(0.14)
		}
		return []fyne.CanvasObject{
			Place(paint(shade, fill, t.outline(nil), Radius), 0, 0, size.Width, size.Height),
			Place(t.Content, 0, 0, size.Width, size.Height),
		}
	})
}
