package describe

import (
	"image/color"
	"maps"
	"math"
	"slices"
	"strings"

	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/figure"
	"sluice/internal/lists"
	"sluice/internal/notation"
	"sluice/internal/palette"
)

// comparison is the base and the scenarios of one model, under distinct names.
type comparison struct {
	*Study
	base      result.Trial
	scenarios []result.Trial
	labels    notation.Names
	gauges    []gauge
	waits     []gauge // named for their nodes
}

// Comparison shows how each scenario differs from the base.
func (s *Study) Comparison(outcome *result.Comparison, figures []string) chart.Section {
	section := chart.Section{Title: "Scenarios"}
	trials := outcome.Scenarios
	if len(trials) < 2 {
		section.Lead = "The model has no scenarios to compare."
		return section
	}
	labels := notation.Names{}
	for _, t := range trials {
		labels[t.ID] = s.labelOf(t)
	}
	labels[trials[0].ID] = "Base"
	c := comparison{s, trials[0], trials[1:], labels.Distinct(), s.gauges(figures, trials), s.waitsIn(trials)}
	if len(figures) == 0 {
		c.gauges = c.decisiveFirst()
	}
	c.scenarios = slices.SortedStableFunc(slices.Values(c.scenarios), c.byMerit)

	findings := lists.Map(c.scenarios, c.finding)
	section.Lead, section.Notes = findings[0], slices.Concat(findings[1:], warned(trials, "models", c.name))
	section.Findings = len(findings) - 1
	if deadlocked(c.base) {
		section.Notes = append(section.Notes, "The base deadlocks, so every difference is measured from figures that cannot be trusted.")
	}
	for _, g := range c.gauges {
		section.Charts = append(section.Charts, c.differences(g)...)
	}
	ranked := append([]result.Trial{c.base}, c.scenarios...)
	section.Tables = lists.Keep([]chart.Table{
		c.sideBySide(ranked), c.differenceTable(), c.waitTable(ranked), c.changeTable(),
	}, func(t chart.Table) bool { return len(t.Rows) > 0 })
	return section
}

// labelOf puts into words a scenario that is named by the JSON of its change, as --try names it.
func (s *Study) labelOf(t result.Trial) string {
	for path := range t.Set {
		if len(t.Set) == 1 && strings.HasPrefix(t.Label, path+"=") && strings.ContainsAny(t.Label, "{[") {
			return s.writer.Combination(t.Set)
		}
	}
	return t.Label
}

func (c comparison) name(t result.Trial) string { return c.labels.Of(t.ID) }

func (c comparison) difference(t result.Trial, g gauge) difference {
	d := difference{g.in(nil), g, math.Abs(float64(g.in(c.base.Result).Mean))}
	if t.Difference != nil {
		if f, ok := t.Difference.Find(g.path.String()); ok {
			d.Figure = f
		}
	}
	return d
}

func mutedInk(p *palette.Palette) color.NRGBA { return p.Link }

// worseInk stands against busyInk as orange against blue, which colour-blind readers can tell apart.
func worseInk(p *palette.Palette) color.NRGBA { return p.Blocked }

// The keys of a chart of differences.
const (
	better = iota
	worse
	chance
)

func differenceKeys(g gauge) []chart.Key {
	keys := []chart.Key{better: {Name: "Better", Ink: busyInk}, worse: {Name: "Worse", Ink: worseInk}, chance: {Name: "Could be chance", Ink: mutedInk}}
	switch {
	case g.isNeutral() && g.path.About().Better == figure.Higher:
		keys[better].Name, keys[worse].Name = "Higher", "Lower"
	case g.isNeutral():
		keys[better].Name, keys[worse].Name = "Lower", "Higher"
	}
	return keys
}

func (d difference) key() int {
	switch gain := d.gain(); {
	case gain > 0:
		return better
	case gain < 0:
		return worse
	}
	return chance
}

// differences charts one figure, unless no scenario changes it at all.
func (c comparison) differences(g gauge) []chart.Chart {
	shown := lists.First(c.scenarios, mostBars)
	bars := &chart.Bars{
		Keys:    differenceKeys(g),
		Omitted: len(c.scenarios) - len(shown),
	}
	extent, moves := chart.FromZero(), false
	for _, t := range shown {
		d := c.difference(t, g)
		mean, spread := g.plotted(d.Figure)
		extent.Add(mean, mean-spread, mean+spread)
		moves = moves || d.Mean.Known() && !d.isNone()
		parts := slices.Repeat([]chart.Part{{Value: math.NaN()}}, len(bars.Keys))
		parts[d.key()] = chart.Part{Value: mean, Tip: d.String()}
		bars.Rows = append(bars.Rows, chart.Row{Name: flagged(c.name(t), t), Parts: parts, Spread: spread, Text: d.String()})
	}
	if !moves {
		return nil
	}
	bars.Axis = g.axis(extent)
	if g.measure.Quantity == result.Share {
		bars.Axis.Label = "percentage points"
	}
	return []chart.Chart{{Title: g.name + ": change from the base", Note: "Base: " + g.words(g.in(c.base.Result)) + ". Whiskers are 95% intervals.", Bars: bars}}
}

func (c comparison) sideBySide(trials []result.Trial) chart.Table {
	table := chart.Table{Title: "Side by side", Header: append([]string{"Scenario"}, lists.Map(c.gauges, gaugeName)...)}
	for _, t := range trials {
		table.Rows = append(table.Rows, append([]string{flagged(c.name(t), t)}, figuresOf(t, c.gauges)...))
	}
	return shortened(table)
}

func (c comparison) differenceTable() chart.Table {
	table := chart.Table{
		Title: "Change from the base", Header: append([]string{"Scenario"}, lists.Map(c.gauges, gaugeName)...),
		Note: "Each replication is paired with the base's, which has the same random numbers.",
	}
	for _, t := range c.scenarios {
		table.Rows = append(table.Rows, append([]string{flagged(c.name(t), t)}, lists.Map(c.gauges, func(g gauge) string { return c.difference(t, g).String() })...))
	}
	return shortened(table)
}

// waitsIn lists the waits of the nodes in which anyone waits, in any trial.
func (s *Study) waitsIn(trials []result.Trial) []gauge {
	var waits []gauge
	for _, n := range s.model.Nodes {
		g := s.gauge(figure.OfNode(n.ID, result.Wait))
		g.name = s.writer.Names.Of(n.ID)
		if g.occursIn(trials) {
			waits = append(waits, g)
		}
	}
	return waits
}

func (c comparison) waitTable(trials []result.Trial) chart.Table {
	const mostColumns = 6
	table := chart.Table{Title: "Waits by node", Header: append([]string{"Node"}, lists.Map(lists.First(trials, mostColumns), c.name)...)}
	if len(trials) > mostColumns {
		table.Note = "Only the first scenarios have room here."
	}
	for _, g := range c.waits {
		cells := lists.Map(lists.First(trials, mostColumns), func(t result.Trial) string { return g.words(g.in(t.Result)) })
		table.Rows = append(table.Rows, append([]string{g.name}, cells...))
	}
	return shortened(table)
}

func (c comparison) changeTable() chart.Table {
	table := chart.Table{Title: "What each scenario changes", Header: []string{"Scenario", "Setting", "In the base", "In the scenario"}}
	for _, t := range c.scenarios {
		for _, path := range slices.Sorted(maps.Keys(t.Set)) {
			before, _ := c.model.Get(path) // A path that leads nowhere is not set.
			v := c.varied(path)
			table.Rows = append(table.Rows, []string{c.name(t), v.Name, v.Brief(before), v.Brief(t.Set[path])})
		}
	}
	return shortened(table)
}
