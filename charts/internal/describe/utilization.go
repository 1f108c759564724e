package describe

import (
	"slices"

	"sluice/charts/internal/chart"
	"sluice/engine/result"
	"sluice/internal/phrase"
)

const (
	mostBars      = 24  // more rows than these cannot be taken in; the tables have them all
	leastLabelled = 0.1 // a smaller share has no room for its label
)

// Utilization shows how the servers and resources spend their time.
func (r *Run) Utilization() chart.Section {
	s := chart.Section{Title: "Utilization", Charts: slices.Concat(r.serverTime(), r.busyShares())}
	if len(s.Charts) == 0 {
		s.Lead = "Nothing here has a limited number of servers, places or units, so there is no utilization to show."
	}
	return s
}

// servers lists whatever has a utilization, the most occupied first.
func (r *Run) servers() []subject {
	all := keep(slices.Concat(r.nodes, r.resources), func(s subject) bool { return s.figures.Get(result.Utilization).Mean.Known() })
	return ranked(all, meanOf(result.Utilization))
}

func (r *Run) serverTime() []chart.Chart {
	servers := r.servers()
	if len(servers) == 0 {
		return nil
	}
	shown := first(servers, mostBars)
	shares := keep(result.PlaceShares, func(m result.Measure) bool { return m == result.Idle || worthShowing(m, shown) })
	bars := &chart.Bars{Omitted: len(servers) - len(shown), Axis: chart.Axis{Max: 1, Percent: true}}
	for _, m := range shares {
		bars.Keys = append(bars.Keys, chart.Key{Name: m.Describe().Label, Ink: shareInk(m)})
	}
	for _, s := range shown {
		bars.Rows = append(bars.Rows, r.shareRow(s, shares))
	}
	return []chart.Chart{{Title: "Where server time goes", Bars: bars}}
}

func (r *Run) shareRow(s subject, shares []result.Measure) chart.Row {
	row := chart.Row{Name: s.name}
	busy := s.figures.Get(result.Utilization)
	for _, m := range shares {
		f := s.figures.Get(m)
		if m == result.Idle && s.isResource() { // A resource is either in use or free.
			f = result.Figure{Mean: 1 - busy.Mean, HalfWidth: busy.HalfWidth}
		}
		part := chart.Part{Value: float64(f.Mean)}
		if part.Value > 0 {
			part.Tip = m.Describe().Label + ": " + phrase.Figure(m, f, r.result.TimeUnit)
		}
		switch {
		case part.Value < leastLabelled || !f.Mean.Known():
		case m != result.Idle:
			part.Text = phrase.Percent(part.Value)
		case busy.Mean < leastLabelled && part.Value > 3*leastLabelled:
			part.Text = phrase.Percent(float64(busy.Mean)) + " busy"
		}
		row.Parts = append(row.Parts, part)
	}
	return row
}

func (r *Run) busyShares() []chart.Chart {
	return r.estimates("Share of time busy", r.servers(), result.Utilization, busyInk,
		func(chart.Extent) chart.Axis { return chart.Axis{Label: "of available time", Max: 1, Percent: true} })
}

// estimates charts one measure of several subjects, with its intervals.
func (r *Run) estimates(title string, subjects []subject, m result.Measure, ink chart.Ink, axis func(chart.Extent) chart.Axis) []chart.Chart {
	if len(subjects) == 0 {
		return nil
	}
	shown := first(subjects, mostBars)
	bars := &chart.Bars{Keys: []chart.Key{{Ink: ink}}, Omitted: len(subjects) - len(shown)}
	extent := chart.FromZero()
	for _, s := range shown {
		f, text := s.figures.Get(m), r.words(s, m)
		extent.Add(float64(f.Mean), float64(f.Mean+f.HalfWidth))
		bars.Rows = append(bars.Rows, chart.Row{
			Name: s.name, Parts: []chart.Part{{Value: float64(f.Mean), Tip: text}}, Spread: float64(f.HalfWidth), Text: text,
		})
	}
	bars.Axis = axis(extent)
	return []chart.Chart{{Title: title, Note: r.intervals("Whiskers"), Bars: bars}}
}
