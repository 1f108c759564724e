package table

import (
	"cmp"
	"maps"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/notation"
)

// Comparison has a row for each figure of each scenario, with its paired
// difference from the base. A second sheet lists the changes.
func Comparison(m *model.Model, c *result.Comparison) Study {
	var changes [][]cell
	writer := notation.For(m)
	for _, t := range c.Scenarios {
		for _, path := range slices.Sorted(maps.Keys(t.Set)) {
			value, named := t.Set[path], writer.Setting(path)
			changes = append(changes, slices.Concat(texts(cmp.Or(t.Label, t.ID), path), setting(value), texts(named.Name, named.Words(value))))
		}
	}
	header := slices.Concat([]string{"scenario"}, figureHeader, []string{"mean", "half_width", "difference", "difference_half_width"})
	rows := rowsByTrial(c.Scenarios, func(t result.Trial) [][]cell { return comparedRows(m, t) })
	return Study{[]page{
		{name: "Comparison", header: header, rows: rows},
		newPage("Changes", []string{"scenario", "path", "value", "setting", "in words"}, changes),
		shownComparisonPage(m, c),
	}}
}

func comparedRows(m *model.Model, t result.Trial) (rows [][]cell) {
	name := texts(cmp.Or(t.Label, t.ID))
	rows = warningRows(m, t)
	if t.Result == nil {
		return rows
	}
	for _, f := range listFigures(m, t.Result) {
		row := slices.Concat(name, f.names(), estimate(f.Figure, true))
		if t.Difference != nil {
			row = append(row, estimate(t.Difference.Find(f.path))...)
		}
		rows = append(rows, row)
	}
	return rows
}

// warningRows is one row or none.
func warningRows(m *model.Model, t result.Trial) [][]cell {
	if remark := remarkOn(m, t); remark != "" {
		return [][]cell{texts(cmp.Or(t.Label, t.ID), "warning", remark)}
	}
	return nil
}

// shownComparisonPage is a comparison under labels, in the window's units.
func shownComparisonPage(m *model.Model, c *result.Comparison) page {
	header := []string{"Scenario", "Name", "Figure", "Unit", "Mean", "±", "Difference", "±"}
	return page{name: "Comparison as shown", header: header, rows: rowsByTrial(c.Scenarios, func(t result.Trial) (rows [][]cell) {
		if rows = warningRows(m, t); t.Result == nil {
			return rows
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
