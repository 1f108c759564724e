package describe

import (
	"cmp"
	"fmt"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/figure"
	"sluice/internal/lists"
	"sluice/internal/phrase"
	"sluice/internal/warning"
)

// Overview opens with the bottleneck, and has the one best chart of each topic.
func (r *Run) Overview() chart.Section {
	histogram := lists.Map(lists.First(r.recording(), 1), r.measureHistogram)
	if len(histogram) == 0 {
		histogram = r.histograms(1)
	}
	const most = 3
	charts := slices.Concat(r.serverTime(), histogram, r.causes())
	if len(charts) < most && len(r.stocks()) > 0 {
		charts = append(charts, lists.First(r.timeline().stockCharts(), 1)...)
	}
	return chart.Section{Title: "Overview", Lead: r.headline(), Charts: charts}
}

// Highlights picks the figures that sum up the run. Those that the user has defined come first.
func (r *Run) Highlights() []chart.Highlight {
	highlights := slices.Concat(r.scoreHighlights(), r.measureHighlights())
	system := subject{figures: r.result.System}
	for _, m := range []result.Measure{
		result.TimeInSystem, result.Wait, result.Throughput, result.Created, result.Copied, result.Exited,
		result.Lost, result.Merged, result.PresentAtEnd, result.Cost,
	} {
		if worthShowing(m, []subject{system}) {
			highlights = append(highlights, chart.Highlight{Label: figure.About(m).Label(), Value: r.words(system, m)})
		}
	}
	const mostTargets = 2
	targets := lists.Keep(r.nodes, func(s subject) bool { return s.figures.Get(result.WithinTarget).Mean.Known() })
	if IsLarge(r.model) {
		targets = ranked(targets, func(s subject) float64 { return -s.figures.Mean(result.WithinTarget) })
	}
	for _, s := range lists.First(targets, mostTargets) {
		label := figure.About(result.WithinTarget).Name + ": " + s.name
		if s.missesByGivingUp() {
			label += " (giving up is a miss)"
		}
		highlights = append(highlights, chart.Highlight{Label: label, Value: r.words(s, result.WithinTarget)})
	}
	return append(highlights, r.stockHighlights()...)
}

// Warnings lists the deadlocks, one sentence for each ring, and then the
// result's other warnings.
func (r *Run) Warnings() []string { return r.warnings(phrase.ByLabels) }

// WarningsForFile is for those who edit the model's file: it has the names of settings there.
func (r *Run) WarningsForFile() []string { return r.warnings(phrase.WithoutIDs) }

func (r *Run) warnings(reword func(*model.Model, string) string) []string {
	warnings := lists.Map(warning.Rings(r.result), func(ring warning.Ring) string {
		return fmt.Sprintf("Deadlock among %s in %d of %s; in replication %d it closes at %s. The figures include the time for which it lasted.",
			r.names.List(slices.Sorted(slices.Values(ring.First.Nodes))), ring.Replications,
			phrase.Count(r.result.Replications, "replication", "replications"),
			ring.First.Replication, phrase.Duration(ring.First.Time, r.result.TimeUnit))
	})
	return append(warnings, lists.Map(warning.BesideRings(r.result), func(w result.Warning) string {
		return asSentence(reword(r.model, w.Text))
	})...)
}

// Warned has, for each of the Warnings, the id of the node that it chiefly concerns, or nothing.
func (r *Run) Warned() []string {
	return append(lists.Map(warning.Rings(r.result), func(ring warning.Ring) string { return cmp.Or(ring.First.Nodes...) }),
		lists.Map(warning.BesideRings(r.result), func(w result.Warning) string { return cmp.Or(w.Nodes...) })...)
}
