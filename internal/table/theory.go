package table

import (
	"cmp"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
)

// Theory has a row for each exact figure, with the simulated one beside it, and
// one for each part of the model that has none, with the reason.
func Theory(m *model.Model, t *result.Theory, r *result.Result) Study {
	figures := map[string]namedFigure{}
	for _, f := range listFigures(m, r) {
		figures[f.path] = f
	}
	var rows [][]cell
	for _, part := range t.Parts {
		if part.WhyNot != "" {
			rows = append(rows, texts("", cmp.Or(m.NameOf(part.Node), "System"), "", "", part.WhyNot))
		}
		for _, e := range part.Exact {
			if f, ok := figures[e.Figure]; ok {
				rows = append(rows, slices.Concat(f.names(), texts(part.Formula), numbers(e.Value), numbers(f.Mean, f.HalfWidth)))
			}
		}
	}
	header := slices.Concat(figureHeader, []string{"formula", "exact", "mean", "half_width"})
	return Study{[]page{newPage("Theory", header, rows)}}
}
