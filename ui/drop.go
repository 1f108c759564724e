//go:build cgo || ci

package ui

import (
	"fyne.io/fyne/v2"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/preset"
)

// dropTarget puts the start page away when a node is taken from the shelf.
type dropTarget struct {
	*canvas.View
	begin func()
}

func (t dropTarget) DragPreset(p preset.Preset, absolute fyne.Position) {
	t.begin()
	t.View.DragPreset(p, absolute)
}

func (t dropTarget) AddPreset(p preset.Preset) {
	t.begin()
	t.View.AddPreset(p)
}

func (t dropTarget) DragBlock(block *model.Model, absolute fyne.Position) {
	t.begin()
	t.View.DragBlock(block, absolute)
}

func (t dropTarget) AddBlock(block *model.Model) {
	t.begin()
	t.View.AddBlock(block)
}
