package describe

import (
	"fmt"
	"image/color"
	"maps"
	"math"
	"slices"
	"strings"

	"sluice/charts/internal/chart"
	"sluice/engine/result"
	"sluice/internal/palette"
	"sluice/internal/phrase"
)

const costPath = "system.cost"

var verdicts = map[result.Verdict]chart.Key{
	result.Misses:   {Name: "Misses", Ink: mutedInk},
	result.TooClose: {Name: "Too close to call", Ink: waitingInk},
	result.Meets:    {Name: "Qualifies", Ink: busyInk},
	result.Unusable: {Name: "Unusable"},
}

// Search names the best combination, and shows cost against service for all that were tried.
func (s *Study) Search(search *result.Search) chart.Section {
	goal := search.Goal
	paths := append([]string{goal.Figure}, each(goal.Require, func(r result.Requirement) string { return r.Figure })...)
	section := chart.Section{Title: "Search", Lead: "The search found no best combination."}
	notes := each(search.Notes, func(note string) string { return s.withNames(note, search.Factors) })
	if best := search.Best; best != nil {
		section.Lead = "Best: " + s.changesIn(best.Set) + ". " + figuresOfCandidate(*best, each(unique(paths), s.gauge))
	} else if len(notes) > 0 {
		section.Lead, notes = notes[0], notes[1:]
	}
	notes = append(notes, fmt.Sprintf("%s It tried %s in %s.", s.goal(search),
		phrase.Count(len(search.Tried), "combination", "combinations"), phrase.Count(search.Replications, "replication", "replications")))
	if search.Best != nil {
		notes[len(notes)-1] += " The figures of the best are from a check on fresh random numbers."
	}
	section.Notes, section.Findings = notes, len(notes)
	if len(search.Tried) == 0 {
		return section
	}
	paths = append(paths, "system.time_in_system")
	if slices.ContainsFunc(search.Tried, func(c result.Candidate) bool { return c.Figures[costPath].Mean > 0 }) {
		paths = append(paths, costPath)
	}
	gauges := each(unique(paths), s.gauge)
	section.Charts, section.Tables = s.tradeOff(search, gauges), []chart.Table{s.candidates(search, gauges)}
	return section
}

func unique(paths []string) []string {
	var kept []string
	for _, path := range paths {
		if !slices.Contains(kept, path) {
			kept = append(kept, path)
		}
	}
	return kept
}

func (g gauge) of(c result.Candidate) result.Figure {
	if f, ok := c.Figures[g.path]; ok {
		return f
	}
	return g.in(nil)
}

func (s *Study) candidates(search *result.Search, gauges []gauge) chart.Table {
	table := s.combinations("All that were tried", search.Factors, append(each(gauges, gaugeName), "Replications", "Verdict")...)
	table.Note = sentences("The most promising first.", table.Note)
	for _, c := range search.Tried {
		figures := each(gauges, func(g gauge) string { return g.words(g.of(c)) })
		table.add(c.Set, "", append(figures, phrase.Number(float64(c.Replications)), verdicts[c.Verdict].Name)...)
	}
	return shortened(table.Table)
}

// dimension is one axis of the chart of candidates.
type dimension struct {
	path, name, unit string
	place            func(result.Candidate) float64
}

func (g gauge) dimension() dimension {
	unit, _ := g.scale()
	return dimension{g.path, g.name, unit, func(c result.Candidate) float64 {
		mean, _ := g.plotted(g.of(c))
		return mean
	}}
}

// total adds up a candidate's values. It is NaN if one is no number.
func total(c result.Candidate) float64 {
	sum := 0.0
	for _, path := range slices.Sorted(maps.Keys(c.Set)) {
		number, ok := valueNumber(c.Set[path])
		if !ok {
			return math.NaN()
		}
		sum += number
	}
	return sum
}

// expense is what stands for cost: the cost, or the sum of the values if that
// varies, or else the figure sought.
func (s *Study) expense(search *result.Search, gauges []gauge) dimension {
	if i := slices.IndexFunc(gauges, func(g gauge) bool { return g.path == costPath }); i >= 0 {
		return gauges[i].dimension()
	}
	totals := each(search.Tried, total)
	switch {
	case !(slices.Min(totals) < slices.Max(totals)):
		return gauges[0].dimension()
	case len(search.Factors) == 1:
		v := s.varied(search.Factors[0].Path)
		return dimension{name: v.name, unit: v.unit, place: func(c result.Candidate) float64 { return total(c) * v.scale }}
	}
	return dimension{name: "Sum of the values", place: total}
}

// tradeOff charts the first requirement, or failing that the figure sought, against cost.
func (s *Study) tradeOff(search *result.Search, gauges []gauge) []chart.Chart {
	x := s.expense(search, gauges)
	required := each(search.Goal.Require, func(r result.Requirement) gauge { return s.gauge(r.Figure) })
	service := slices.Concat(keep(slices.Concat(required, gauges), func(g gauge) bool { return g.path != x.path }), gauges)[0]
	y := service.dimension()

	var across, heights chart.Extent
	dots := func(key chart.Key, candidates []result.Candidate) chart.Series {
		series := chart.Series{Key: key, Shape: chart.Dots}
		for _, c := range candidates {
			if p := (chart.Point{X: x.place(c), Y: y.place(c), Tip: chart.Tip{Heading: s.settings(c.Set), Text: figuresOfCandidate(c, gauges)}}); chart.Known(p.X + p.Y) {
				across.Add(p.X)
				heights.Add(p.Y)
				series.Points = append(series.Points, p)
			}
		}
		return series
	}
	plot, tried := &chart.Plot{}, slices.Clone(search.Tried)
	if search.Best != nil {
		best := s.settings(search.Best.Set)
		for i, c := range tried {
			if s.settings(c.Set) == best {
				tried[i] = *search.Best // so that its dot lies in its ring
			}
		}
	}
	for _, verdict := range []result.Verdict{result.Misses, result.TooClose, result.Meets} {
		plot.Series = append(plot.Series, dots(verdicts[verdict], keep(tried, func(c result.Candidate) bool { return c.Verdict == verdict })))
	}
	if search.Best != nil {
		best := dots(chart.Key{Name: "Best", Ink: goodInk}, []result.Candidate{*search.Best})
		best.Shape = chart.Rings
		plot.Series = append(plot.Series, best)
	}
	if plot.Series = keep(plot.Series, hasPoints); len(plot.Series) == 0 {
		return nil
	}
	for _, r := range keep(search.Goal.Require, func(r result.Requirement) bool { return r.Figure == y.path }) {
		at, _ := service.plotted(result.Figure{Mean: result.Number(r.Bound)})
		heights.Add(at)
		plot.Marks = append(plot.Marks, chart.Mark{At: at, Text: s.bound(r), Level: true})
	}
	plot.X, plot.Y = across.Padded().Axis(strings.TrimSuffix(x.name+", "+x.unit, ", ")), heights.Padded().Axis(y.unit)
	plot.X.Whole = !slices.ContainsFunc(tried, func(c result.Candidate) bool { return math.Mod(x.place(c), 1) > 0 })
	return []chart.Chart{{Title: y.name + " for all that were tried", Plot: plot}}
}

func goodInk(p *palette.Palette) color.NRGBA { return p.Good }
