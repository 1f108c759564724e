package table

import (
	"cmp"
	"encoding/json"
	"io"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/notation"
	"sluice/internal/phrase"
)

// Study is the sheets of one study. Their names are its own, so that they can
// also follow those of [WriteResults].
type Study struct{ pages []page }

// Write writes the study alone. CSV has room for only its first sheet.
func (s Study) Write(w io.Writer, format Format) error {
	if format != XLSX {
		return s.pages[0].writeCSV(w, format)
	}
	return writeXLSX(w, s.pages...)
}

// Warned is the study with a warning in the first row of its first sheet.
func (s Study) Warned(warning string) Study {
	pages := slices.Clone(s.pages)
	pages[0].rows = func(yield func([]cell) bool) {
		if yield(texts("warning", warning)) {
			s.pages[0].rows(yield)
		}
	}
	return Study{pages}
}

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
	if remark := remarkOn(t); remark != "" {
		rows = append(rows, slices.Concat(name, texts("warning", remark)))
	}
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

// rowsByTrial makes each trial's rows only when they are due, since all of them
// together would take more memory than the study.
func rowsByTrial(trials []result.Trial, rowsOf func(result.Trial) [][]cell) iter.Seq[[]cell] {
	return func(yield func([]cell) bool) {
		for _, t := range trials {
			for _, row := range rowsOf(t) {
				if !yield(row) {
					return
				}
			}
		}
	}
}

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
		row := append(settings(s.Factors, t.Set), texts(remarkOn(t))...)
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

// Search has a row for each combination tried, the most promising first.
// Further sheets have the goal and all the winner's figures.
func Search(m *model.Model, s *result.Search) Study {
	measured := map[string]result.Figure{}
	for _, c := range s.Tried {
		maps.Copy(measured, c.Figures)
	}
	paths := slices.Sorted(maps.Keys(measured))
	var rows [][]cell
	add := func(c result.Candidate, verdict string) {
		row := slices.Concat(settings(s.Factors, c.Set), texts(verdict, warningOn(c)), numbers(c.Replications))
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
			best := shownSummaryPage(listFigures(m, r), byLabels(m, r))
			best.name = "Best"
			others = append(others, best)
		}
	}
	for _, c := range s.Tried {
		add(c, string(c.Verdict))
	}
	tried := triedPage("Search", s.Factors, []string{"verdict", "warning", "replications"}, paths, slices.Values(rows))
	return Study{slices.Concat([]page{tried}, others, []page{shownSearchPage(m, s, measured)})}
}

// warningOn says why a candidate cannot win, or why the best's figures may mislead.
func warningOn(c result.Candidate) string {
	switch {
	case c.Result != nil:
		return strings.Join(c.Result.Warnings, " ")
	case c.Unserved > 0:
		return phrase.Percent(c.Unserved) + " of those who arrive are lost or left unserved."
	}
	return c.Error
}

// Warmup has the advice, and then a row for each slice of the run.
func Warmup(w *result.Warmup) Study {
	rows := [][]cell{texts("advice", w.Advice)}
	for i, present := range w.Population {
		row := slices.Concat(numbers(float64(i)*w.Step), numbers(present.Mean, present.HalfWidth))
		if i < len(w.MSER) {
			row = append(row, numbers(w.MSER[i])...)
		}
		rows = append(rows, row)
	}
	return Study{[]page{newPage("Warm-up", []string{"from", "present", "half_width", "mser"}, rows)}}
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
	return newPage("Goal", []string{"goal", "figure", "bound"}, rows)
}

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
