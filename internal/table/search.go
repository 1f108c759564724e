package table

import (
	"maps"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/notation"
	"sluice/internal/phrase"
)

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
		row := slices.Concat(settings(s.Factors, c.Set), texts(verdict, warningOn(m, c)), numbers(c.Replications))
		for _, path := range paths {
			f, ok := c.Figures[path]
			row = append(row, estimate(f, ok)...)
		}
		rows = append(rows, row)
	}
	others := []page{goalPage(m, s)}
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
func warningOn(m *model.Model, c result.Candidate) string {
	switch {
	case c.Result != nil:
		return strings.Join(byLabels(m, c.Result).Warnings, " ")
	case c.Unserved > 0:
		return phrase.Percent(c.Unserved) + " of those who arrive are lost or left unserved."
	}
	return phrase.WithoutIDs(m, c.Error)
}

func goalPage(m *model.Model, s *result.Search) page {
	aim := map[bool]string{false: "Minimize", true: "Maximize"}[s.Goal.Maximize]
	rows := [][]cell{texts(aim, s.Goal.Figure, "", figureAt(m, s.Goal.Figure).title())}
	for _, r := range s.Goal.Require {
		bound, f := map[bool]string{false: "At most", true: "At least"}[r.AtLeast], figureAt(m, r.Figure)
		rows = append(rows, slices.Concat(texts(bound, r.Figure), numbers(r.Bound), texts(f.owner+": "+f.label+" "+phrase.Bound(notation.For(m).FigureAt(r.Figure), r, m.TimeUnit))))
	}
	if s.Goal.Budget != nil {
		rows = append(rows, append(texts("At most", "the sum of the varied values"), numbers(*s.Goal.Budget)...))
	}
	for _, note := range notation.For(m).Notes(s) {
		rows = append(rows, texts("Note", note))
	}
	return newPage("Goal", []string{"goal", "figure", "bound", "in words"}, rows)
}

// shownSearchPage is a search under labels, in the window's units.
func shownSearchPage(m *model.Model, s *result.Search, measured map[string]result.Figure) page {
	var figures []namedFigure
	for _, path := range slices.Sorted(maps.Keys(measured)) {
		figures = append(figures, figureAt(m, path))
	}
	p, words := shownTriedPage("Search as shown", m, s.Factors, []string{"Verdict", "Warning"}, figures)
	var rows [][]cell
	add := func(c result.Candidate, verdict string) {
		row := append(words(c.Set), texts(verdict, warningOn(m, c))...)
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
