//go:build cgo || ci

package ui

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/describe"
	"sluice/internal/diagram"
	"sluice/ui/internal/files"
	"sluice/ui/internal/form"
	"sluice/ui/internal/state"
	"sluice/ui/internal/studies"
)

// ifRunnable guards an action that needs a valid model: otherwise it shows why not.
func (p *parts) ifRunnable(do func()) func() {
	return func() {
		if p.runs.State().Runnable() {
			do()
			return
		}
		p.begin()
		if len(p.doc.Model().Nodes) == 0 {
			p.stage.View.Notify("There is nothing to run yet. Drag an Arrivals onto the canvas.")
			return
		}
		p.results.ShowProblems()
		p.stage.View.Notify("The model cannot run yet. Problems says why.")
	}
}

func (p *parts) run() { p.ifRunnable(p.runs.Run)() }

func (p *parts) playOrPause() {
	if p.play.State().Playing {
		p.play.Pause()
		return
	}
	p.ifRunnable(p.play.Play)()
}

func (p *parts) showStudy(topic studies.Topic) func() {
	return p.begun(func() {
		p.studies.Choose(topic)
		p.results.Show(p.studies)
	})
}

func (p *parts) try(s describe.Suggestion) {
	p.flush()
	p.doc.Edit(s.Name, func(m *model.Model) { state.TryChange(m, s.Change) })
	p.stage.View.Notify(s.Name + ". Undo takes it back.")
}

func (p *parts) keep(s describe.Suggestion) {
	p.flush()
	p.doc.Edit("Add scenario", func(m *model.Model) { state.KeepChange(m, s.Change, s.Name) })
	p.stage.View.Notify("“" + s.Name + "” is among the scenarios, in Studies.")
}

func (p *parts) showRoster(staff string) {
	p.studies.RosterFor(staff)
	p.showStudy(studies.Roster)()
}

func (p *parts) showVersions() { p.clerk.ShowVersions(p.doc, p.stage.View.Notify) }

// reveal goes to where a problem can be mended.
func (p *parts) reveal(problem model.Problem) {
	if problem.Scenario != "" {
		p.showStudy(studies.Scenarios)()
		return
	}
	p.stage.Reveal(problem)
}

// flush applies any text that has been typed and not yet applied.
func (p *parts) flush() {
	p.stage.View.Flush()
	p.inspector.Flush()
	p.studies.Flush()
	p.table.Flush()
}

// begin leaves the start page for an empty canvas.
func (p *parts) begin() {
	if p.project.Blank() {
		p.project.Begin(model.New())
	}
}

// begun makes an action begin first.
func (p *parts) begun(do func()) func() {
	return func() {
		p.begin()
		do()
	}
}

// fault tells of a bug that has been contained, but once only: it may come with every frame.
func (p *parts) fault(err error) {
	if !slices.Contains(p.faults, err.Error()) {
		p.faults = append(p.faults, err.Error())
		form.ShowWarning(p.window.Canvas(), "Something cannot be shown", err, "Your model is unharmed, and you can save it.")
	}
}

// start begins to autosave, offers any work that was left unsaved and, unless
// that is restored, opens the project at path, if there is one.
func (p *parts) start(path string) {
	p.recovery.Start(func() {
		if path != "" {
			p.open(path)
		}
	})
}

// stopWork ends the runs and studies that are under way.
func (p *parts) stopWork() {
	p.runs.Close()
	p.adviser.Close()
	p.play.Close()
	p.studies.Close()
	p.showing.pair.Close()
}

func (p *parts) quit() {
	p.flush()
	p.clerk.Leave(func() {
		p.settings.SetSize(p.window.Canvas().Size())
		p.recovery.Discard()
		p.stopWork()
		p.window.Close()
	})
}

func (p *parts) showReportOptions() {
	files.ShowReportOptions(p.window.Canvas(), p.doc, p.ifRunnable(p.export.Report))
}

func (p *parts) exportGIF() {
	p.play.Pause()
	camera, size := p.stage.View.Camera(), p.stage.View.Size()
	view := diagram.RectOf(camera.Origin, camera.ToWorld(diagram.Point{X: float64(size.Width), Y: float64(size.Height)}))
	p.export.GIF(p.play.State(), view, p.showing.thick())
}
