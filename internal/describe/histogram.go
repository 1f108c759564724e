package describe

import (
	"fmt"
	"math"

	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/lists"
	"sluice/internal/phrase"
)

const (
	mostColumns = 36
	drawnShare  = 0.995 // of the waits: a long thin tail would squeeze the rest into one column
)

// histograms charts the waits in the nodes with the most waiting.
func (r *Run) histograms(most int) []chart.Chart {
	var charts []chart.Chart
	for _, s := range lists.First(r.waitingPlaces(), most) {
		if h := r.result.Detail.Waits[s.id]; len(h.Bins) > 0 {
			charts = append(charts, r.histogram(s, h))
		}
	}
	return charts
}

func (r *Run) histogram(s subject, h result.Histogram) chart.Chart {
	waited := countIn(h.Bins)
	all := waited + float64(h.Zero)
	marks := knownMarks(markOf("mean", s.figures.Get(result.Wait)), markOf("95th percentile", s.figures.Get(result.WaitP95)))
	reach := valueOfRank(h.Bins, drawnShare*waited)
	for _, m := range marks {
		reach = max(reach, m.At)
	}
	width := chart.RoundStep(reach / mostColumns)
	counts, beyond := rebin(h.Bins, 0, width, int(reach/width)+1)
	plot := columnPlot(counts, all, 0, width, func(from, to, share float64) chart.Tip {
		return chart.Tip{Heading: phrase.Span(from, to, r.result.TimeUnit), Text: phrase.Percent(share) + " of visits"}
	})
	plot.X.Label, plot.Marks = r.unit(), marks
	return chart.Chart{Title: "Wait in " + s.name, Note: r.undrawn(float64(h.Zero)/all, beyond/all, plot.X.Max), Plot: plot}
}

// columnPlot draws counts as shares of all, in equal columns from start.
func columnPlot(counts []float64, all, start, width float64, tip func(from, to, share float64) chart.Tip) *chart.Plot {
	columns := chart.Series{Key: chart.Key{Ink: waitingInk}, Shape: chart.Columns, Width: width}
	heights := chart.FromZero()
	for i, count := range counts {
		low := start + float64(i)*width
		heights.Add(count / all * 1.15) // The marks' labels need the room above.
		columns.Points = append(columns.Points, chart.Point{X: low + width/2, Y: count / all, Tip: tip(low, low+width, count/all)})
	}
	plot := &chart.Plot{
		X: chart.Axis{Min: start, Max: start + float64(len(counts))*width}, Y: heights.Axis("").Rounded(), Series: []chart.Series{columns},
	}
	plot.Y.Percent = true
	return plot
}

func countIn(bins []result.Bin) (count float64) {
	for _, b := range bins {
		count += float64(b.Count)
	}
	return count
}

func knownMarks(marks ...chart.Mark) []chart.Mark {
	return lists.Keep(marks, func(m chart.Mark) bool { return chart.Known(m.At) })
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

// rebin divides each bin's count among the equal columns, from start, that it
// overlaps. It also returns the count that lies outside them.
func rebin(bins []result.Bin, start, width float64, columns int) (counts []float64, outside float64) {
	counts = make([]float64, 1+columns+1) // The first and the last gather what is outside.
	column := func(v float64) int { return 1 + int(min(max(math.Floor(v/width), -1), float64(columns))) }
	for _, b := range bins {
		low, high, left := b.Low-start, b.High-start, float64(b.Count)
		last := column(math.Nextafter(high, low))
		for i, from := column(low), low; i < last; i++ {
			to := float64(i) * width
			part := float64(b.Count) * (to - from) / (high - low)
			counts[i] += part
			left, from = left-part, to
		}
		counts[last] += left
	}
	return counts[1 : 1+columns], counts[0] + counts[1+columns]
}
