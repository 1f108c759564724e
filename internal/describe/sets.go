package describe

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/lists"
	"sluice/internal/phrase"
)

const mostCollectors = 6

// collectors lists the nodes that take in sets.
func (r *Run) collectors() []subject {
	return lists.Keep(r.nodes, func(s subject) bool { return s.has(result.Sets) })
}

// setCharts shows what the sets of each node waited for, and how large they were.
func (r *Run) setCharts() (charts []chart.Chart) {
	for _, s := range lists.First(positive(r.collectors(), meanOf(result.Sets)), mostCollectors) {
		counts, collect := r.result.Detail.Sets[s.id], r.model.Node(s.id).Collect
		if len(counts.Sizes.Bins) == 0 || collect == nil {
			continue
		}
		if len(counts.Last) > 1 {
			charts = append(charts, r.lastToCome(s, counts))
		}
		if collect.Rule == model.Batch || len(counts.Sizes.Bins) > 1 {
			charts = append(charts, r.setSizes(s, counts.Sizes.Bins))
		}
	}
	return charts
}

func (r *Run) lastToCome(s subject, counts result.SetCounts) chart.Chart {
	senders := slices.SortedFunc(maps.Keys(counts.Last), func(a, b string) int {
		return cmp.Or(cmp.Compare(counts.Last[b], counts.Last[a]), strings.Compare(a, b))
	})
	shown := lists.First(senders, mostBars)
	bars := &chart.Bars{
		Keys: []chart.Key{{Ink: waitingInk}}, Omitted: len(senders) - len(shown), Axis: chart.Axis{Label: "of sets", Max: 1, Percent: true},
	}
	for _, id := range shown {
		share := float64(counts.Last[id]) / countIn(counts.Sizes.Bins)
		text := phrase.Percent(share)
		bars.Rows = append(bars.Rows, chart.Row{ID: id, Name: r.names.Of(id), Parts: []chart.Part{{Value: share, Tip: "Last in " + text + " of sets"}}, Text: text})
	}
	return chart.Chart{Title: "Last to come to " + s.name, Note: "How often the part from each line was the last of its set to be ready.", Bars: bars}
}

func (r *Run) setSizes(s subject, bins []result.Bin) chart.Chart {
	largest := bins[len(bins)-1].Low
	width := max(1, chart.RoundStep(largest/mostColumns))
	counts := make([]float64, int((largest-1)/width)+1)
	for _, b := range bins {
		counts[int((b.Low-1)/width)] += float64(b.Count)
	}
	plot := columnPlot(counts, countIn(bins), 0.5, width, func(from, to, share float64) chart.Tip {
		sizes := phrase.Number(from + 0.5)
		if width > 1 {
			sizes += " to " + phrase.Number(to-0.5)
		}
		return chart.Tip{Heading: "Sets of " + sizes, Text: phrase.Percent(share) + " of sets"}
	})
	plot.X.Label, plot.X.Whole, plot.Series[0].Ink = "entities in a set", true, busyInk
	plot.Marks = knownMarks(markOf("mean", s.figures.Get(result.SetSize)))
	return chart.Chart{Title: "Sizes of sets in " + s.name, Note: "Share of all sets.", Plot: plot}
}

// starvingNote says which causes keep entities waiting for the rest of their sets.
func (r *Run) starvingNote() string {
	const most, least = 2, 0.05
	chief := lists.Keep(lists.First(r.result.Causes, most), func(c result.Cause) bool { return c.Share >= least })
	return sentences(lists.Map(chief, func(c result.Cause) string { return phrase.StarvingSentence(r.model, r.result, c) })...)
}

// balanceNote says why arrivals and departures differ by more than those inside.
func (r *Run) balanceNote() string {
	var copied, merged string
	if r.result.System.Mean(result.Copied) > 0 {
		copied = "Those made by splitting are not among the arrivals."
	}
	if r.result.System.Mean(result.Merged) > 0 {
		merged = "The merged became part of another, and are not among those who left."
	}
	return sentences(copied, merged)
}

// ridersNote says why the Exits may count fewer than left the system.
func (r *Run) ridersNote() string {
	if slices.ContainsFunc(r.model.Nodes, func(n model.Node) bool { return n.Collect.Ending() == model.Pack }) {
		return "A carrier counts as one, whatever it still carries."
	}
	return ""
}
