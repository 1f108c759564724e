// Package files holds the conversations of the File menu: it asks before work
// is dropped, asks where to save, and says what to do when that fails.
package files

import (
	"context"
	"errors"
	"path/filepath"

	"fyne.io/fyne/v2"

	"sluice/engine/model"
	"sluice/persist"
	"sluice/ui/internal/background"
	"sluice/ui/internal/chooser"
	"sluice/ui/internal/modal"
	"sluice/ui/internal/project"
)

var extensions = []string{persist.Extension, ".json"}

// Files acts on one project.
type Files struct {
	On      fyne.Canvas
	Loop    background.Loop
	Project *project.Project
	Chooser *chooser.Chooser
	Recent  *Recent
}

// Leave does something that drops the project, once its work is safe or given up.
func (f *Files) Leave(then func()) {
	f.Project.WhenIdle(func() {
		if f.Project.Unsaved() {
			f.askToSave(then)
		} else {
			then()
		}
	})
}

func (f *Files) askToSave(then func()) {
	modal.Ask(f.On, "Save the changes to "+f.Project.Name()+"?", "They are lost if you do not.",
		modal.Choice{Text: "Save", Do: func() { f.SaveThen(func() { f.Leave(then) }) }},
		modal.Cancel,
		modal.Choice{Text: "Don't save", Do: then})
}

// Begin starts an untitled project.
func (f *Files) Begin(m *model.Model) { f.Leave(func() { f.Project.Begin(m) }) }

// Browse asks which project to open.
func (f *Files) Browse() { f.Chooser.Open("Open a project or a JSON model", extensions, f.Open) }

// Open opens a project or a JSON model.
func (f *Files) Open(path string) {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	f.Leave(func() {
		f.Project.Open(path, func(err error) {
			switch {
			case err == nil:
				f.remember(path)
			case errors.Is(err, persist.ErrDamaged):
				f.salvage(path, err)
			default:
				modal.Fail(f.On, "Cannot open "+filepath.Base(path), err)
			}
		})
	})
}

func (f *Files) salvage(path string, damage error) {
	var work *persist.Project
	var note string
	background.NewLane(f.Loop).Start(func(context.Context, background.Loop) (err error) {
		work, note, err = persist.Salvage(path)
		return err
	}, func(err error) {
		title := filepath.Base(path) + " is damaged"
		if err != nil {
			modal.Fail(f.On, title, damage)
			return
		}
		modal.Ask(f.On, title, modal.Sentence(damage)+"\n\n"+note,
			modal.Choice{Text: "Open what is whole", Do: func() { f.Project.Recover("", work) }}, modal.Cancel)
	})
}

// Save writes the project to its file, and asks for one if it has none.
func (f *Files) Save() { f.SaveThen(func() {}) }

// SaveAs asks where to write the project.
func (f *Files) SaveAs() { f.Project.WhenIdle(func() { f.saveAs(func() {}) }) }

// SaveThen is Save, followed by something if that succeeds.
func (f *Files) SaveThen(then func()) {
	f.Project.WhenIdle(func() {
		if path := f.Project.Path(); path != "" {
			f.write(path, persist.Save, then)
		} else {
			f.saveAs(then)
		}
	})
}

func (f *Files) saveAs(then func()) {
	f.Chooser.Save("Save the project", f.Project.Name(), extensions, func(path string) { f.write(path, persist.Save, then) })
}

func (f *Files) write(path string, how project.Writer, then func()) {
	f.Project.Save(path, how, func(err error) {
		elsewhere := modal.Choice{Text: "Save as…", Do: func() { f.saveAs(then) }}
		switch {
		case err == nil:
			f.remember(path)
			then()
		case errors.Is(err, persist.ErrChanged):
			modal.Fail(f.On, "The file has changed", err, elsewhere,
				modal.Choice{Text: "Save over it", Do: func() { f.write(path, persist.Overwrite, then) }})
		default:
			modal.Fail(f.On, "Your work is not saved", err, elsewhere)
		}
	})
}

func (f *Files) remember(path string) {
	f.Chooser.Use(path)
	f.Recent.Add(path)
}
