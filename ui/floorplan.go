//go:build cgo || ci

package ui

import (
	"context"
	"path/filepath"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/floorplan"
	"sluice/ui/internal/background"
	"sluice/ui/internal/form"
)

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
