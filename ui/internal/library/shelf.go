package library

import (
	"strings"

	"fyne.io/fyne/v2"

	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

// DropTarget is where blocks are dropped.
type DropTarget interface {
	DragBlock(block *model.Model, absolute fyne.Position)
	DropKind()
	AddBlock(block *model.Model)
}

// Shelf returns the palette's list of blocks, which is one line until it is opened.
func (l *Library) Shelf(target DropTarget) fyne.CanvasObject {
	shelf := look.Column(0)
	l.Changed.Listen(func() {
		shelf.Objects = []fyne.CanvasObject{
			look.FoldedHeading("Blocks", "Ready-made parts of a model, and those that you have saved", l.isOpen(), func() { l.setOpen(!l.isOpen()) }),
		}
		if l.isOpen() {
			shelf.Objects = append(shelf.Objects, l.rows(target)...)
		}
		shelf.Refresh()
	})
	return shelf
}

func (l *Library) rows(target DropTarget) (rows []fyne.CanvasObject) {
	for _, block := range l.blocks {
		rows = append(rows, newBlockTile(block, target))
	}
	if l.faults != nil {
		var lines []string
		for _, err := range l.faults {
			lines = append(lines, err.Error())
		}
		first, _, _ := strings.Cut(lines[0], ":")
		if len(lines) > 1 {
			first += " and " + phrase.Number(float64(len(lines)-1)) + " more"
		}
		rows = append(rows, look.NewTile(look.Pad(3, 8, look.Muted("Left out: "+first).Toned(look.Warning).Wrapped()), func() {
			form.Ask(l.on, "Left out of the blocks", "In "+l.folder()+"\n\n"+strings.Join(lines, "\n\n"), form.Choice{Text: "Close"})
		}))
	}
	folder := look.SmallLink("Folder…", l.AskForFolder).WithTip("Where your blocks are kept. A team can share one.")
	return append(rows, look.Pad(2, 8, look.Row(0, folder)))
}

// newBlockTile returns a block that can be dragged, or clicked to add one.
func newBlockTile(block *model.Model, target DropTarget) fyne.CanvasObject {
	face := look.Column(0, look.Label(block.Name).Truncated(), look.Muted(phrase.Count(len(block.Nodes), "node", "nodes")))
	tile := look.NewTile(look.Pad(3, 8, face), func() { target.AddBlock(block) })
	tile.Tip = block.Description
	return look.Draggable(tile, func(at fyne.Position) { target.DragBlock(block, at) }, func() { target.DropKind() })
}
