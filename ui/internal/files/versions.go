package files

import (
	"cmp"
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/persist"
	"sluice/ui/internal/background"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

const versionsTitle = "Earlier versions"

var versionsKept = fmt.Sprintf("Each save that changes the model adds a version. A project keeps the newest %d, and up to %d more that have a name.",
	persist.MaxVersions, persist.MaxNamedVersions)

// versionsDialog is where earlier versions are named, compared and restored.
type versionsDialog struct {
	*Clerk
	doc    *canvas.Document
	notify func(text string)

	worker *background.Worker
	dialog *form.Dialog
	list   *form.DialogList
	labels []*look.Text // of the rows
	name   *form.DialogEntry
	remark *look.Text
	detail *fyne.Container
	scroll *container.Scroll // of the detail
}

// ShowVersions lists the project's earlier versions, once any save has ended.
func (c *Clerk) ShowVersions(doc *canvas.Document, notify func(text string)) {
	c.Project.WhenIdle(func() {
		if len(c.Project.Versions()) > 0 {
			(&versionsDialog{Clerk: c, doc: doc, notify: notify, worker: background.NewWorker(c.Loop)}).open()
			return
		}
		form.Ask(c.On, "There are no versions yet", "Only a project file ("+persist.Extension+") holds them. "+versionsKept,
			form.Choice{Text: "Save as…", Do: c.SaveAs}, form.Choice{Text: "Close"})
	})
}

func (d *versionsDialog) open() {
	const width, listWidth, rowsInView = 780, 240, 7.5
	var rows []fyne.CanvasObject
	for i, v := range d.Project.Versions() {
		d.labels = append(d.labels, look.Muted("").Truncated())
		d.label(i)
		when := look.Row(0, look.Label(dateOf(v.Saved())), look.Spacer())
		if i == 0 {
			when.Add(look.Muted("newest"))
		}
		rows = append(rows, look.Column(0, when, d.labels[i]))
	}
	d.list = form.NewDialogList(rows, rowsInView, d.showChosen)
	d.name = form.NewDialogEntry("", "A name keeps it for good", func(*fyne.KeyEvent) { d.On.Unfocus() })
	d.remark, d.detail = look.Muted("").Truncated(), look.Column(16)
	d.scroll = container.NewVScroll(d.detail)
	naming := look.Column(3, look.Caption("Name"), d.name, d.remark, look.Pad(2, 0, look.Spacer()))
	body := container.NewBorder(nil, nil, look.Row(0, look.Width(listWidth, d.list.Content), look.Width(14, look.Column(0))), nil,
		container.NewBorder(naming, nil, nil, nil, d.scroll))
	d.dialog = form.ShowDialog(d.On, versionsTitle, width, look.Column(10, body, look.Muted(versionsKept).Wrapped()),
		form.Choice{Text: "Restore this version", Do: d.restore}, form.Choice{Text: "Close"})
	d.dialog.List = d.list
	d.showChosen()
}

func (d *versionsDialog) chosen() persist.Version { return d.Project.Versions()[d.list.Chosen()] }

// label says what, if anything, sets a row's version apart.
func (d *versionsDialog) label(i int) {
	name, label := d.Project.Versions()[i].Name(), d.labels[i]
	label.Text, label.Bold, label.Tone = name, true, look.Accent
	if name == "" {
		label.Text, label.Bold, label.Tone = "no name", false, look.Grey
	}
	label.Refresh()
}

func (d *versionsDialog) showChosen() {
	d.name.OnChanged = nil
	d.name.SetText(d.chosen().Name())
	d.name.OnChanged = d.rename
	d.remark.SetText("")
	d.compare()
}

func (d *versionsDialog) rename(name string) {
	d.remark.Text, d.remark.Tone = "The name goes into the file with the next save.", look.Grey
	if err := d.Project.NameVersion(d.list.Chosen(), name); err != nil {
		d.remark.Text, d.remark.Tone = look.ErrorText(err), look.Error
	}
	d.remark.Refresh()
	d.label(d.list.Chosen())
}

func (d *versionsDialog) restore() {
	version := d.chosen()
	m, err := version.Model()
	if err != nil {
		form.ShowError(d.On, "This version cannot be read", err)
		return
	}
	restore := func() { d.goBack(version, m) }
	if !d.Project.Edited() {
		restore()
		return
	}
	form.Ask(d.On, "Save your changes first?", "Saving keeps them as a version of their own. Otherwise only Undo brings them back.",
		form.Choice{Text: "Save and restore", Do: func() { d.saveThen(restore) }},
		form.Cancel,
		form.Choice{Text: "Restore without saving", Do: restore})
}

func (d *versionsDialog) goBack(version persist.Version, m *model.Model) {
	before := d.doc.Model()
	if d.doc.Restore("Restore version", m); d.doc.Model() == before {
		d.notify("The model is the same as that version.")
		return
	}
	d.notify("Restored " + cmp.Or(version.Name(), "the version of "+dateOf(version.Saved())) + ". Undo takes that back.")
}

// dateOf is a moment on the user's own clock.
func dateOf(t time.Time) string { return t.Local().Format("2 Jan 2006, 15:04") }
