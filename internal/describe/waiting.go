package describe

import (
	"fmt"
	"image/color"
	"slices"

	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/lists"
	"sluice/internal/palette"
	"sluice/internal/phrase"
)

const mostHistograms = 8

// Waiting shows where entities wait, for how long, and because of what.
func (r *Run) Waiting() chart.Section {
	s := chart.Section{Title: "Waiting", Charts: slices.Concat(r.meanWaits(), r.causes(), r.groupWaits(), r.setCharts(), r.histograms(mostHistograms))}
	switch places := len(r.waitingPlaces()); {
	case len(s.Charts) > 0 && places > mostHistograms:
		s.Notes = []string{fmt.Sprintf("The histograms show the %d nodes with the most waiting, of %s.", mostHistograms, phrase.Number(float64(places)))}
	case len(s.Charts) == 0:
		s.Lead = "No visit that ended in this run had to wait."
	}
	return s
}

// waitingPlaces lists the nodes in which anyone waited, by the sum of their waits.
func (r *Run) waitingPlaces() []subject {
	return positive(r.nodes, func(s subject) float64 { return s.figures.Mean(result.Wait) * s.figures.Mean(result.Left) })
}

func (r *Run) meanWaits() []chart.Chart {
	waits := positive(slices.Concat(r.nodes, r.resources), meanOf(result.Wait))
	return r.estimates("Average wait", waits, result.Wait, waitingInk,
		func(e chart.Extent) chart.Axis { return e.Axis(r.unit()).Rounded() })
}

// reasons lists the states in which a node or resource ends a chain of waiting.
var reasons = []struct {
	reason result.Reason
	key    chart.Key
}{
	{result.Busy, chart.Key{Name: "While busy", Ink: busyInk}},
	{result.OffShift, chart.Key{Name: "While off shift", Ink: shareInk(result.Reserved)}},
	{result.Broken, chart.Key{Name: "While broken down", Ink: shareInk(result.Down)}},
	{result.Unwoken, chart.Key{Name: "While holding", Ink: shareInk(result.Holding)}},
	{result.Unmet, chart.Key{Name: "For a condition", Ink: seriesInk(4)}},
	{result.OutOfStock, chart.Key{Name: "While out of stock", Ink: worseInk}},
	{result.Filling, chart.Key{Name: "While a batch fills", Ink: seriesInk(3)}},
	{result.Missing, chart.Key{Name: "For a missing part", Ink: seriesInk(1)}},
	{result.Deadlocked, chart.Key{Name: "Deadlocked", Ink: errorInk}},
}

func errorInk(p *palette.Palette) color.NRGBA { return p.Error }

func (r *Run) waitingCauses() []result.Cause {
	return lists.Keep(r.causesOfWaiting, func(c result.Cause) bool { return c.Waiting > 0 })
}

func (r *Run) causes() []chart.Chart {
	causes := r.waitingCauses()
	if len(causes) == 0 {
		return nil
	}
	shown := lists.First(causes, mostBars)
	bars := &chart.Bars{Omitted: len(causes) - len(shown)}
	extent := chart.FromZero()
	for _, c := range shown {
		extent.Add(c.Waiting)
		bars.Rows = append(bars.Rows, chart.Row{ID: c.ID, Name: r.names.Of(c.ID), Text: phrase.Percent(c.Share)})
	}
	for _, why := range reasons {
		if !slices.ContainsFunc(shown, func(c result.Cause) bool { return c.Why[why.reason] > 0 }) {
			continue
		}
		bars.Keys = append(bars.Keys, why.key)
		for i, c := range shown {
			part := chart.Part{Value: c.Why[why.reason]}
			if part.Value > 0 {
				part.Tip = fmt.Sprintf("%s: %s waiting on average", why.key.Name, phrase.Number(part.Value))
			}
			bars.Rows[i].Parts = append(bars.Rows[i].Parts, part)
		}
	}
	bars.Axis = extent.Axis("entities kept waiting, on average").Rounded()
	note := sentences("What is at the end of each chain of waiting, and its share.", r.starvingNote())
	return []chart.Chart{{Title: "Waiting by cause", Note: note, Bars: bars}}
}
