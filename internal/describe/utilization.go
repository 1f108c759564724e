package describe

import (
	"slices"

	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/lists"
	"sluice/internal/palette"
	"sluice/internal/phrase"
)

const (
	mostBars      = 24  // more rows than these cannot be taken in; the tables have them all
	leastLabelled = 0.1 // a smaller share has no room for its label
)

// Utilization shows how the servers and resources spend their time.
func (r *Run) Utilization() chart.Section {
	s := chart.Section{Title: "Utilization", Charts: slices.Concat(r.serverTime(), r.holdUps(), r.repairs(), r.busyShares())}
	if len(s.Charts) == 0 {
		s.Lead = "Nothing here has a limited number of servers, places or units, so there is no utilization to show."
	}
	return s
}

// servers lists whatever has a utilization, the most occupied first.
func (r *Run) servers() []subject {
	all := lists.Keep(slices.Concat(r.nodes, r.resources), func(s subject) bool { return s.figures.Get(result.Utilization).Mean.Known() })
	return ranked(all, meanOf(result.Utilization))
}

func (r *Run) serverTime() []chart.Chart {
	servers := r.servers()
	if len(servers) == 0 {
		return nil
	}
	if IsLarge(r.model) {
		servers = ranked(servers, r.strain)
	}
	shown := lists.First(servers, mostBars)
	bars := r.stacked(shown, r.timeSlices(shown))
	bars.Omitted, bars.Axis = len(servers)-len(shown), chart.Axis{Max: 1, Percent: true}
	for i, s := range shown {
		parts, busy := bars.Rows[i].Parts, s.figures.Mean(result.Utilization)
		idle := &parts[len(parts)-1]
		if idle.Text = ""; busy < leastLabelled && idle.Value > 3*leastLabelled {
			idle.Text = phrase.Percent(busy) + " busy"
		}
	}
	return []chart.Chart{{Title: "Where server time goes", Bars: bars}}
}

// slice is one colour in a bar of shares.
type slice struct {
	chart.Key
	of func(subject) result.Figure
}

func shareSlice(m result.Measure) slice {
	return slice{chart.Key{Name: m.Describe().Label, Ink: shareInk(m)}, func(s subject) result.Figure { return s.figures.Get(m) }}
}

// timeSlices divides all the time of some servers. Idleness is the last.
func (r *Run) timeSlices(servers []subject) (all []slice) {
	for _, m := range palette.Shares {
		part := shareSlice(m)
		switch {
		case m == result.Idle:
			part.of = idleShare
			all = append(all, part)
		case !worthShowing(m, servers):
		case m == result.Down:
			all = append(all, r.stoppageSlices(servers)...)
		case m == result.Utilization && worthShowing(result.Travelling, servers):
			part.Name += ", apart from empty travel"
			part.of = func(s subject) result.Figure { return less(s.figures.Get(m), s.figures.Get(result.Travelling)) }
			all = append(all, part, shareSlice(result.Travelling))
		default:
			all = append(all, part)
		}
	}
	return all
}

func idleShare(s subject) result.Figure {
	if busy := s.figures.Get(result.Utilization); s.isResource() { // A resource is either in use or free.
		return result.Figure{Mean: 1 - busy.Mean, HalfWidth: busy.HalfWidth}
	}
	return s.figures.Get(result.Idle)
}

func (r *Run) stacked(subjects []subject, parts []slice) *chart.Bars {
	bars := &chart.Bars{Keys: lists.Map(parts, func(p slice) chart.Key { return p.Key })}
	for _, s := range subjects {
		bars.Rows = append(bars.Rows, chart.Row{ID: s.id, Name: s.name, Parts: lists.Map(parts, func(p slice) chart.Part {
			share := p.of(s)
			part := chart.Part{Value: float64(share.Mean)}
			if part.Value > 0 {
				part.Tip = p.Name + ": " + phrase.Figure(result.Utilization, share, r.result.TimeUnit)
			}
			if part.Value >= leastLabelled {
				part.Text = phrase.Percent(part.Value)
			}
			return part
		})})
	}
	return bars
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
	shown := lists.First(subjects, mostBars)
	bars := &chart.Bars{Keys: []chart.Key{{Ink: ink}}, Omitted: len(subjects) - len(shown)}
	extent := chart.FromZero()
	for _, s := range shown {
		f, text := s.figures.Get(m), r.words(s, m)
		extent.Add(float64(f.Mean), float64(f.Mean+f.HalfWidth))
		bars.Rows = append(bars.Rows, chart.Row{
			ID: s.id, Name: s.name, Parts: []chart.Part{{Value: float64(f.Mean), Tip: text}}, Spread: float64(f.HalfWidth), Text: text,
		})
	}
	bars.Axis = axis(extent)
	return []chart.Chart{{Title: title, Note: r.intervals("Whiskers"), Bars: bars}}
}
