package describe

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/figure"
	"sluice/internal/lists"
	"sluice/internal/notation"
	"sluice/internal/phrase"
)

// Measures has a histogram for each of the model's measures that recorded anything.
func (r *Run) Measures() chart.Section {
	s := chart.Section{Title: "Measures"}
	recording := r.recording()
	s.Charts = lists.Map(lists.First(recording, mostHistograms), r.measureHistogram)
	if len(recording) > mostHistograms {
		s.Notes = []string{"The histograms show the first " + phrase.OutOf(mostHistograms, len(recording)) + " measures."}
	}
	return s
}

func (r *Run) measure(m model.Measure) subject {
	return r.owner(figure.Measured, m.ID, r.result.Measures[m.ID])
}

func (r *Run) recording() []model.Measure {
	return lists.Keep(r.model.Measures, func(m model.Measure) bool {
		h := r.result.Detail.Measures[m.ID]
		return h.Zero > 0 || len(h.Bins) > 0
	})
}

// recorded is the notation of what a measure records.
func (r *Run) recorded(s subject) notation.Number {
	return notation.Number{Quantity: r.figure(s, result.Average).Quantity, Unit: r.result.TimeUnit}
}

func (r *Run) measureHighlights() (highlights []chart.Highlight) {
	const most = 3
	for _, m := range lists.First(r.model.Measures, most) {
		s := r.measure(m)
		if s.figures == nil {
			continue
		}
		highlights = append(highlights, chart.Highlight{Label: s.name + ": average", Value: r.words(s, result.Average)})
		if s.figures.Get(result.P50).Mean.Known() {
			highlights = append(highlights, chart.Highlight{Label: s.name + ": median / 90th / 95th", Value: r.percentiles(s)})
		}
		if m.Target != nil && s.has(result.WithinTarget) {
			highlights = append(highlights, chart.Highlight{Label: s.name + ": at most " + r.recorded(s).Short(*m.Target), Value: r.words(s, result.WithinTarget)})
		}
	}
	return highlights
}

// percentiles has the digits that their intervals support, but no room for those.
func (r *Run) percentiles(s subject) string {
	bare := notation.Figure{Quantity: result.Plain}
	numbers := lists.Map([]result.Measure{result.P50, result.P90, result.P95}, func(p result.Measure) string {
		return phrase.Beside(bare, s.figures.Mean(p), s.figures.Get(p), r.result.TimeUnit)
	})
	_, unit := r.recorded(s).Shown()
	return strings.Join(numbers, " / ") + unit
}

func (r *Run) measureSheet() sheet {
	var subjects []subject
	for _, m := range r.model.Measures {
		subjects = append(append(subjects, r.measure(m)), r.byType(r.measure(m), result.Counted)...)
	}
	return sheet{"Measures", "Measure", subjects,
		[]result.Measure{result.Average, result.P50, result.P90, result.P95, result.Lowest, result.Highest, result.WithinTarget, result.Counted},
		"Percentiles, the lowest and the highest are taken in each replication and then averaged."}
}

func (r *Run) scores() []subject {
	var subjects []subject
	for _, score := range r.model.Scores {
		if f, ok := r.result.Scores[score.ID]; ok {
			subjects = append(subjects, r.owner(figure.Scores, score.ID, result.Figures{scoreKey: f}))
		}
	}
	return subjects
}

// scoreKey is the key of a score's one figure: its path ends with its id.
const scoreKey result.Measure = ""

func (r *Run) scoreHighlights() []chart.Highlight {
	const most = 4
	return lists.Map(lists.First(r.scores(), most), func(s subject) chart.Highlight { return chart.Highlight{Label: s.name, Value: r.words(s, scoreKey)} })
}

func (r *Run) measureHistogram(m model.Measure) chart.Chart {
	s, bins := r.measure(m), withZero(r.result.Detail.Measures[m.ID])
	average := r.figure(s, result.Average)
	all, tail := countIn(bins), (1-drawnShare)*countIn(bins)
	marks := knownMarks(markOf("mean", s.figures.Get(result.Average)), markOf("95th percentile", s.figures.Get(result.P95)))
	reach := chart.FromZero()
	reach.Add(valueOfRank(bins, tail), valueOfRank(bins, all-tail))
	// A target far from every value would squeeze them into one column.
	if m.Target != nil && math.Abs(*m.Target) <= 3*(reach.Max-reach.Min) {
		marks = append(marks, chart.Mark{At: *m.Target, Text: "target " + r.recorded(s).Bare(*m.Target)})
	}
	for _, mark := range marks {
		reach.Add(mark.At)
	}
	unit, _ := phrase.Axis(average, r.result.TimeUnit)
	span := reach.Axis(unit)
	width, start := chart.RoundStep((span.Max-span.Min)/mostColumns), 0.0
	if average.Quantity == result.Plain { // Round values are likely, and each belongs in the middle of a column.
		start = (math.Round(span.Min/width) - 0.5) * width
	}
	counts, outside := rebin(bins, start, width, int((span.Max-start)/width)+1)
	plot := columnPlot(counts, all, start, width, func(from, to, share float64) chart.Tip {
		return chart.Tip{Heading: phrase.Number(from) + " to " + phrase.Mean(average, to, r.result.TimeUnit), Text: phrase.Percent(share) + " of those counted"}
	})
	plot.X.Label, plot.Marks, plot.Series[0].Ink = unit, marks, busyInk
	note := "Share of those counted."
	if outside > 0 {
		note += " Not drawn: " + phrase.Percent(outside/all) + " off the scale."
	}
	return chart.Chart{Title: s.name, Note: note, Plot: plot}
}

// withZero gives the values of 0 a bin among the others.
func withZero(h result.Histogram) []result.Bin {
	at, _ := slices.BinarySearchFunc(h.Bins, 0, func(b result.Bin, zero float64) int { return cmp.Compare(b.Low, zero) })
	return slices.Insert(slices.Clone(h.Bins), at, result.Bin{Count: h.Zero})
}
