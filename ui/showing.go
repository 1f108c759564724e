//go:build cgo || ci

package ui

import (
	"context"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/floorplan"
	"sluice/ui/internal/background"
	"sluice/ui/internal/files"
	"sluice/ui/internal/form"
	"sluice/ui/internal/frame"
	"sluice/ui/internal/look"
	"sluice/ui/internal/studies"
	"sluice/ui/internal/watch"
)

// showing is what serves to show a model to others.
type showing struct {
	presenting, flows bool

	panels  []*look.Split // those that presenting hides
	pair    *watch.Pair
	placer  *frame.FloorPlacer
	reading *background.Worker // of a floor plan
}

// thick reports whether links are as thick as their flow.
func (s *showing) thick() bool { return s.flows || s.presenting }

// showable is the diagram with all that can lie over it or take its place.
func (p *parts) showable(view fyne.CanvasObject) fyne.CanvasObject {
	s := &p.showing
	s.pair = watch.NewPair(p.loop, p.doc, p.play, p.toggleSideBySide)
	s.placer, s.reading = frame.NewFloorPlacer(p.doc, p.stage.View), background.NewWorker(p.loop)
	p.project.Replaced.Listen(func() {
		s.reading.Abandon()
		s.pair.Close()
		s.presenting = false
		p.arrange()
	})
	return container.NewStack(view, s.placer, s.pair.Content)
}

// arrange shows the panels, the diagram and its links as the user has chosen.
func (p *parts) arrange() {
	s := &p.showing
	paired := s.pair.Content.Visible()
	for _, split := range s.panels {
		split.SetPanelHidden(s.presenting || paired)
	}
	look.SetShown(p.stage.View, !paired)
	p.stage.View.SetFlows(s.thick())
	s.pair.SetFlows(s.thick())
	p.showMenus()
}

func (p *parts) showingItems() []item {
	s, empty := &p.showing, len(p.doc.Model().Nodes) == 0
	return []item{
		{Label: "Present (F11)", Key: fyne.KeyF11, Checked: s.presenting, Do: p.togglePresenting, Off: empty && !s.presenting},
		{Label: "Links as thick as their flow", Checked: s.thick(), Off: s.presenting, Do: func() {
			s.flows = !s.flows
			p.arrange()
		}},
		{Label: "Two scenarios side by side", Checked: s.pair.Content.Visible(), Do: p.toggleSideBySide, Off: empty},
	}
}

func (p *parts) togglePresenting() {
	s := &p.showing
	s.presenting = !s.presenting
	s.placer.Hide()
	p.arrange()
	if p.stage.View.Fit(); s.presenting {
		p.stage.View.Fill()
		p.doc.Select(canvas.Selection{})
		p.window.Canvas().Focus(p.stage.View)
		p.stage.View.Notify("F11 brings the panels back.")
	}
}

func (p *parts) toggleSideBySide() {
	switch s := &p.showing; {
	case s.pair.Content.Visible():
		s.pair.Close()
	case len(p.doc.Model().Scenarios) == 0:
		s.presenting = false
		p.showStudy(studies.Scenarios)()
		p.stage.View.Notify("There is no scenario to show beside the model. Add one first.")
	default:
		s.placer.Hide()
		p.doc.Select(canvas.Selection{})
		p.window.Canvas().Unfocus()
		s.pair.Open()
	}
	p.arrange()
}

func (p *parts) floorPlanMenu() item {
	placer, none := p.showing.placer, p.doc.Model().FloorPlan == nil
	return item{Label: "Floor plan", Off: p.showing.pair.Content.Visible(), Items: []item{
		{Label: "Choose a picture…", Do: func() { p.clerk.Chooser.Open("Choose a floor plan", floorplan.Extensions, p.layFloorPlan) }},
		{Label: "Move and scale", Do: placer.Begin, Off: none},
		{Label: "Remove floor plan", Do: placer.Remove, Off: none},
	}}
}

// layFloorPlan puts a file's picture under the diagram, or in the place of the last.
func (p *parts) layFloorPlan(path string) {
	var picture floorplan.Picture
	p.begin()
	p.stage.View.Notify("Reading " + filepath.Base(path) + "…")
	p.showing.reading.Start(func(context.Context, background.Loop) (err error) {
		picture, err = floorplan.Open(path)
		return err
	}, func(err error) {
		if p.stage.View.Notify(""); err != nil {
			form.ShowError(p.window.Canvas(), filepath.Base(path)+" cannot be a floor plan", err)
			return
		}
		p.doc.Edit("Choose floor plan", func(m *model.Model) {
			if m.FloorPlan == nil {
				m.FloorPlan = diagram.UnderDiagram(m, picture.Address, picture.Size)
			}
			m.FloorPlan.Image = picture.Address
		})
		if p.showing.placer.Begin(); picture.Lacks != "" {
			p.stage.View.Notify("The plan is drawn without " + picture.Lacks + ". Save it as a PNG to have everything.")
		}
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
