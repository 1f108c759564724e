package frame

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/preset"
	"sluice/ui/internal/look"
)

// newPalette has a row for each kind of node.
func newPalette(target DropTarget) fyne.CanvasObject {
	palette := look.Column(0, shelfHeading("Drag onto the canvas"))
	for _, kind := range model.Kinds {
		p := preset.Plain(kind.Value)
		words := look.Column(0, look.Strong(p.Label()), look.Muted(p.Help()).Truncated())
		palette.Add(newNodeTile(p, look.Pad(4, 8, look.Row(10, look.NodeIcon(p, 34), look.Stretch(1, words))), "", target))
	}
	return palette
}

// moreNodes has the other presets. Most models need none, so they are folded
// away until the model has one.
type moreNodes struct {
	*fyne.Container
	tiles   fyne.CanvasObject
	inUse   bool
	resized func()
}

func newMoreNodes(doc *canvas.Document, target DropTarget) *moreNodes {
	more := &moreNodes{Container: look.Column(0), tiles: presetTiles(target), resized: func() {}}
	more.setOpen(false)
	follow := func() {
		inUse := slices.ContainsFunc(doc.Model().Nodes, func(n model.Node) bool { return !preset.Of(&n).IsPlain() })
		if inUse && !more.inUse {
			more.setOpen(true)
		}
		more.inUse = inUse
	}
	doc.OnChange(follow)
	follow()
	return more
}

func (more *moreNodes) setOpen(open bool) {
	heading := look.FoldedHeading("More nodes", "Batches, assembly, splits, packing and conveyors", open, func() { more.setOpen(!open) })
	more.Objects = []fyne.CanvasObject{heading, more.tiles}
	look.SetShown(more.tiles, open)
	more.Refresh()
	more.resized()
}

func presetTiles(target DropTarget) fyne.CanvasObject {
	tiles := look.Column(0)
	for pair := range slices.Chunk(preset.Special, 2) {
		row := look.Row(0)
		for _, c := range pair {
			face := look.Row(4, look.NodeIcon(c.Value, 22), look.Stretch(1, look.Caption(c.Label).Truncated()))
			t := newNodeTile(c.Value, look.Pad(3, 3, face), c.Label+": "+c.Help, target)
			row.Add(look.Stretch(1, t))
		}
		tiles.Add(container.New(layout.NewCustomPaddedLayout(0, 2, 5, 0), row))
	}
	return tiles
}

// newNodeTile returns a node that can be dragged, or clicked to add one.
func newNodeTile(p preset.Preset, face fyne.CanvasObject, tip string, target DropTarget) fyne.CanvasObject {
	tile := look.NewTile(face, func() { target.AddPreset(p) })
	tile.Tip = tip
	return look.Draggable(tile, func(at fyne.Position) { target.DragPreset(p, at) }, func() { target.DropKind() })
}
