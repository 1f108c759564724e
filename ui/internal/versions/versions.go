// Package versions is the sheet in which a project's earlier versions are
// named, compared and restored.
package versions

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/persist"
	"sluice/ui/internal/background"
	"sluice/ui/internal/files"
	"sluice/ui/internal/look"
	"sluice/ui/internal/modal"
	"sluice/ui/internal/project"
)

const title = "Earlier versions"

var kept = fmt.Sprintf("Each save that changes the model adds a version. A project keeps the newest %d, and up to %d more that have a name.",
	persist.MaxVersions, persist.MaxNamedVersions)

// Window is what the sheet needs of the window.
type Window struct {
	On      fyne.Canvas
	Loop    background.Loop
	Doc     *canvas.Document
	Project *project.Project
	Files   *files.Files
	Notify  func(text string)
}

type sheet struct {
	Window
	lane   *background.Lane
	dialog *modal.Sheet
	list   *modal.List
	labels []*look.Text // of the rows
	name   *modal.Entry
	remark *look.Text
	detail *fyne.Container
	scroll *container.Scroll // of the detail
}

// Show opens the sheet, once any save has ended.
func Show(w Window) {
	w.Project.WhenIdle(func() {
		if len(w.Project.Versions()) > 0 {
			(&sheet{Window: w, lane: background.NewLane(w.Loop)}).open()
			return
		}
		modal.Ask(w.On, "There are no versions yet", "Only a project file ("+persist.Extension+") holds them. "+kept,
			modal.Choice{Text: "Save as…", Do: w.Files.SaveAs}, modal.Choice{Text: "Close"})
	})
}

func (s *sheet) open() {
	const width, listWidth, rowsInView = 780, 240, 7.5
	var rows []fyne.CanvasObject
	for i, v := range s.Project.Versions() {
		s.labels = append(s.labels, look.Muted("").Truncated())
		s.label(i)
		when := look.Row(0, look.Label(modal.Date(v.Saved())), look.Spacer())
		if i == 0 {
			when.Add(look.Muted("newest"))
		}
		rows = append(rows, look.Column(0, when, s.labels[i]))
	}
	s.list = modal.NewList(rows, rowsInView, s.showChosen)
	s.name = modal.NewEntry("", "A name keeps it for good", func(*fyne.KeyEvent) { s.On.Unfocus() })
	s.remark, s.detail = look.Muted("").Truncated(), look.Column(16)
	s.scroll = container.NewVScroll(s.detail)
	naming := look.Column(3, look.Caption("Name"), s.name, s.remark, look.Pad(2, 0, look.Spacer()))
	body := container.NewBorder(nil, nil, look.Row(0, look.Width(listWidth, s.list.Content), look.Width(14, look.Column(0))), nil,
		container.NewBorder(naming, nil, nil, nil, s.scroll))
	s.dialog = modal.Show(s.On, title, width, look.Column(10, body, look.Muted(kept).Wrapped()),
		modal.Choice{Text: "Restore this version", Do: s.restore}, modal.Choice{Text: "Close"})
	s.dialog.List = s.list
	s.showChosen()
}

func (s *sheet) chosen() persist.Version { return s.Project.Versions()[s.list.Chosen()] }

// label says what, if anything, sets a row's version apart.
func (s *sheet) label(i int) {
	name, label := s.Project.Versions()[i].Name(), s.labels[i]
	label.Text, label.Bold, label.Tone = name, true, look.Accent
	if name == "" {
		label.Text, label.Bold, label.Tone = "no name", false, look.Grey
	}
	label.Refresh()
}

func (s *sheet) showChosen() {
	s.name.OnChanged = nil
	s.name.SetText(s.chosen().Name())
	s.name.OnChanged = s.rename
	s.remark.SetText("")
	s.compare()
}

func (s *sheet) rename(name string) {
	s.remark.Text, s.remark.Tone = "The name goes into the file with the next save.", look.Grey
	if err := s.Project.NameVersion(s.list.Chosen(), name); err != nil {
		s.remark.Text, s.remark.Tone = modal.Sentence(err), look.Error
	}
	s.remark.Refresh()
	s.label(s.list.Chosen())
}

func (s *sheet) restore() {
	version := s.chosen()
	m, err := version.Model()
	if err != nil {
		modal.Fail(s.On, "This version cannot be read", err)
		return
	}
	restore := func() { s.goBack(version, m) }
	if !s.Project.Edited() {
		restore()
		return
	}
	modal.Ask(s.On, "Save your changes first?", "Saving keeps them as a version of their own. Otherwise only Undo brings them back.",
		modal.Choice{Text: "Save and restore", Do: func() { s.Files.SaveThen(restore) }},
		modal.Cancel,
		modal.Choice{Text: "Restore without saving", Do: restore})
}

func (s *sheet) goBack(version persist.Version, m *model.Model) {
	before := s.Doc.Model()
	if s.Doc.Restore("Restore version", m); s.Doc.Model() == before {
		s.Notify("The model is the same as that version.")
		return
	}
	s.Notify("Restored " + cmp.Or(version.Name(), "the version of "+modal.Date(version.Saved())) + ". Undo takes that back.")
}
