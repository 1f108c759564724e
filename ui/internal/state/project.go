package state

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/workbook"
	"sluice/persist"
	"sluice/ui/internal/background"
)

// Project is the model's file, which it reads and writes in the background.
type Project struct {
	Changed  Signal // the name, the path or Unsaved may be different
	Replaced Signal // another project has taken this one's place

	doc     *canvas.Document
	runs    *Runner
	disk    *background.Worker
	waiting func() // for the disk

	path        string
	file        *persist.Project // as last read or written; nil before the first Begin
	savedModel  *model.Model
	savedResult Edition
	renamed     bool // a version has a name that the file lacks

	studies           persist.Studies
	asked, savedAsked int // counts the changes to them that the user has asked for
}

// NewProject returns an untitled project for a document and its results.
func NewProject(loop background.Loop, doc *canvas.Document, runs *Runner) *Project {
	p := &Project{doc: doc, runs: runs, disk: background.NewWorker(loop), savedModel: doc.Model()}
	doc.OnChange(func() { runs.Edit(doc.Model()) })
	doc.OnNewID(p.followID)
	runs.Changed.Listen(p.Changed.Emit)
	return p
}

// Path is the project's file; it is empty before the first save.
func (p *Project) Path() string { return p.path }

// Name is the model's name, or else the file's.
func (p *Project) Name() string { return cmp.Or(p.doc.Model().Name, Stem(p.path), "Untitled") }

// Stem is a file's name without its folder and extension.
func Stem(path string) string {
	_, name := filepath.Split(path)
	return strings.TrimSuffix(name, filepath.Ext(name))
}

// Blank reports whether nothing has yet been opened, begun or drawn.
func (p *Project) Blank() bool { return p.file == nil && !p.Unsaved() }

// Busy reports whether a file is being read or written.
func (p *Project) Busy() bool { return p.disk.Busy() }

// WhenIdle does something once no file is being read or written, so that it
// knows what that has led to. Of several that wait, only the last is done.
func (p *Project) WhenIdle(do func()) {
	p.waiting = do
	p.resume()
}

func (p *Project) resume() {
	if do := p.waiting; do != nil && !p.Busy() {
		p.waiting = nil
		do()
	}
}

// Studies gives the last study of each sort.
func (p *Project) Studies() persist.Studies { return p.studies }

// KeepStudies replaces them. Asked says that this is no live result.
func (p *Project) KeepStudies(s persist.Studies, asked bool) {
	if p.studies = s; asked {
		p.asked++
		p.Changed.Emit()
	}
}

// Unsaved reports whether closing would lose an edit, or a run or a study
// that the user asked for. Live results come back by themselves.
func (p *Project) Unsaved() bool {
	run := p.runs.State()
	return p.Edited() || p.renamed || p.inProjectFile() && (run.Asked && run.Edition != p.savedResult || p.asked != p.savedAsked)
}

// Edited reports whether the model differs from the one last saved.
func (p *Project) Edited() bool { return p.doc.Model() != p.savedModel }

// Work is what autosave must keep: the file as last read or written, and the
// model unless a crash would lose nothing that a run cannot bring back.
func (p *Project) Work() (file *persist.Project, unsaved *model.Model) {
	if p.Edited() || p.renamed {
		unsaved = p.doc.Model()
	}
	return cmp.Or(p.file, noFile), unsaved
}

var noFile = &persist.Project{}

func (p *Project) inProjectFile() bool {
	return strings.EqualFold(filepath.Ext(p.path), persist.Extension)
}

// HoldsOnlyModel reports whether the file is JSON, with no results, studies or versions.
func (p *Project) HoldsOnlyModel() bool { return p.path != "" && !p.inProjectFile() }

// Versions lists the saved models, the newest first. A JSON file has none.
func (p *Project) Versions() []persist.Version {
	if p.file == nil || p.HoldsOnlyModel() {
		return nil
	}
	return p.file.Versions
}

// NameVersion names one of the Versions. That is unsaved work until the next save.
func (p *Project) NameVersion(i int, name string) error {
	file := *p.file
	if err := file.NameVersion(i, name); err != nil || file.Versions[i].Name() == p.file.Versions[i].Name() {
		return err
	}
	p.file, p.renamed = &file, true
	p.Changed.Emit()
	return nil
}

// Begin replaces the project with an untitled one.
func (p *Project) Begin(m *model.Model) { p.adopt("", &persist.Project{Model: m}, m) }

// Recover replaces the project with work that no file holds as it is.
func (p *Project) Recover(path string, work *persist.Project) { p.adopt(path, work, nil) }

// Open replaces the project with a file's, unless that cannot be read.
func (p *Project) Open(path string, done func(error)) {
	var file *persist.Project
	p.disk.Start(func(context.Context, background.Loop) (err error) {
		file, err = persist.Open(path)
		return err
	}, func(err error) {
		if strings.EqualFold(filepath.Ext(path), workbook.Extension) {
			path = "" // Saving there would drop the user's own sheets and formulas.
		}
		if err == nil {
			p.adopt(path, file, file.Model)
		}
		done(err)
		p.resume()
	})
}

// Writer is [persist.Save] or [persist.Overwrite].
type Writer func(path string, p *persist.Project) error

// Save writes the model and its results as they are now. If that fails they are
// still unsaved, and so are edits made meanwhile.
func (p *Project) Save(path string, write Writer, done func(error)) {
	file, run := *cmp.Or(p.file, noFile), p.runs.State()
	file.Model, file.Result, file.ResultModel = p.doc.Model(), run.Result, nil
	if run.Result != nil && !run.Current {
		file.ResultModel = run.Source
	}
	file.Studies = p.studies
	m, asked := file.Model, p.asked
	p.disk.Start(func(context.Context, background.Loop) error { return write(path, &file) }, func(err error) {
		if err == nil {
			p.path, p.file, p.savedModel, p.savedResult, p.savedAsked = path, &file, m, run.Edition, asked
			p.renamed = false
		}
		p.Changed.Emit()
		done(err)
		p.resume()
	})
}

// adopt takes on a file. Saved is its model, or nil if that is unsaved work.
func (p *Project) adopt(path string, file *persist.Project, saved *model.Model) {
	p.disk.Abandon()
	// Before the document tells anyone, or autosave would pair the new model with the old file.
	p.path, p.file, p.savedModel, p.renamed = path, file, saved, false
	p.studies, p.savedAsked = file.Studies, p.asked
	if p.doc.Replace(file.Model); saved != nil {
		p.savedModel = p.doc.Model() // which may be a copy, with its nodes placed
	}
	p.runs.Load(p.doc.Model(), file.Result, file.ResultModel)
	p.savedResult = p.runs.State().Edition
	p.Replaced.Emit()
}
