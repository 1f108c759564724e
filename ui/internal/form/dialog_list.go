package form

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/ui/internal/look"
)

// DialogList is rows of one height, of which one is chosen: at first, the first.
type DialogList struct {
	Content fyne.CanvasObject

	tiles   []*look.Tile
	scroll  *container.Scroll
	chosen  int
	changed func()
}

// NewDialogList returns a list as high as so many of its rows. It has at least one.
func NewDialogList(rows []fyne.CanvasObject, high float32, changed func()) *DialogList {
	l, column := &DialogList{changed: changed}, look.Column(0)
	for i, row := range rows {
		l.tiles = append(l.tiles, look.NewTile(look.Pad(5, 8, row), func() { l.choose(i) }))
		column.Objects = append(column.Objects, l.tiles[i])
	}
	l.tiles[0].SetChosen(true)
	l.scroll = container.NewVScroll(column)
	l.scroll.SetMinSize(fyne.NewSize(0, high*l.tiles[0].MinSize().Height))
	l.Content = container.NewStack(look.NewBox(nil, look.Line, look.Radius), look.Pad(4, 4, l.scroll))
	return l
}

// Chosen is the position of the chosen row.
func (l *DialogList) Chosen() int { return l.chosen }

func (l *DialogList) choose(i int) {
	l.tiles[l.chosen].SetChosen(false)
	l.chosen = i
	tile := l.tiles[i]
	tile.SetChosen(true)
	top := tile.Position().Y
	l.scroll.ScrollToOffset(fyne.NewPos(0, min(top, max(l.scroll.Offset.Y, top+tile.Size().Height-l.scroll.Size().Height))))
	l.changed()
}

func (l *DialogList) typedKey(key fyne.KeyName) {
	switch {
	case key == fyne.KeyUp && l.chosen > 0:
		l.choose(l.chosen - 1)
	case key == fyne.KeyDown && l.chosen+1 < len(l.tiles):
		l.choose(l.chosen + 1)
	}
}
