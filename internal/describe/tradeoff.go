package describe

import (
	"image/color"
	"maps"
	"math"
	"slices"

	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/figure"
	"sluice/internal/lists"
	"sluice/internal/notation"
	"sluice/internal/palette"
	"sluice/internal/phrase"
)

// dimension is one axis of the chart of candidates.
type dimension struct {
	path       figure.Path // empty unless it is a figure
	name, unit string
	place      func(result.Candidate) float64
}

func (g gauge) dimension() dimension {
	unit, _ := g.scale()
	return dimension{g.path, g.name, unit, func(c result.Candidate) float64 {
		mean, _ := g.plotted(g.of(c))
		return mean
	}}
}

func (d dimension) label() string {
	if d.unit == "" {
		return d.name
	}
	return d.name + ", " + d.unit
}

// total adds up a candidate's values. It is NaN if one is no number.
func total(c result.Candidate) float64 {
	sum := 0.0
	for _, path := range slices.Sorted(maps.Keys(c.Set)) {
		number, ok := notation.NumberIn(c.Set[path])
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
	if i := slices.IndexFunc(gauges, func(g gauge) bool { return g.path == systemCost }); i >= 0 {
		return gauges[i].dimension()
	}
	totals := lists.Map(search.Tried, total)
	switch {
	case !(slices.Min(totals) < slices.Max(totals)):
		return gauges[0].dimension()
	case len(search.Factors) == 1:
		v := s.varied(search.Factors[0].Path)
		return dimension{name: v.Name, unit: v.unit, place: func(c result.Candidate) float64 { return total(c) * v.scale }}
	}
	return dimension{name: "Sum of the values", place: total}
}

// tradeOff charts the first requirement, or failing that the figure sought, against cost.
func (s *Study) tradeOff(search *result.Search, gauges []gauge) []chart.Chart {
	x := s.expense(search, gauges)
	required := lists.Map(search.Goal.Require, s.required)
	service := slices.Concat(lists.Keep(slices.Concat(required, gauges), func(g gauge) bool { return g.path != x.path }), gauges)[0]
	y := service.dimension()

	var across, heights chart.Extent
	dots := func(key chart.Key, candidates []result.Candidate) chart.Series {
		series := chart.Series{Key: key, Shape: chart.Dots}
		for _, c := range candidates {
			if p := (chart.Point{X: x.place(c), Y: y.place(c), Tip: chart.Tip{Heading: s.writer.Combination(c.Set), Text: figuresOfCandidate(c, gauges)}}); chart.Known(p.X + p.Y) {
				across.Add(p.X)
				heights.Add(p.Y)
				series.Points = append(series.Points, p)
			}
		}
		return series
	}
	plot, tried := &chart.Plot{}, search.Tried
	for _, verdict := range []result.Verdict{result.Misses, result.TooClose, result.Meets} {
		plot.Series = append(plot.Series, dots(verdicts[verdict], lists.Keep(tried, func(c result.Candidate) bool { return c.Verdict == verdict })))
	}
	if search.Best != nil {
		best := dots(chart.Key{Name: "Best", Ink: goodInk}, []result.Candidate{*search.Best})
		best.Shape = chart.Rings
		plot.Series = append(plot.Series, best)
	}
	if plot.Series = lists.Keep(plot.Series, hasPoints); len(plot.Series) == 0 {
		return nil
	}
	for _, r := range lists.Keep(search.Goal.Require, func(r result.Requirement) bool { return s.required(r).path == y.path }) {
		at, _ := service.plotted(result.Figure{Mean: result.Number(r.Bound)})
		heights.Add(at)
		plot.Marks = append(plot.Marks, chart.Mark{At: at, Text: phrase.Bound(service.measure, r, service.unit), Level: true})
	}
	plot.X, plot.Y = across.Padded().Axis(x.label()), heights.Padded().Axis(y.unit)
	plot.X.Whole = !slices.ContainsFunc(tried, func(c result.Candidate) bool { return math.Mod(x.place(c), 1) > 0 })
	return []chart.Chart{{Title: y.name + " for all that were tried", Plot: plot}}
}

func goodInk(p *palette.Palette) color.NRGBA { return p.Good }
