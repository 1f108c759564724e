package charts

import (
	"cmp"
	"io"

	"sluice/charts/internal/chart"
	"sluice/charts/internal/describe"
	"sluice/charts/internal/report"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/diagram"
	"sluice/internal/palette"
)

// Report writes one HTML file with the diagram, the given studies, every chart
// and table of the result, and the model's settings. With no result it has only
// the diagram, the studies and the settings. Equal arguments give equal bytes.
// For its timeline, it simulates the start of the first replication again.
func Report(w io.Writer, m *model.Model, r *result.Result, studies ...Section) error {
	layout := diagram.NewLayout(m)
	pictures, err := report.InBothThemes(func(w io.Writer, p *palette.Palette) error {
		return diagram.SVG(w, &diagram.Scene{Layout: layout, Palette: p, Result: r})
	})
	if err != nil {
		return err
	}
	run := describe.New(m, cmp.Or(r, &result.Result{Seed: m.Run.Seed, Replications: m.Run.Replications}))
	page := report.Page{
		Title: cmp.Or(m.Name, "Untitled model"), Description: m.Description, Summary: run.Summary(),
		Labels: run.Labels(), Diagram: pictures, Sections: convert(studies, Section.description), Settings: run.Settings(),
	}
	if len(studies) > 0 {
		page.Headline = studies[0].Lead
	}
	if r != nil {
		page.Headline, page.Warnings, page.Highlights = run.Overview().Lead, run.Warnings(), run.Highlights()
		page.Timeline = timelineOf(m, r)
		if measures := run.Measures(); len(measures.Charts) > 0 {
			page.Sections = append(page.Sections, measures)
		}
		page.TimelineIn = len(page.Sections)
		page.Sections = append(page.Sections, run.Utilization(), run.Waiting(), run.OverTime())
		if daily := run.ByTimeOfDay(); len(daily.Charts) > 0 {
			page.Sections = append(page.Sections, daily)
		}
		page.Sections = append(page.Sections, chart.Section{Title: "All figures", Tables: run.Tables()})
	}
	return report.Write(w, page)
}
