package table

import (
	"sluice/engine/model"
	"sluice/engine/result"
)

// Sweep has a row for each combination, with all its figures. A second sheet
// names the figures and their units.
func Sweep(m *model.Model, s *result.Sweep) Study {
	var paths []string
	var names [][]cell
	var figures []namedFigure
	seen := map[string]bool{}
	for _, t := range s.Scenarios {
		if t.Result == nil {
			continue
		}
		for _, f := range listFigures(m, t.Result) {
			if !seen[f.path] {
				seen[f.path], paths, names = true, append(paths, f.path), append(names, f.names())
				figures = append(figures, f)
			}
		}
	}
	rows := rowsByTrial(s.Scenarios, func(t result.Trial) [][]cell {
		row := append(settings(s.Factors, t.Set), texts(remarkOn(m, t))...)
		for i := 0; t.Result != nil && i < len(paths); i++ {
			row = append(row, estimate(t.Result.Find(paths[i]))...)
		}
		return [][]cell{row}
	})
	return Study{[]page{
		triedPage("Sweep", s.Factors, []string{"warning"}, paths, rows), newPage("Figures", figureHeader, names),
		shownSweepPage(m, s, figures),
	}}
}

// shownSweepPage is a sweep under labels, in the window's units.
func shownSweepPage(m *model.Model, s *result.Sweep, figures []namedFigure) page {
	p, words := shownTriedPage("Sweep as shown", m, s.Factors, []string{"Warning"}, figures)
	p.rows = rowsByTrial(s.Scenarios, func(t result.Trial) [][]cell {
		row := append(words(t.Set), texts(remarkOn(m, t))...)
		for i := 0; t.Result != nil && i < len(figures); i++ {
			row = append(row, figures[i].shown.estimate(t.Result.Find(figures[i].path))...)
		}
		return [][]cell{row}
	})
	return p
}
