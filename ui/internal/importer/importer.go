// Package importer is the dialog that turns a spreadsheet into a model's times
// and arrivals.
//
// The user picks a source (source.go), a column (choices.go) and perhaps one
// type's rows (types.go) or other columns (orders.go), sees what they make
// (outcome.go), and applies that to a target (targets.go). Reading, fitting and
// drawing all happen off the main goroutine.
package importer

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/fit"
	"sluice/internal/table"
	"sluice/ui/internal/background"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

// Show opens the dialog for any node of a document. It stays open after Apply,
// since one file often has both the arrivals and the times of service.
func Show(win fyne.Window, doc *canvas.Document) { open(win, fyne.Do, anyNode(doc)) }

// ShowArrivals opens the dialog for one Arrivals node.
func ShowArrivals(win fyne.Window, doc *canvas.Document, nodeID string) {
	open(win, fyne.Do, oneArrivals(doc, nodeID))
}

// Time is a time of what a document has selected.
type Time struct {
	Title   string                  // as in "Doctor: service time"
	Edit    func(func(*model.Time)) // changes it, as one undo step
	PerType bool                    // it may differ by entity type
	TypeID  string                  // if only this type's part of it is meant
}

// ShowTime opens the dialog for one time.
func ShowTime(win fyne.Window, doc *canvas.Document, t Time) { open(win, fyne.Do, oneTime(doc, t)) }

// The measures of the dialog, which fits a window of 1280 by 720.
const (
	width         = 1020
	previewHeight = 116
	outcomeHeight = 304
)

type dialog struct {
	purpose
	win     fyne.Window
	popUp   *form.Dialog
	loop    background.Loop
	reading *background.Worker

	source    source
	request   fit.Request
	everyType bool    // each type gets a time from its own rows
	change    *change // what Apply would do; nil until the request has an outcome
	target    target

	// Each part of the dialog is rebuilt as a whole when what it shows changes.
	sourceBar, preview, choices, result, extras *fyne.Container
	outcome                                     *fyne.Container // the result, beside any extras
	valueList                                   *container.Scroll
	coverRun                                    *look.Check
	status                                      *look.Text
}

func open(win fyne.Window, loop background.Loop, p purpose) *dialog {
	d := &dialog{
		purpose: p, win: win, reading: background.NewWorker(loop), loop: loop,
		sourceBar: container.NewStack(), preview: container.NewStack(), choices: container.NewStack(),
		result: container.NewStack(), extras: container.NewStack(), valueList: container.NewVScroll(look.Column(0)),
		status: look.Label("").Truncated(),
	}
	d.outcome = container.NewBorder(nil, nil, nil, d.extras, d.result)
	d.showSource()
	d.showHint("Choose a CSV, TSV or xlsx file, or copy cells in a spreadsheet and paste them.",
		"Durations become a fitted distribution. Timestamps become a rate by hour, or a replay, as of a table of orders.")
	body := look.Column(10, d.sourceBar,
		tall(previewHeight, d.preview), tall(46, d.choices), tall(outcomeHeight, d.outcome), d.status)
	leave := form.Cancel
	if p.staysOpen {
		leave.Text = "Close"
	}
	d.popUp = form.ShowDialog(win.Canvas(), p.title, width, body, form.Choice{Text: "Apply", Do: d.apply, Stays: true}, leave)
	d.recall()
	return d
}

// tall keeps a part's height, so that the dialog does not jump as it fills.
func tall(height float32, part fyne.CanvasObject) fyne.CanvasObject {
	return container.NewGridWrap(fyne.NewSize(width, height), part)
}

func fill(part *fyne.Container, content ...fyne.CanvasObject) {
	part.Objects = content
	part.Refresh()
}

func (d *dialog) say(tone look.Tone, text string) { d.status.Toned(tone).SetText(text) }

func (d *dialog) apply() {
	if d.change == nil {
		d.say(look.Warning, "There is nothing to apply yet.")
		return
	}
	change := *d.change
	change.coverRun = change.arrivals != nil && d.coverRun.Checked
	if t, ok := d.onlyType(); ok {
		change.byType = map[string]model.Time{t.ID: change.time}
	}
	d.target.apply(change)
	if !d.staysOpen {
		d.popUp.Close()
		return
	}
	applied := d.target.label + d.whose()
	d.showChoices() // a new node is now a target like any other
	d.say(look.Good, "Applied to "+applied+". Choose another column, or close.")
}

// settle records the answer to a question, and reads again.
func (d *dialog) settle(answers table.Answers) {
	d.request.Options.Answers = answers
	d.remember()
	if d.source.sheet == nil || len(answers) == 0 && d.source.book.Sheets == nil {
		d.readSheet(d.source.tab) // the answer may be about where the columns are
		return
	}
	if d.request.Column == nil {
		d.showSource()
		return
	}
	d.analyse()
}
