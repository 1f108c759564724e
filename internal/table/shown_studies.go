package table

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/notation"
)

// shownComparisonPage is a comparison under labels, in the window's units.
func shownComparisonPage(m *model.Model, c *result.Comparison) page {
	header := []string{"Scenario", "Name", "Figure", "Unit", "Mean", "±", "Difference", "±"}
	return page{name: "Comparison as shown", header: header, rows: rowsByTrial(c.Scenarios, func(t result.Trial) (rows [][]cell) {
		if t.Result == nil {
			return nil
		}
		for _, f := range listFigures(m, t.Result) {
			row := append(texts(cmp.Or(t.Label, t.ID), f.owner, f.label), f.shownCells()...)
			if t.Difference != nil {
				row = append(row, f.shown.estimate(t.Difference.Find(f.path))...)
			}
			rows = append(rows, row)
		}
		return rows
	})}
}

// shownSweepPage is a sweep under labels, in the window's units.
func shownSweepPage(m *model.Model, s *result.Sweep, figures []namedFigure) page {
	p, words := shownTriedPage("Sweep as shown", m, s.Factors, nil, figures)
	p.rows = rowsByTrial(s.Scenarios, func(t result.Trial) [][]cell {
		row := words(t.Set)
		for i := 0; t.Result != nil && i < len(figures); i++ {
			row = append(row, figures[i].shown.estimate(t.Result.Find(figures[i].path))...)
		}
		return [][]cell{row}
	})
	return p
}

// shownSearchPage is a search under labels, in the window's units.
func shownSearchPage(m *model.Model, s *result.Search, measured map[string]result.Figure) page {
	var figures []namedFigure
	for _, path := range slices.Sorted(maps.Keys(measured)) {
		figures = append(figures, figureAt(m, path))
	}
	p, words := shownTriedPage("Search as shown", m, s.Factors, []string{"Verdict"}, figures)
	var rows [][]cell
	add := func(c result.Candidate, verdict string) {
		row := append(words(c.Set), texts(verdict)...)
		for _, f := range figures {
			value, ok := c.Figures[f.path]
			row = append(row, f.shown.estimate(value, ok)...)
		}
		rows = append(rows, row)
	}
	if s.Best != nil {
		add(*s.Best, "best")
	}
	for _, c := range s.Tried {
		add(c, string(c.Verdict))
	}
	p.rows = slices.Values(rows)
	return p
}

// shownTriedPage has no rows yet. Words gives the first cells of one.
func shownTriedPage(name string, m *model.Model, factors []result.Factor, between []string, figures []namedFigure,
) (p page, words func(set map[string]json.RawMessage) []cell) {
	p = page{name: name, keys: len(factors) + len(between), paired: true}
	settings := make([]notation.Setting, len(factors))
	for i, f := range factors {
		settings[i] = notation.For(m).Setting(f.Path)
		p.header = append(p.header, settings[i].Name)
	}
	p.header = append(p.header, between...)
	for _, f := range figures {
		p.header = append(p.header, f.title(), "±")
	}
	return p, func(set map[string]json.RawMessage) (row []cell) {
		for i, f := range factors {
			row = append(row, setting(json.RawMessage(settings[i].Words(set[f.Path])))...)
		}
		return row
	}
}
