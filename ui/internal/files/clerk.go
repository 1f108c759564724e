package files

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"sluice/engine/model"
	"sluice/internal/workbook"
	"sluice/persist"
	"sluice/ui/internal/background"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

var projectExtensions = []string{persist.Extension, ".json"}

// Clerk opens and saves one project. It asks before work is dropped, asks where to
// save, and says what to do when that fails.
type Clerk struct {
	On      fyne.Canvas
	Loop    background.Loop
	Project *state.Project
	Chooser *Chooser
	Recent  *Recent
}

// Leave does something that drops the project, once its work is safe or given up.
func (c *Clerk) Leave(then func()) {
	c.Project.WhenIdle(func() {
		if c.Project.Unsaved() {
			c.askToSave(then)
		} else {
			then()
		}
	})
}

func (c *Clerk) askToSave(then func()) {
	form.Ask(c.On, "Save the changes to "+c.Project.Name()+"?", "They are lost if you do not.",
		form.Choice{Text: "Save", Do: func() { c.saveThen(func() { c.Leave(then) }) }},
		form.Cancel,
		form.Choice{Text: "Don't save", Do: then})
}

// Begin starts an untitled project.
func (c *Clerk) Begin(m *model.Model) { c.Leave(func() { c.Project.Begin(m) }) }

// Browse asks which project to open.
func (c *Clerk) Browse() {
	c.Chooser.Open("Open a project or a model", append(slices.Clone(projectExtensions), workbook.Extension), c.Open)
}

// Open opens a project, or a model in JSON or in a workbook.
func (c *Clerk) Open(path string) {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	c.Leave(func() {
		c.Project.Open(path, func(err error) {
			switch {
			case err == nil:
				c.remember(path)
			case errors.Is(err, persist.ErrDamaged):
				c.salvage(path, err)
			default:
				form.ShowError(c.On, "Cannot open "+filepath.Base(path), err)
			}
		})
	})
}

func (c *Clerk) salvage(path string, damage error) {
	var work *persist.Project
	var note string
	background.NewWorker(c.Loop).Start(func(context.Context, background.Loop) (err error) {
		work, note, err = persist.Salvage(path)
		return err
	}, func(err error) {
		title := filepath.Base(path) + " is damaged"
		if err != nil {
			form.ShowError(c.On, title, damage)
			return
		}
		form.Ask(c.On, title, look.ErrorText(damage)+"\n\n"+note,
			form.Choice{Text: "Open what is whole", Do: func() { c.Project.Recover("", work) }}, form.Cancel)
	})
}

// Save writes the project to its file, and asks for one if it has none.
func (c *Clerk) Save() { c.saveThen(func() {}) }

// SaveAs asks where to write the project.
func (c *Clerk) SaveAs() { c.Project.WhenIdle(func() { c.saveAs(func() {}) }) }

// saveThen is Save, followed by something if that succeeds.
func (c *Clerk) saveThen(then func()) {
	c.Project.WhenIdle(func() {
		if path := c.Project.Path(); path != "" {
			c.write(path, persist.Save, then)
		} else {
			c.saveAs(then)
		}
	})
}

func (c *Clerk) saveAs(then func()) {
	c.Chooser.Save("Save the project", c.Project.Name(), projectExtensions, func(path string) { c.write(path, persist.Save, then) })
}

func (c *Clerk) write(path string, how state.Writer, then func()) {
	c.Project.Save(path, how, func(err error) {
		elsewhere := form.Choice{Text: "Save as…", Do: func() { c.saveAs(then) }}
		switch {
		case err == nil:
			c.remember(path)
			then()
		case errors.Is(err, persist.ErrChanged):
			form.ShowError(c.On, "The file has changed", err, elsewhere,
				form.Choice{Text: "Save over it", Do: func() { c.write(path, persist.Overwrite, then) }})
		default:
			form.ShowError(c.On, "Your work is not saved", err, elsewhere)
		}
	})
}

func (c *Clerk) remember(path string) {
	c.Chooser.Use(path)
	c.Recent.add(path)
}
