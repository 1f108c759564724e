//go:build cgo || ci

package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/canvas"
	"sluice/ui/internal/background"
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
