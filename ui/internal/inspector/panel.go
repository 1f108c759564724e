// Package inspector is the panel that edits whatever is selected: nodes, links,
// notes, an entity type, a resource, or else the model and its run.
//
// After every change a new page describes the whole panel from the document. A
// ref stands for one value in each selected thing, and a codec reads and
// writes it as text, so one description serves a single node and many. A field
// with no editor of its own gets a fold made from its declaration.
package inspector

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/edit"
	"sluice/internal/newid"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

// Width is the least width of the panel.
const Width = 290

// Panel follows a document's selection.
type Panel struct {
	widget.BaseWidget
	OnScenario func()             // called when the user has put a value in a scenario
	OnRoster   func(staff string) // called when the user asks for the roster of a Process or a resource
	// OnRepeat and OnSaveBlock, if set, are offered on a group's page.
	OnRepeat, OnSaveBlock func()

	doc      *canvas.Document
	window   fyne.Window
	form     *form.Form
	problems model.Problems
	atTop    model.Problems // those last shown at the top

	selected canvas.Selection    // as last shown; what follows lasts while it does
	unfolded map[string]bool     // folds that the user has opened or closed
	typed    map[string][]string // for each table of shares, the rows typed in, oldest first
	refused  refusal
	trial    *trial
	sheet    *sheet
	board    *board
}

// New returns the inspector of a document. Any dialog opens in the window.
func New(doc *canvas.Document, window fyne.Window) *Panel {
	p := &Panel{doc: doc, window: window, unfolded: map[string]bool{}, typed: map[string][]string{}}
	p.ExtendBaseWidget(p)
	p.form = form.New(doc, p.describe)
	doc.OnNewID(p.followID)
	doc.OnSelect(p.rebuild)
	doc.OnChange(func() {
		if !doc.CanUndo() && !doc.CanRedo() { // It is another project.
			p.form.Forget()
		}
		p.rebuild()
	})
	p.rebuild()
	return p
}

// Flush applies any text that has been typed and not yet applied.
func (p *Panel) Flush() {
	p.form.Flush()
	if p.sheet != nil {
		p.sheet.flush()
	}
	if p.board != nil {
		p.board.form.Flush()
	}
}

// SetProblems gives the problems of the present model.
func (p *Panel) SetProblems(problems model.Problems) {
	shown := len(p.ownProblems())
	if p.problems = problems; shown+len(p.ownProblems()) > 0 {
		p.rebuild()
	}
}

// MinSize keeps the panel's width the same whatever is selected.
func (p *Panel) MinSize() fyne.Size { return fyne.NewSize(Width, look.ControlHeight) }

// CreateRenderer implements [fyne.Widget].
func (p *Panel) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.form) }

func (p *Panel) rebuild() {
	if now := p.doc.Selection(); !sameSubject(now, p.selected) {
		p.selected, p.trial = now, nil
		p.form.Flush() // The entries still stand for what was selected before.
		clear(p.unfolded)
		clear(p.typed)
		p.form.ScrollToTop()
	}
	p.form.Rebuild()
	p.followBoard()
}

// followID keeps the panel as it is when its subject gets another id.
func (p *Panel) followID(c newid.Change) {
	p.form.FollowID(c)
	p.selected, p.unfolded, p.typed = canvas.Selection(edit.Selection(p.selected).After(c)), form.Rekeyed(p.unfolded, c), form.Rekeyed(p.typed, c)
	if t := p.trial; t != nil {
		t.key, t.scenario = form.Rekey(t.key, c), c.ID(newid.Scenario, t.scenario)
	}
}

// sameSubject overlooks links that only change position beside selected nodes.
func sameSubject(a, b canvas.Selection) bool {
	if a.Group != "" || b.Group != "" {
		return a.Group == b.Group
	}
	return a.Equal(b) || len(a.Nodes) > 0 && slices.Equal(a.Nodes, b.Nodes)
}

func (p *Panel) pageIn(f *form.Form) *page {
	m := p.doc.Model()
	return &page{panel: p, doc: p.doc, form: f, model: m, graph: m.Graph(), variants: map[string]*model.Model{}}
}

func (p *Panel) describe(f *form.Form) object {
	pg := p.pageIn(f)
	pg.problems = p.ownProblems()
	content := pg.describe(p.doc.Selection())
	p.atTop = pg.problems
	p.followSheet(pg)
	return content
}
