package describe

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/label"
	"sluice/internal/lists"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/internal/relative"
)

const mostHeatMaps = 8

// Sweep shows figures as curves over one varied value, or as heat maps over several.
func (s *Study) Sweep(sweep *result.Sweep, figures []string) chart.Section {
	section := chart.Section{Title: "Sweep"}
	trials := sweep.Scenarios
	gauges := s.gauges(figures, trials)
	section.Lead, section.Notes = s.extremes(gauges[0], trials), s.mishaps(trials)
	section.Findings = len(section.Notes)
	section.Notes = append(section.Notes, warned(trials, "combinations", s.combination)...)
	table := s.combinations("All combinations", sweep.Factors, lists.Map(gauges, gaugeName)...)
	for _, t := range trials {
		table.add(t.Set, flagged("", t), figuresOf(t, gauges)...)
	}
	section.Tables = []chart.Table{shortened(table.Table)}

	varied := lists.Keep(sweep.Factors, func(f result.Factor) bool { return len(f.Values) > 1 })
	combinations := 1
	for _, f := range varied {
		combinations *= len(f.Values)
	}
	if len(varied) == 0 || combinations != len(trials) {
		return section
	}
	if len(varied) > 2 {
		gauges = gauges[:1]
	}
	for _, g := range gauges {
		if len(varied) == 1 {
			section.Charts = append(section.Charts, s.curve(g, varied[0], trials))
		} else {
			section.Charts = append(section.Charts, s.heatMaps(g, varied, trials)...)
		}
	}
	return section
}

func (s *Study) combination(t result.Trial) string { return s.writer.Combination(t.Set) }

// trusted is a trial's figure, which has no value if the trial deadlocked.
func trusted(g gauge, t result.Trial) result.Figure {
	if deadlocked(t) {
		return g.in(nil)
	}
	return g.in(t.Result)
}

func (s *Study) extremes(g gauge, trials []result.Trial) string {
	known := lists.Keep(trials, func(t result.Trial) bool { return trusted(g, t).Mean.Known() })
	if len(known) == 0 {
		return "No combination gave a figure for the " + g.noun + "."
	}
	byMean := func(a, b result.Trial) int { return cmp.Compare(g.in(a.Result).Mean, g.in(b.Result).Mean) }
	low, high := slices.MinFunc(known, byMean), slices.MaxFunc(known, byMean)
	if g.words(g.in(low.Result)) == g.words(g.in(high.Result)) {
		return fmt.Sprintf("%s: %s wherever there is a figure.", g.name, g.words(g.in(low.Result)))
	}
	return fmt.Sprintf("%s: from %s (%s) to %s (%s).",
		g.name, g.words(g.in(low.Result)), s.combination(low), g.words(g.in(high.Result)), s.combination(high))
}

// mishaps accounts for the combinations that gave no figures to trust.
func (s *Study) mishaps(trials []result.Trial) []string {
	var notes []string
	howMany := func(some []result.Trial) string { return soMany(some, trials, "combinations") }
	if invalid := lists.Keep(trials, func(t result.Trial) bool { return t.Error != "" }); len(invalid) > 0 {
		notes = append(notes, fmt.Sprintf("%s could not run. With %s: %s", howMany(invalid), s.combination(invalid[0]), asSentence(invalid[0].Error)))
	}
	if stuck := lists.Keep(trials, deadlocked); len(stuck) > 0 {
		notes = append(notes, fmt.Sprintf("%s deadlocked, such as %s.", howMany(stuck), s.combination(stuck[0])))
	}
	if unrun := lists.Keep(trials, func(t result.Trial) bool { return t.Result == nil && t.Error == "" }); len(unrun) > 0 {
		notes = append(notes, "The sweep was stopped before "+howMany(unrun)+".")
	}
	return notes
}

func (s *Study) tip(g gauge, t result.Trial) chart.Tip {
	text := g.words(g.in(t.Result))
	if t.Error != "" {
		text = asSentence(t.Error)
	}
	return chart.Tip{Heading: flagged(s.combination(t), t), Text: text}
}

// factorAxis places a factor's values by size if all are numbers or like changes, and otherwise in their order.
func (s *Study) factorAxis(f result.Factor) (axis chart.Axis, places []float64) {
	v, numeric, whole := s.varied(f.Path), true, true
	for _, value := range f.Values {
		number, ok := notation.NumberIn(value)
		number *= v.scale
		numeric, whole, places = numeric && ok, whole && number == math.Trunc(number), append(places, number)
	}
	changes := relative.Series(f.Values)
	for i := range places {
		if changes != nil {
			places[i] = changes[i].By
		} else if !numeric {
			places[i] = float64(i)
		}
	}
	var extent chart.Extent
	extent.Add(places...)
	axis = extent.Padded().Axis(v.labelFor(f.Values))
	axis.Whole = whole
	if !numeric {
		texts := label.CutAll(lists.Map(f.Values, v.tick), func(text string) string { return label.Shorten(text, 16) })
		axis.Custom = func(most int) (ticks []chart.Tick) {
			for i := 0; i < len(places); i += 1 + (len(places)-1)/(most+1) {
				ticks = append(ticks, chart.Tick{At: places[i], Text: texts[i]})
			}
			return ticks
		}
	}
	return axis, places
}

func (s *Study) curve(g gauge, f result.Factor, trials []result.Trial) chart.Chart {
	const mostDots = 40
	x, places := s.factorAxis(f)
	line := chart.Series{Key: chart.Key{Ink: busyInk}, Width: (x.Max - x.Min) / mostDots}
	var heights chart.Extent
	for i, t := range trials {
		mean, spread := g.plotted(trusted(g, t))
		low := mean - spread
		if g.measure.Quantity != result.Plain { // No other figure can be negative.
			low = max(0, low)
		}
		heights.Add(mean, low, mean+spread)
		line.Points = append(line.Points, chart.Point{X: places[i], Y: mean, Spread: spread, Tip: s.tip(g, t)})
	}
	slices.SortStableFunc(line.Points, func(a, b chart.Point) int { return cmp.Compare(a.X, b.X) })
	plot := &chart.Plot{X: x, Y: g.axis(heights), Series: []chart.Series{line}}
	if len(trials) <= mostDots {
		line.Shape = chart.Dots
		plot.Series = append(plot.Series, line)
	}
	invalid := chart.Series{Key: chart.Key{Name: "Invalid", Ink: mutedInk}, Shape: chart.Crosses}
	stuck := chart.Series{Key: chart.Key{Name: "Deadlocked", Ink: errorInk}, Shape: chart.Crosses}
	for i, t := range trials {
		switch cross := (chart.Point{X: places[i], Y: plot.Y.Min, Tip: s.tip(g, t)}); {
		case t.Error != "":
			invalid.Points = append(invalid.Points, cross)
		case deadlocked(t):
			stuck.Points = append(stuck.Points, cross)
		}
	}
	plot.Series = lists.Keep(append(plot.Series, invalid, stuck), hasPoints)
	return chart.Chart{Title: g.name, Note: "The band is the 95% interval of the mean.", Plot: plot}
}

func hasPoints(s chart.Series) bool { return len(s.Points) > 0 }

// heatMaps draws the last two factors, once for each combination of the others, on one scale.
func (s *Study) heatMaps(g gauge, factors []result.Factor, trials []result.Trial) []chart.Chart {
	up, across := factors[len(factors)-2], factors[len(factors)-1]
	x, y := s.varied(across.Path), s.varied(up.Path)
	var values chart.Extent
	for _, t := range trials {
		mean, _ := g.plotted(trusted(g, t))
		values.Add(mean)
	}
	unit, _ := g.scale()
	groups := slices.Collect(slices.Chunk(trials, len(up.Values)*len(across.Values)))
	var charts []chart.Chart
	for i, group := range lists.First(groups, mostHeatMaps) {
		grid := &chart.Grid{
			XLabel: x.labelFor(across.Values), YLabel: y.labelFor(up.Values),
			Columns: lists.Map(across.Values, x.tick), Rows: lists.Map(up.Values, y.tick), Scale: values.Axis(""),
		}
		c := chart.Chart{Title: g.name + ", " + unit, Grid: grid}
		c.Note = fmt.Sprintf("From %s (faint) to %s (strong).", phrase.Number(values.Min), phrase.Number(values.Max))
		for j, t := range group {
			grid.Cells = append(grid.Cells, s.cell(g, t, j%len(grid.Columns), j/len(grid.Columns)))
		}
		if slices.ContainsFunc(grid.Cells, func(c chart.Cell) bool { return c.Flawed }) {
			c.Note += " Red: × invalid, ! deadlocked."
		}
		if len(groups) > 1 {
			others := notation.Listed(factors[:len(factors)-2], func(f result.Factor) string { return s.writer.Setting(f.Path).At(group[0].Set[f.Path]) })
			c.Title += fmt.Sprintf(", with %s (%s)", others, phrase.OutOf(i+1, len(groups)))
		}
		charts = append(charts, c)
	}
	return charts
}

func (s *Study) cell(g gauge, t result.Trial, column, row int) chart.Cell {
	mean, _ := g.plotted(trusted(g, t))
	cell := chart.Cell{Column: column, Row: row, Value: mean, Text: phrase.Number(mean), Tip: s.tip(g, t)}
	switch {
	case t.Error != "":
		cell.Flawed, cell.Text = true, "×"
	case deadlocked(t):
		cell.Flawed, cell.Text = true, "!"
	}
	return cell
}
