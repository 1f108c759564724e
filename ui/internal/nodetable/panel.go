// Package nodetable is the tab that shows the model as a table: a row for each
// node, a column for each setting, and the live figures beside them.
//
// A sheet has the rows, the columns and their texts, and turns typing and pasting
// into a changed model. A grid draws the part of it that is in view.
package nodetable

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

// Panel follows a document and its results, but works only while it is in front.
type Panel struct {
	widget.BaseWidget
	OnKey func(*fyne.KeyEvent) // is given the keys that the table has no use for

	doc    *canvas.Document
	runs   *state.Runner
	reveal func(id string)

	sheet   sheet
	grid    *grid
	filter  *form.DialogEntry
	status  *look.Text
	content fyne.CanvasObject
}

// New returns the panel. It calls reveal to select a node and bring it into sight.
func New(doc *canvas.Document, runs *state.Runner, reveal func(id string)) *Panel {
	p := &Panel{doc: doc, runs: runs, reveal: reveal, status: look.Muted("").Truncated(), OnKey: func(*fyne.KeyEvent) {}}
	p.ExtendBaseWidget(p)
	p.Hidden, p.grid = true, newGrid(p)
	p.filter = form.NewDialogEntry("", "Filter, as in: process paint", func(key *fyne.KeyEvent) {
		if key.Name == fyne.KeyEscape {
			p.filter.SetText("")
		}
		p.grid.focus()
	})
	p.filter.OnChanged = func(text string) { p.rearrange(func() { p.sheet.filter = text }) }
	every := look.NewCheck("All settings", func(on bool) { p.rearrange(func() { p.sheet.everySetting = on }) })
	button := func(text, tip string, do func()) fyne.CanvasObject {
		return look.Link(text, func() {
			do()
			p.grid.focus()
		}).WithTip(tip)
	}
	tools := look.Row(12, look.Width(190, p.filter), every,
		button("Copy all", "Copy the table with its headings, for a spreadsheet", func() { p.copy(p.sheet.whole()) }),
		button("Paste", "Paste cells from a spreadsheet", p.paste),
		button("Fill down", "Copy the top selected cell into those below", p.FillDown),
		look.Stretch(1, p.status))
	p.content = look.Headed(look.Column(0, look.Pad(4, 10, tools), look.Divider()), p.grid.scroll)
	doc.OnChange(p.follow)
	doc.OnSelect(p.followSelection)
	runs.Changed.Listen(p.follow)
	return p
}

// CreateRenderer implements [fyne.Widget].
func (p *Panel) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.content) }

// Resize shows the cells that have come into view.
func (p *Panel) Resize(size fyne.Size) {
	if size != p.Size() {
		p.BaseWidget.Resize(size)
		p.grid.Refresh()
	}
}

// Show brings the table up to date.
func (p *Panel) Show() {
	p.BaseWidget.Show()
	p.follow()
	p.followSelection()
}

// Hide gives up the keyboard, whose keys must not change what cannot be seen.
func (p *Panel) Hide() {
	if p.Flush(); p.HasFocus() {
		look.CanvasOf(p.grid).Unfocus()
	}
	p.BaseWidget.Hide()
}

// HasFocus reports whether the keyboard is in the table's cells.
func (p *Panel) HasFocus() bool { return p.grid.focused }

// Flush applies any text that has been typed and not yet applied.
func (p *Panel) Flush() { p.grid.endEditing(true) }

func (p *Panel) follow() {
	run := p.runs.State()
	if !p.Visible() || p.sheet.model == p.doc.Model() && p.sheet.result == run.Result && p.grid.stale == run.Stale() {
		return
	}
	p.sheet.result, p.grid.stale = run.Result, run.Stale()
	if p.sheet.model != p.doc.Model() {
		p.grid.endEditing(false)
		p.sheet.follow(p.doc.Model())
		p.grid.fit()
		p.describe()
	}
	p.grid.Refresh()
}

// followSelection goes to the row of a node that has been selected elsewhere.
func (p *Panel) followSelection() {
	nodes := p.doc.Selection().Nodes
	if !p.Visible() || len(nodes) == 0 || slices.Equal(nodes, p.grid.selectedNodes()) {
		return
	}
	if row := slices.Index(p.sheet.rows, nodes[0]); row >= 0 {
		p.grid.moveTo(spot{row, p.grid.cursor.column}, false)
	}
}

// chosen selects the nodes of the selected rows.
func (p *Panel) chosen() {
	if nodes := p.grid.selectedNodes(); len(nodes) == 1 {
		p.reveal(nodes[0])
	} else if nodes != nil {
		p.doc.Select(canvas.Selection{Nodes: nodes})
	}
	p.describe()
}

func (p *Panel) rearrange(change func()) {
	p.Flush()
	change()
	p.sheet.arrange()
	p.grid.fit()
	p.grid.moveTo(spot{0, p.grid.cursor.column}, false)
	p.describe()
}

// describe says how many rows there are, and what the cursor's column is for.
func (p *Panel) describe() {
	text := phrase.Count(len(p.sheet.rows), "node", "nodes")
	if all := len(p.sheet.model.Nodes); len(p.sheet.rows) < all {
		text = phrase.OutOf(len(p.sheet.rows), all) + " nodes"
	}
	if f := p.sheet.columns[p.grid.cursor.column].field; f != nil && f.Help != "" {
		text += " · " + f.Help
	}
	p.say(text)
}

func (p *Panel) say(text string) { p.status.SetText(text) }

// apply makes changes as one undo step or, if any cannot be made, none of them.
func (p *Panel) apply(name string, changes []change) error {
	m, done, err := p.sheet.changed(changes)
	if err != nil {
		return err
	}
	if done == (tally{}) {
		p.say("Nothing changed.")
		return nil
	}
	p.doc.Edit(name, func(draft *model.Model) { *draft = *m })
	text := "Changed " + phrase.Count(done.set+done.cleared, "cell", "cells")
	if done.cleared > 0 {
		text += fmt.Sprintf(", and %d of them to nothing", done.cleared)
	}
	p.say(text + ". Undo takes that back.")
	return nil
}

// try is apply for a command, which tells in a dialog why it did nothing.
func (p *Panel) try(name string, changes []change, err error) {
	if err == nil {
		err = p.apply(name, changes)
	}
	if on := look.CanvasOf(p); err != nil && on != nil {
		form.ShowError(on, "Nothing was changed", err)
	}
}

// FillDown copies the top selected cells into those below.
func (p *Panel) FillDown() {
	if len(p.sheet.rows) > 0 {
		p.try("Fill down", p.sheet.fillDown(p.grid.selected()), nil)
	}
}

func (p *Panel) clear() {
	p.try("Clear cells", p.sheet.fill(p.grid.selected(), func(column) string { return "" }), nil)
}

func (p *Panel) copy(b block) {
	if len(p.sheet.rows) > 0 {
		fyne.CurrentApp().Clipboard().SetContent(p.sheet.copied(b))
		p.say("Copied " + phrase.Count(b.last.row-b.first.row+1, "row", "rows") + ".")
	}
}

func (p *Panel) paste() {
	if len(p.sheet.rows) > 0 {
		changes, err := p.sheet.pasted(fyne.CurrentApp().Clipboard().Content(), p.grid.selected())
		p.try("Paste cells", changes, err)
	}
}
