package reality

import (
	"maps"
	"slices"

	"sluice/engine/result"
	"sluice/internal/phrase"
	"sluice/internal/table"
)

// Sheets is the comparison for a spreadsheet: the checks and notes, and then the curves.
func (c *Comparison) Sheets() table.Study {
	checks := table.Page{Name: "Reality", Header: []string{
		"figure", "station", "name", "unit", "verdict", "explanation", "observed", "observed_half_width", "simulated", "simulated_half_width",
	}}
	add := func(texts []string, numbers ...result.Number) {
		checks.Rows = append(checks.Rows, table.Row{Texts: texts, Numbers: numbers})
	}
	for _, k := range c.Checks {
		unit := ""
		if k.Figure.IsTime() {
			unit = phrase.UnitName(c.TimeUnit)
		}
		add([]string{string(k.Figure), k.Station, k.Name, unit, string(k.Verdict), k.Explanation},
			k.Observed, k.ObservedHalfWidth, k.Simulated, k.SimulatedHalfWidth)
	}
	add([]string{"distance", "", "Earth mover's distance of times in system", phrase.UnitName(c.TimeUnit), string(c.Distance.Verdict), ""},
		result.Null(), result.Null(), c.Distance.Mean, c.Distance.HalfWidth)
	if c.Calibration != nil {
		for _, path := range slices.Sorted(maps.Keys(c.Calibration.Best.Set)) {
			add([]string{"calibrated", path, string(c.Calibration.Best.Set[path])})
		}
	}
	for _, note := range c.Notes {
		add([]string{"note", "", note})
	}
	curves := table.Page{Name: "Reality curves", Header: []string{"curve", "at", "observed", "simulated", "spread"}}
	for i, curve := range []Curve{c.Finished, c.Present, c.Arrivals} {
		for p, at := range curve.At {
			curves.Rows = append(curves.Rows, table.Row{
				Texts:   []string{"share_finished", "work_in_progress", "arrivals_by_hour"}[i : i+1],
				Numbers: []result.Number{result.Number(at), curve.Observed[p], curve.Simulated[p], curve.Spread[p]},
			})
		}
	}
	return table.NewStudy(checks, curves)
}
