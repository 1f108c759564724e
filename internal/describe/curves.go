package describe

import (
	"image/color"
	"math"
	"slices"

	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/lists"
	"sluice/internal/palette"
	"sluice/internal/phrase"
)

// mostCurves is as many lines with bands as can be told apart in one chart.
const mostCurves = 4

// curve is one series of a profile, and how to show it.
type curve struct {
	chart.Key
	values result.Series
	dashed bool
}

// profile draws curves against one axis of time.
type profile struct {
	*result.Profile
	run   *Run
	axis  timeAxis
	shape chart.Shape
	marks []chart.Mark
	note  string
}

// covered is the stretch of time for which the profile has values.
func covered(p *result.Profile) chart.Extent {
	var span chart.Extent
	for i, e := range p.System.Population {
		if e.Mean.Known() {
			span.Add(float64(i)*p.Step, float64(i+1)*p.Step)
		}
	}
	return span
}

func (p profile) of(s subject) result.Curves {
	if s.isResource() {
		return p.Resources[s.id]
	}
	return p.Nodes[s.id]
}

func population(c result.Curves) result.Series { return c.Population }

// ranking charts a series of those subjects for which it is ever above 0, the
// highest peaks first, in no more than most charts.
func (p profile) ranking(title, unit string, subjects []subject, pick func(result.Curves) result.Series, most int) []chart.Chart {
	all := positive(subjects, func(s subject) float64 { return peak(pick(p.of(s))) })
	var charts []chart.Chart
	for group := range slices.Chunk(lists.First(all, most*mostCurves), mostCurves) {
		var curves []curve
		inks := p.run.inks(group)
		for i, s := range group {
			name := s.name
			if s.isResource() {
				name = "Waiting for " + name
			}
			curves = append(curves, curve{Key: chart.Key{Name: name, Ink: inks[i]}, values: pick(p.of(s))})
		}
		c := p.chart(title, unit, curves...)
		switch before := len(charts) * mostCurves; {
		case before > 0:
			c.Title += ": the next " + phrase.OutOf(len(group), len(all))
		case len(all) > len(group):
			c.Title += ": the highest " + phrase.OutOf(len(group), len(all))
		}
		charts = append(charts, c)
	}
	return charts
}

// inks gives each of a few subjects the colour that it has in other charts,
// unless one before it has taken that.
func (r *Run) inks(subjects []subject) []chart.Ink {
	order := slices.Concat(r.queues(), r.serving())
	taken := map[color.NRGBA]bool{}
	var inks []chart.Ink
	for _, s := range subjects {
		i := max(0, slices.IndexFunc(order, func(other subject) bool { return other.id == s.id }))
		for taken[palette.Series(i)] {
			i++
		}
		taken[palette.Series(i)] = true
		inks = append(inks, seriesInk(i))
	}
	return inks
}

func extentOf(values result.Series) chart.Extent {
	extent := chart.FromZero()
	for _, e := range values {
		extent.Add(float64(e.Mean))
	}
	return extent
}

func peak(values result.Series) float64 { return extentOf(values).Max }

func (p profile) chart(title, unit string, curves ...curve) chart.Chart {
	plot := &chart.Plot{X: p.axis.Axis, Marks: p.marks}
	heights, headroom := chart.FromZero(), 1.03
	if len(p.marks) > 0 {
		headroom = 1.2 // for their labels
	}
	for _, c := range curves {
		// A slice with few observations has a vast interval, which must not flatten the rest.
		means := extentOf(c.values)
		floor, ceiling := 1.5*means.Min, 1.5*means.Max
		series := p.series(c, unit)
		for _, point := range series.Points {
			heights.Add(point.Y*headroom, math.Min(point.Y+point.Spread, ceiling), math.Max(point.Y-point.Spread, floor))
		}
		plot.Series = append(plot.Series, series)
	}
	plot.Y = heights.Axis(unit).Rounded()
	return chart.Chart{Title: title, Note: p.note, Plot: plot}
}

func (p profile) series(c curve, unit string) chart.Series {
	series := chart.Series{Key: c.Key, Shape: p.shape, Dashed: c.dashed, Width: p.Step}
	for i, e := range c.values {
		from, to := float64(i)*p.Step, float64(i+1)*p.Step
		point := chart.Point{X: (from + to) / 2, Y: float64(e.Mean), Spread: float64(e.HalfWidth)}
		if point.X < p.axis.Min || point.X > p.axis.Max {
			continue
		}
		if p.run.result.Replications > 1 && !e.HalfWidth.Known() {
			point.Y = math.NaN() // One replication alone came here, and would pass for a sure value.
		}
		point.Tip = chart.Tip{Heading: p.axis.slice(from, to), Text: phrase.Amount(point.Y, point.Spread, unit)}
		if c.Name != "" {
			point.Tip.Text = c.Name + ": " + point.Tip.Text
		}
		series.Points = append(series.Points, point)
	}
	return series
}
