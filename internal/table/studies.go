package table

import (
	"cmp"
	"encoding/json"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
)

// WriteComparison writes a row for each figure of each scenario, with its
// paired difference from the base. In xlsx a second sheet lists the changes.
func WriteComparison(w io.Writer, format Format, m *model.Model, c *result.Comparison) error {
	var rows, changes [][]cell
	for _, t := range c.Scenarios {
		name := texts(cmp.Or(t.Label, t.ID))
		for _, path := range slices.Sorted(maps.Keys(t.Set)) {
			changes = append(changes, slices.Concat(name, texts(path), setting(t.Set[path])))
		}
		if remark := remarkOn(t); remark != "" {
			rows = append(rows, slices.Concat(name, texts("warning", remark)))
		}
		if t.Result == nil {
			continue
		}
		for _, f := range listFigures(m, t.Result) {
			row := slices.Concat(name, f.names(), estimate(f.Figure, true))
			if t.Difference != nil {
				row = append(row, estimate(t.Difference.Find(f.path))...)
			}
			rows = append(rows, row)
		}
	}
	header := slices.Concat([]string{"scenario"}, figureHeader, []string{"mean", "half_width", "difference", "difference_half_width"})
	return writePages(w, format, page{"Comparison", header, slices.Values(rows)},
		page{"Changes", []string{"scenario", "path", "value"}, slices.Values(changes)})
}

// WriteSweep writes a row for each combination, with all its figures. In xlsx a
// second sheet names the figures and their units.
func WriteSweep(w io.Writer, format Format, m *model.Model, s *result.Sweep) error {
	var paths []string
	var names [][]cell
	seen := map[string]bool{}
	for _, t := range s.Scenarios {
		if t.Result == nil {
			continue
		}
		for _, f := range listFigures(m, t.Result) {
			if !seen[f.path] {
				seen[f.path], paths, names = true, append(paths, f.path), append(names, f.names())
			}
		}
	}
	var rows [][]cell
	for _, t := range s.Scenarios {
		row := append(settings(s.Factors, t.Set), texts(remarkOn(t))...)
		for i := 0; t.Result != nil && i < len(paths); i++ {
			row = append(row, estimate(t.Result.Find(paths[i]))...)
		}
		rows = append(rows, row)
	}
	return writePages(w, format, page{"Sweep", studyHeader(s.Factors, paths, "warning"), slices.Values(rows)},
		page{"Figures", figureHeader, slices.Values(names)})
}

// WriteSearch writes a row for each combination tried, the most promising
// first. In xlsx further sheets have the goal and all the winner's figures.
func WriteSearch(w io.Writer, format Format, m *model.Model, s *result.Search) error {
	measured := map[string]result.Figure{}
	for _, c := range s.Tried {
		maps.Copy(measured, c.Figures)
	}
	paths := slices.Sorted(maps.Keys(measured))
	var rows [][]cell
	add := func(c result.Candidate, verdict string) {
		row := slices.Concat(settings(s.Factors, c.Set), texts(verdict, c.Error), numbers(c.Replications))
		for _, path := range paths {
			f, ok := c.Figures[path]
			row = append(row, estimate(f, ok)...)
		}
		rows = append(rows, row)
	}
	others := []page{goalPage(s)}
	if s.Best != nil {
		add(*s.Best, "best")
		if r := s.Best.Result; r != nil {
			others = append(others, summaryPage(listFigures(m, r), r, 0))
		}
	}
	for _, c := range s.Tried {
		add(c, string(c.Verdict))
	}
	header := studyHeader(s.Factors, paths, "verdict", "warning", "replications")
	return writePages(w, format, page{"Search", header, slices.Values(rows)}, others...)
}

func goalPage(s *result.Search) page {
	rows := [][]cell{texts(map[bool]string{false: "Minimize", true: "Maximize"}[s.Goal.Maximize], s.Goal.Figure)}
	for _, r := range s.Goal.Require {
		bound := map[bool]string{false: "At most", true: "At least"}[r.AtLeast]
		rows = append(rows, append(texts(bound, r.Figure), numbers(r.Bound)...))
	}
	if s.Goal.Budget != nil {
		rows = append(rows, append(texts("At most", "the sum of the varied values"), numbers(*s.Goal.Budget)...))
	}
	for _, note := range s.Notes {
		rows = append(rows, texts("Note", note))
	}
	return page{"Goal", []string{"goal", "figure", "bound"}, slices.Values(rows)}
}

// writePages has room for only the first in CSV.
func writePages(w io.Writer, format Format, first page, others ...page) error {
	if format == CSV {
		return first.writeCSV(w)
	}
	return writeXLSX(w, append([]page{first}, others...)...)
}

func studyHeader(factors []result.Factor, figures []string, between ...string) []string {
	var header []string
	for _, f := range factors {
		header = append(header, f.Path)
	}
	header = append(header, between...)
	for _, path := range figures {
		header = append(header, path, path+" half_width")
	}
	return header
}

// remarkOn says why a trial has no figures, or why they may mislead.
func remarkOn(t result.Trial) string {
	if t.Result == nil {
		return cmp.Or(t.Error, "Stopped before it ran.")
	}
	return strings.Join(t.Result.Warnings, " ")
}

func estimate(f result.Figure, exists bool) []cell {
	if !exists {
		return texts("", "")
	}
	return numbers(f.Mean, f.HalfWidth)
}

func settings(factors []result.Factor, set map[string]json.RawMessage) []cell {
	var row []cell
	for _, f := range factors {
		row = append(row, setting(set[f.Path])...)
	}
	return row
}

// setting is one cell: a number, a word, or else the JSON itself.
func setting(value json.RawMessage) []cell {
	if v, err := strconv.ParseFloat(string(value), 64); err == nil {
		return numbers(v)
	}
	if word, err := strconv.Unquote(string(value)); err == nil {
		return texts(word)
	}
	return texts(string(value))
}
