package describe

import (
	"fmt"
	"math"

	"sluice/charts/internal/chart"
	"sluice/engine/result"
	"sluice/internal/phrase"
)

const (
	mostColumns = 36
	drawnShare  = 0.995 // of the waits: a long thin tail would squeeze the rest into one column
)

// histograms charts the waits in the nodes with the most waiting.
func (r *Run) histograms(most int) []chart.Chart {
	var charts []chart.Chart
	for _, s := range first(r.waitingPlaces(), most) {
		if h := r.result.Detail.Waits[s.id]; len(h.Bins) > 0 {
			charts = append(charts, r.histogram(s, h))
		}
	}
	return charts
}

func (r *Run) histogram(s subject, h result.Histogram) chart.Chart {
	waited := 0.0
	for _, b := range h.Bins {
		waited += float64(b.Count)
	}
	all := waited + float64(h.Zero)
	marks := keep([]chart.Mark{markOf("mean", s.figures.Get(result.Wait)), markOf("95th percentile", s.figures.Get(result.WaitP95))},
		func(m chart.Mark) bool { return chart.Known(m.At) })
	reach := valueOfRank(h.Bins, drawnShare*waited)
	for _, m := range marks {
		reach = max(reach, m.At)
	}
	width := chart.RoundStep(reach / mostColumns)
	counts, beyond := rebin(h.Bins, width, int(reach/width)+1)

	columns := chart.Series{Key: chart.Key{Ink: waitingInk}, Shape: chart.Columns, Width: width}
	heights := chart.FromZero()
	for i, count := range counts {
		low := float64(i) * width
		heights.Add(count / all * 1.15) // The marks' labels need the room above.
		columns.Points = append(columns.Points, chart.Point{X: low + width/2, Y: count / all, Tip: chart.Tip{
			Heading: phrase.Span(low, low+width, r.result.TimeUnit),
			Text:    phrase.Percent(count/all) + " of visits",
		}})
	}
	end := float64(len(counts)) * width
	plot := &chart.Plot{
		X: chart.Axis{Label: r.unit(), Max: end}, Y: heights.Axis("").Rounded(), Series: []chart.Series{columns},
		Marks: marks,
	}
	plot.Y.Percent = true
	return chart.Chart{Title: "Wait in " + s.name, Note: r.undrawn(float64(h.Zero)/all, beyond/all, end), Plot: plot}
}

// markOf marks a figure as the tables give it, and not as the columns would,
// which pool the replications.
func markOf(name string, f result.Figure) chart.Mark {
	return chart.Mark{At: float64(f.Mean), Text: name + " " + phrase.Estimate(float64(f.Mean), float64(f.HalfWidth))}
}

// undrawn accounts for the visits that have no column.
func (r *Run) undrawn(zero, beyond, end float64) string {
	none := phrase.Percent(zero) + " with no wait"
	long := phrase.Percent(beyond) + " over " + phrase.Duration(end, r.result.TimeUnit)
	switch {
	case zero > 0 && beyond > 0:
		return fmt.Sprintf("Share of all visits. Not drawn: %s, %s.", none, long)
	case zero > 0:
		return fmt.Sprintf("Share of all visits. Not drawn: %s.", none)
	case beyond > 0:
		return fmt.Sprintf("Share of all visits. Not drawn: %s.", long)
	}
	return "Share of all visits."
}

// valueOfRank is the middle of the bin in which the count reaches rank, or 0
// if the rank falls before the bins.
func valueOfRank(bins []result.Bin, rank float64) float64 {
	value := 0.0
	for _, b := range bins {
		if rank <= 0 {
			break
		}
		value, rank = (b.Low+b.High)/2, rank-float64(b.Count)
	}
	return value
}

// rebin divides each bin's count among the equal columns that it overlaps. It
// also returns the count that lies beyond the last column.
func rebin(bins []result.Bin, width float64, columns int) (counts []float64, beyond float64) {
	counts = make([]float64, columns+1)
	column := func(v float64) int { return int(min(v/width, float64(columns))) }
	for _, b := range bins {
		left := float64(b.Count)
		last := column(math.Nextafter(b.High, 0))
		for i := column(b.Low); i < last; i++ {
			overlap := float64(i+1)*width - max(b.Low, float64(i)*width)
			part := float64(b.Count) * overlap / (b.High - b.Low)
			counts[i] += part
			left -= part
		}
		counts[last] += left
	}
	return counts[:columns], counts[columns]
}
