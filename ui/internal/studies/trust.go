package studies

import (
	"fmt"

	"sluice/charts"
	"sluice/engine/study"
	"sluice/internal/phrase"
	"sluice/ui/internal/files"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

// A check is one way to tell how far to trust the figures.
type check struct {
	page
	title, purpose string
}

// trustPage lists the checks, and stands for the chosen one.
type trustPage struct {
	page
	panel  *Panel
	checks []check
	warmup *warmupPage
}

func newTrust(p *Panel) *trustPage {
	t := &trustPage{panel: p, warmup: newWarmup(p)}
	t.checks = []check{
		{&runPage{p, warningsView, warnings}, "Warnings", "Is there reason to doubt this run?"},
		{t.warmup, "Warm-up", "Does the empty start bias the figures?"},
		{newPrecision(p), "Precision", "How many replications are enough?"},
		{&runPage{p, theoryView, theory}, "Theory", "Do exact formulas agree?"},
	}
	t.page = t.checks[0].page
	return t
}

func (t *trustPage) question(f *form.Form) []object {
	var tiles []object
	for i, c := range t.checks {
		words := look.Pad(4, 8, look.Column(0, look.Strong(c.title), look.Muted(c.purpose).Truncated()))
		tile := f.Tile(fmt.Sprint("check/", i), words, t.panel.changing(func() { t.page = c.page }))
		tile.SetChosen(c.page == t.page)
		tiles = append(tiles, tile)
	}
	return append([]object{column(2, tiles...)}, t.page.question(f)...)
}

// runPage says something about the window's own run, and has no work of its own.
type runPage struct {
	*Panel
	view     view
	describe func(state.Run) charts.Section
}

func (*runPage) question(*form.Form) []object { return nil }

func (*runPage) task() task { return task{} }

func (r *runPage) answer() answer {
	a := answer{view: r.view, intro: intro("There are no results yet.", "Run the model, and come back here.")}
	if run := r.window.Runs.State(); run.Result != nil {
		a.finding = &finding{
			Study: files.Study{Section: func() charts.Section { return r.describe(run) }},
			stale: run.Stale(), partial: run.Partial() && !run.Running,
		}
	}
	return a
}

func warnings(run state.Run) charts.Section {
	found := charts.Warnings(run.Source, run.Result)
	lead := "This run gives no warnings."
	if len(found) > 0 {
		lead = "This run gives " + phrase.Count(len(found), "warning", "warnings") + "."
	}
	return charts.Section{Lead: lead, Findings: len(found), Notes: append(found, charts.Summary(run.Source, run.Result))}
}

func theory(run state.Run) charts.Section {
	return charts.Theory(run.Source, study.Theory(run.Source), run.Result)
}
