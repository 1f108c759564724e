package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Draggable returns a tile that can also be dragged away. drag is told each
// absolute position of the pointer, and drop that it has let go.
func Draggable(tile *Tile, drag func(absolute fyne.Position), drop func()) fyne.CanvasObject {
	d := &draggable{tile: tile, drag: drag, drop: drop}
	d.ExtendBaseWidget(d)
	return d
}

type draggable struct {
	widget.BaseWidget
	tile *Tile
	drag func(absolute fyne.Position)
	drop func()
}

func (d *draggable) Dragged(e *fyne.DragEvent) {
	HideTip(d)
	d.drag(e.AbsolutePosition)
}

func (d *draggable) DragEnd()                            { d.drop() }
func (d *draggable) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(d.tile) }
