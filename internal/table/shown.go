package table

import (
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/notation"
	"sluice/internal/phrase"
)

// shownUnit is the unit in which the window gives a figure.
type shownUnit struct {
	name   string
	factor float64 // from the unit of the result
}

func shownUnitOf(f notation.Figure, u model.TimeUnit) shownUnit {
	name, factor := phrase.Axis(f, u)
	if f.Quantity == result.Count {
		name = ""
	}
	return shownUnit{name, factor}
}

var shownHeader = []string{"shown_unit", "shown_mean", "shown_half_width"}

func (u shownUnit) of(values ...result.Number) []cell {
	cells := numbers(values...)
	for i := range cells {
		cells[i].number *= u.factor
	}
	return cells
}

func (u shownUnit) estimate(f result.Figure, exists bool) []cell {
	if !exists {
		return texts("", "")
	}
	return u.of(f.Mean, f.HalfWidth)
}

// shownCells go under shownHeader.
func (f namedFigure) shownCells() []cell {
	return append(texts(f.shown.name), f.shown.of(f.Mean, f.HalfWidth)...)
}

// title heads a column of the figure as shown.
func (f namedFigure) title() string {
	if f.shown.name == "" {
		return f.owner + ": " + f.label
	}
	return f.owner + ": " + f.label + " (" + f.shown.name + ")"
}

// shownSummaryPage is the summary of a workbook, which has room for the window's units.
func shownSummaryPage(figures []namedFigure, r *result.Result) page {
	var rows [][]cell
	for _, f := range figures {
		rows = append(rows, slices.Concat(f.names(), numbers(f.Mean, f.HalfWidth), f.shownCells()))
	}
	for _, warning := range r.Warnings {
		rows = append(rows, texts("warning", warning))
	}
	return newPage("Summary", slices.Concat(figureHeader, []string{"mean", "half_width"}, shownHeader), rows)
}

// shownReplicationsPage is the replications under labels, in the window's units.
func shownReplicationsPage(figures []namedFigure, replications int) page {
	header := []string{"Replication"}
	for _, f := range figures {
		header = append(header, f.title())
	}
	return page{name: "Replications as shown", header: header, keys: 1, rows: func(yield func([]cell) bool) {
		for i := range replications {
			row := numbers(i + 1)
			for _, f := range figures {
				row = append(row, f.shown.of(f.Values[i])...)
			}
			if !yield(row) {
				return
			}
		}
	}}
}

// byLabels is a result whose warnings have no ids.
func byLabels(m *model.Model, r *result.Result) *result.Result {
	own := *r
	own.Warnings = make([]string, len(r.Warnings))
	for i, warning := range r.Warnings {
		own.Warnings[i] = phrase.WithoutIDs(m, warning)
	}
	return &own
}
