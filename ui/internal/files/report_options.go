package files

import (
	"cmp"
	"reflect"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

// ShowReportOptions lets the user write the report's first page and choose its
// sections, as one undo step, and then export it.
func ShowReportOptions(on fyne.Canvas, doc *canvas.Document, export func()) {
	was := cmp.Or(doc.Model().Report, &model.Report{})
	var dialog *form.Dialog
	answer := func(e *fyne.KeyEvent) { dialog.TypedKey(e) }
	title := form.NewDialogEntry(was.Title, cmp.Or(doc.Model().Name, "Untitled model"), answer)
	question := form.NewDialogEntry(was.Question, "Such as: Do we need a third doctor?", answer)
	notes := form.NewDialogEntry(was.Notes, "Such as where the figures came from, or what you recommend", answer)
	notes.MultiLine, notes.Wrapping = true, fyne.TextWrapWord
	notes.SetMinRowsVisible(4)

	sections, ticks := container.NewGridWithColumns(3), map[string]*look.Check{}
	for _, section := range model.ReportSections {
		tick := look.NewCheck(section.Label, func(bool) {})
		tick.Checked, ticks[section.Value] = was.Has(section.Value), tick
		sections.Add(tick)
	}
	keep := func() {
		now := &model.Report{Title: strings.TrimSpace(title.Text), Question: strings.TrimSpace(question.Text), Notes: strings.TrimSpace(notes.Text)}
		for _, section := range model.ReportSections {
			if !ticks[section.Value].Checked {
				now.Omit = append(now.Omit, section.Value)
			}
		}
		if reflect.ValueOf(*now).IsZero() {
			now = nil
		}
		doc.Edit("Change the report", func(m *model.Model) { m.Report = now })
	}
	captioned := func(caption string, control fyne.CanvasObject) fyne.CanvasObject {
		return look.Column(4, look.Caption(caption), control)
	}
	dialog = form.ShowDialog(on, "The report", 480, look.Column(12,
		captioned("Title", title), captioned("The question", question), captioned("Notes", notes),
		captioned("After the first page", sections)),
		form.Choice{Text: "Export…", Do: func() {
			keep()
			export()
		}}, form.Choice{Text: "Keep", Do: keep}, form.Cancel)
	on.Focus(title)
}
