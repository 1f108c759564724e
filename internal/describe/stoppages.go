package describe

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"

	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/figure"
	"sluice/internal/lists"
	"sluice/internal/notation"
	"sluice/internal/palette"
	"sluice/internal/phrase"
)

// stoppage is the share of a machine's time that one cause takes, with any wait for the crew.
type stoppage struct {
	name  string
	share result.Figure
}

// stoppages divides the time for which a subject is down. It is empty if that never happens.
func (r *Run) stoppages(s subject) (all []stoppage) {
	n := r.model.Node(s.id)
	if n == nil || !(s.figures.Mean(result.Down) > 0) {
		return nil
	}
	causes, unnamed := n.Breakdowns.Causes(), result.Down.Describe().Label
	for i, cause := range causes {
		if m := result.Measure(figure.DownFor(i)); s.has(m) {
			all = append(all, stoppage{cmp.Or(notation.OneLine(cause.Label), "Cause "+strconv.Itoa(i+1)), s.figures.Get(m)})
		}
	}
	switch {
	case len(causes) == 1:
		return []stoppage{{cmp.Or(notation.OneLine(causes[0].Label), unnamed), s.figures.Get(result.Down)}}
	case all == nil || len(all) != len(causes): // The result is older than the model.
		return []stoppage{{unnamed, s.figures.Get(result.Down)}}
	}
	return all
}

// stoppageSlices has a slice for each name that causes have. Those for which no colour is left share the last.
func (r *Run) stoppageSlices(machines []subject) (all []slice) {
	var names []string
	for _, s := range machines {
		for _, stop := range r.stoppages(s) {
			if !slices.Contains(names, stop.name) {
				names = append(names, stop.name)
			}
		}
	}
	for i, name := range lists.First(names, palette.Stoppages) {
		covered, label := names[i:i+1], name
		if i == palette.Stoppages-1 && len(names) > palette.Stoppages {
			covered, label = names[i:], "other causes"
		}
		if label != result.Down.Describe().Label {
			label = "Down: " + label
		}
		ink := func(p *palette.Palette) color.NRGBA { return p.Stoppage(i) }
		all = append(all, slice{chart.Key{Name: label, Ink: ink}, func(s subject) result.Figure {
			return sumOf(lists.Keep(r.stoppages(s), func(stop stoppage) bool { return slices.Contains(covered, stop.name) }))
		}})
	}
	return all
}

// sumOf has an interval only if there is just one.
func sumOf(stoppages []stoppage) result.Figure {
	if len(stoppages) == 1 {
		return stoppages[0].share
	}
	sum := result.Figure{HalfWidth: result.Null()}
	for _, s := range stoppages {
		sum.Mean += s.share.Mean
	}
	return sum
}

// less is the rest of a share. Its interval is not known.
func less(whole, part result.Figure) result.Figure {
	if !(part.Mean > 0) {
		return whole
	}
	return result.Figure{Mean: max(0, whole.Mean-part.Mean), HalfWidth: result.Null()}
}

// repairs tells the wait for the crew apart from the repair itself.
func (r *Run) repairs() []chart.Chart {
	machines := positive(lists.Keep(r.nodes, func(s subject) bool { return s.has(result.AwaitingRepair) }), meanOf(result.Down))
	if len(machines) == 0 {
		return nil
	}
	shown, waiting := lists.First(machines, mostBars), shareSlice(result.AwaitingRepair)
	waiting.Name = "Waiting for the crew"
	bars := r.stacked(shown, []slice{{chart.Key{Name: "Under repair", Ink: shareInk(result.Down)}, func(s subject) result.Figure {
		return less(s.figures.Get(result.Down), waiting.of(s))
	}}, waiting})
	for i, s := range shown {
		bars.Rows[i].Text = r.words(s, result.Down)
		for part := range bars.Rows[i].Parts {
			if p := &bars.Rows[i].Parts[part]; p.Value >= leastLabelled*shown[0].figures.Mean(result.Down) {
				p.Text = phrase.Percent(p.Value)
			}
		}
	}
	bars.Omitted = len(machines) - len(shown)
	bars.Axis = chart.Axis{Label: "of available time", Max: shown[0].figures.Mean(result.Down), Percent: true}.Rounded()
	return []chart.Chart{{Title: "Time down: repair, and waiting for it", Bars: bars}}
}

// stoppageTable is for the machines whose time down has parts.
func (r *Run) stoppageTable() chart.Table {
	t := chart.Table{Title: "Time down", Header: []string{"Node", "Cause", "Share of all time"}}
	if slices.ContainsFunc(r.nodes, func(s subject) bool { return s.has(result.AwaitingRepair) }) {
		t.Note = "Waiting for the crew is a part of the time of the causes above it."
	}
	for _, s := range r.nodes {
		stoppages := r.stoppages(s)
		if len(stoppages) < 2 && !s.has(result.AwaitingRepair) {
			continue
		}
		for _, stop := range stoppages {
			t.Rows = append(t.Rows, []string{s.name, stop.name, phrase.Figure(result.Down, stop.share, r.result.TimeUnit)})
		}
		if stoppages != nil && s.has(result.AwaitingRepair) {
			t.Rows = append(t.Rows, []string{s.name, "waiting for the crew", r.words(s, result.AwaitingRepair)})
		}
	}
	return t
}
