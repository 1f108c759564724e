package describe

import (
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/figure"
	"sluice/internal/lists"
	"sluice/internal/phrase"
)

// Stock and variables are levels, which rise and fall through a run.

// mostLevels is how many stocks, and how many variables, are charted.
const mostLevels = 8

func (s subject) isStock() bool { return s.has(result.Level) }

func (r *Run) stocks() []subject { return lists.Keep(r.resources, subject.isStock) }

func (r *Run) variables() []subject {
	all := lists.Map(r.model.Variables, func(v model.Variable) subject { return r.owner(figure.Variables, v.ID, r.result.Variables[v.ID]) })
	return lists.Keep(all, func(s subject) bool { return s.figures != nil })
}

func (r *Run) stockHighlights() (highlights []chart.Highlight) {
	const most = 2
	for _, s := range lists.First(r.stocks(), most) {
		for _, m := range []result.Measure{result.Level, result.FilledAtOnce} {
			highlights = append(highlights, chart.Highlight{Label: figure.About(m).Name + ": " + s.name, Value: r.words(s, m)})
		}
	}
	return highlights
}

func (r *Run) stockSheet() sheet {
	return sheet{"Stock", "Stock", r.stocks(),
		[]result.Measure{result.Level, result.Owed, result.FilledAtOnce, result.Orders, result.Wait, result.QueueLength},
		"What is owed is what waiting requests want beyond what is held."}
}

func (r *Run) variableSheet() sheet {
	return sheet{"Variables", "Variable", r.variables(), []result.Measure{result.Average, result.Lowest, result.Highest, result.AtEnd},
		"The average is over time. The lowest and the highest are taken in each replication and then averaged."}
}

// stockCharts gives each stock a chart of its own, as no two need have one unit.
func (p profile) stockCharts() []chart.Chart {
	p.note = p.averagedNote()
	return lists.Map(lists.First(p.run.stocks(), mostLevels), func(s subject) chart.Chart {
		curves := []curve{{Key: chart.Key{Name: "In stock", Ink: busyInk}, values: p.of(s).Level}}
		if owed := p.of(s).Owed; peak(owed) > 0 {
			curves = append(curves, curve{Key: chart.Key{Name: "Owed", Ink: worseInk}, values: owed})
		}
		return p.chart("Stock of "+s.name, "", curves...)
	})
}

func (p profile) variableCharts() []chart.Chart {
	p.note = p.averagedNote()
	return lists.Map(lists.First(p.run.variables(), mostLevels), func(s subject) chart.Chart {
		return p.chart(s.name, "", curve{Key: chart.Key{Ink: seriesInk(0)}, values: p.Variables[s.id].Level})
	})
}

// averagedNote explains why a level that jumps is drawn smooth.
func (p profile) averagedNote() string {
	return sentences("Averaged over each "+phrase.Duration(p.Step, p.run.result.TimeUnit)+".", p.note)
}

// levelNotes says which levels have no chart.
func (r *Run) levelNotes() []string {
	leftOut := func(all []subject, noun string) []string {
		if len(all) <= mostLevels {
			return nil
		}
		return []string{"The charts show the first " + phrase.OutOf(mostLevels, len(all)) + " " + noun + "."}
	}
	return slices.Concat(leftOut(r.stocks(), "stocks"), leftOut(r.variables(), "variables"))
}
