//go:build cgo || ci

package ui

import (
	"fyne.io/fyne/v2"

	"sluice/internal/edit"
	"sluice/ui/internal/frame"
)

// arrangeItems is the Edit menu's commands for several nodes at once.
func (p *parts) arrangeItems() []item {
	m, s := p.doc.Model(), edit.Selection(p.doc.Selection())
	noNodes, noGroups, none := len(s.Nodes) == 0, s.Groups(m) == nil, len(m.Groups) == 0
	doing := func(c edit.Command) func() { return func() { p.doc.Do(c) } }
	align := item{Label: "Align", Off: true}
	for _, how := range edit.Alignments {
		can := how.Applies(m, s)
		align.Items, align.Off = append(align.Items, item{Label: string(how), Do: doing(edit.Align(how)), Off: !can}), align.Off && !can
	}
	return []item{
		frame.Separator,
		{Label: "Group", Shortcut: frame.Ctrl(fyne.KeyG), Do: p.stage.View.Group, Off: noNodes, Gesture: true},
		{Label: "Groups", Off: none, Items: []item{
			{Label: "Fold or unfold", Do: func() { p.doc.Do(edit.FoldOrUnfold(p.doc.Model(), edit.Selection(p.doc.Selection()))) }, Off: noGroups},
			{Label: "Fold all", Do: doing(edit.FoldAll(true)), Off: none},
			{Label: "Unfold all", Do: doing(edit.FoldAll(false)), Off: none},
			{Label: "Take out of the group", Do: doing(edit.TakeOut), Off: !edit.CanTakeOut(m, s)},
			{Label: "Ungroup", Shortcut: frame.CtrlShift(fyne.KeyG), Do: doing(edit.Ungroup), Off: noGroups},
		}},
		{Label: "Repeat…", Do: p.library.AskToRepeat, Off: noNodes},
		{Label: "Save as a block…", Do: p.library.AskToSave, Off: noNodes},
		align,
	}
}
