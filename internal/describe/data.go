package describe

import (
	"math"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/phrase"
)

// FitHistogram charts the density of some data between equally spaced edges,
// under the curve of a fitted distribution.
func FitHistogram(edges, density, curveX, curveY []float64, unit model.TimeUnit) chart.Chart {
	columns := chart.Series{Key: chart.Key{Name: "Data", Ink: shareInk(result.Reserved)}, Shape: chart.Columns}
	var across chart.Extent
	across.Add(edges...)
	heights := chart.FromZero()
	for i := range min(len(density), len(edges)-1) {
		columns.Width = edges[i+1] - edges[i]
		columns.Points = append(columns.Points, chart.Point{X: edges[i] + columns.Width/2, Y: density[i]})
		heights.Add(density[i] * 1.15)
	}
	plot := &chart.Plot{X: across.Axis(phrase.UnitName(unit)), Y: heights.Axis("density").Rounded(), Series: []chart.Series{columns}}
	if len(curveX) > 0 {
		plot.Series = append(plot.Series, chart.Series{Key: chart.Key{Name: "Fit", Ink: textInk}, Points: points(curveX, curveY)})
	}
	return chart.Chart{Title: "Histogram", Plot: plot}
}

// QQ charts the quantiles of some data against those of a fitted distribution.
func QQ(fitted, observed []float64, unit model.TimeUnit) chart.Chart {
	var both chart.Extent
	both.Add(fitted...)
	both.Add(observed...)
	x, y := both.Axis("fit, in "+phrase.UnitName(unit)).Rounded(), both.Axis("data, in "+phrase.UnitName(unit)).Rounded()
	ends := []float64{x.Min, x.Max}
	return chart.Chart{Title: "Q-Q plot", Note: "The closer to the line, the better the fit.", Plot: &chart.Plot{X: x, Y: y, Series: []chart.Series{
		{Key: chart.Key{Ink: busyInk}, Shape: chart.Dots, Points: points(fitted, observed)},
		{Key: chart.Key{Ink: textInk}, Dashed: true, Points: points(ends, ends)},
	}}}
}

// Rates charts a schedule of arrival rates through one period or, if it does
// not repeat, to a little past its last step.
func Rates(m *model.Model, s model.Schedule) chart.Chart {
	unit, factor := phrase.RateAxis(m.TimeUnit)
	end := 1.0
	if s.Repeat != nil {
		end = *s.Repeat
	} else if n := len(s.Steps); n > 1 {
		end = 2*s.Steps[n-1].At - s.Steps[n-2].At
	}
	line := chart.Series{Key: chart.Key{Ink: seriesInk(0)}}
	span, heights := chart.FromZero(), chart.FromZero()
	for i, step := range s.Steps {
		until := end
		if i+1 < len(s.Steps) {
			until = math.Min(end, s.Steps[i+1].At)
		}
		line.Points = append(line.Points, chart.Point{X: step.At, Y: step.Value * factor}, chart.Point{X: until, Y: step.Value * factor})
		span.Add(until)
		heights.Add(step.Value * factor * 1.03)
	}
	return chart.Chart{Title: "Arrivals", Plot: &chart.Plot{X: clockAxis(m, span).Axis, Y: heights.Axis(unit).Rounded(), Series: []chart.Series{line}}}
}

func points(xs, ys []float64) []chart.Point {
	var list []chart.Point
	for i := range min(len(xs), len(ys)) {
		if chart.Known(xs[i]) {
			list = append(list, chart.Point{X: xs[i], Y: ys[i]})
		}
	}
	return list
}
