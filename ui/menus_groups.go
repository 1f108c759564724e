//go:build cgo || ci

package ui

import (
	"fyne.io/fyne/v2"

	"sluice/canvas"
	"sluice/ui/internal/frame"
)

// arrangeItems is the Edit menu's commands for several nodes at once.
func (p *parts) arrangeItems() []item {
	noNodes, noGroups, none := len(p.doc.Selection().Nodes) == 0, p.doc.SelectedGroups() == nil, len(p.doc.Model().Groups) == 0
	align := item{Label: "Align", Off: true}
	for _, how := range canvas.Alignments() {
		can := p.doc.CanAlign(how)
		align.Items, align.Off = append(align.Items, item{Label: string(how), Do: func() { p.doc.Align(how) }, Off: !can}), align.Off && !can
	}
	return []item{
		frame.Separator,
		{Label: "Group", Shortcut: frame.Ctrl(fyne.KeyG), Do: p.stage.View.Group, Off: noNodes, Gesture: true},
		{Label: "Groups", Off: none, Items: []item{
			{Label: "Fold or unfold", Do: p.doc.FoldOrUnfold, Off: noGroups},
			{Label: "Fold all", Do: func() { p.doc.FoldAll(true) }, Off: none},
			{Label: "Unfold all", Do: func() { p.doc.FoldAll(false) }, Off: none},
			{Label: "Take out of the group", Do: p.doc.TakeOut, Off: !p.doc.CanTakeOut()},
			{Label: "Ungroup", Shortcut: frame.CtrlShift(fyne.KeyG), Do: p.doc.Ungroup, Off: noGroups},
		}},
		{Label: "Repeat…", Do: p.library.AskToRepeat, Off: noNodes},
		{Label: "Save as a block…", Do: p.library.AskToSave, Off: noNodes},
		align,
	}
}
