package table

import (
	"encoding/json"
	"iter"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/notation"
)

// Sweeps and searches both have a row for each combination that they tried.

// triedPage has a column for each factor, some between, and two for each figure.
func triedPage(name string, factors []result.Factor, between, figures []string, rows iter.Seq[[]cell]) page {
	var header []string
	for _, f := range factors {
		header = append(header, f.Path)
	}
	header = append(header, between...)
	keys := len(header)
	for _, path := range figures {
		header = append(header, path, path+" half_width")
	}
	return page{name: name, header: header, rows: rows, keys: keys, paired: true}
}

func settings(factors []result.Factor, set map[string]json.RawMessage) []cell {
	var row []cell
	for _, f := range factors {
		row = append(row, setting(set[f.Path])...)
	}
	return row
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
