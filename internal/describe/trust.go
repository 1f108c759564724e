package describe

import (
	"cmp"
	"math"

	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/lists"
	"sluice/internal/notation"
	"sluice/internal/phrase"
)

// Warmup gives the advice on the warm-up, with the plots on which it rests.
func (s *Study) Warmup(w *result.Warmup) chart.Section {
	section := chart.Section{Title: "Warm-up", Lead: w.Advice}
	if len(w.Population) == 0 {
		return section
	}
	timeline := &result.Profile{Step: w.Step, System: result.Curves{Population: w.Population}}
	p := profile{Profile: timeline, run: New(s.model, &result.Result{}), axis: elapsedAxis(s.model, covered(timeline))}
	if w.Time.Known() {
		at := float64(w.Time)
		p.marks = []chart.Mark{{At: at, Text: "suggested: " + phrase.Duration(at, s.model.TimeUnit), Shaded: true}}
	}
	p.note = "The band is the 95% interval of the mean."
	section.Charts = []chart.Chart{p.chart("In the whole system", "entities", curve{Key: chart.Key{Ink: busyInk}, values: w.Population})}
	if len(w.MSER) > 1 {
		section.Charts = append(section.Charts, mserChart(w, p))
	}
	return section
}

func mserChart(w *result.Warmup, p profile) chart.Chart {
	line := chart.Series{Key: chart.Key{Ink: seriesInk(0)}}
	heights := chart.FromZero()
	for i, statistic := range w.MSER {
		at, value := float64(i)*w.Step, float64(statistic)
		heights.Add(value * 1.2)
		tip := chart.Tip{Heading: "Leaving out " + p.axis.slice(0, at), Text: phrase.Number(value)}
		line.Points = append(line.Points, chart.Point{X: at, Y: value, Tip: tip})
	}
	return chart.Chart{
		Title: "MSER-5 statistic", Note: "With everything before each time left out. The lower, the steadier the rest.",
		Plot: &chart.Plot{X: p.axis.Axis, Y: heights.Axis("").Rounded(), Series: []chart.Series{line}, Marks: p.marks},
	}
}

// Theory puts each exact figure beside the simulated one, and says where there is none and why.
func (s *Study) Theory(theory *result.Theory, r *result.Result) chart.Section {
	section := chart.Section{Title: "Theory", Lead: "No exact theory applies to this model.", Notes: s.whyNot(theory)}
	table := chart.Table{
		Title: "Theory beside simulation", Header: []string{"Figure", "Formula", "Exact", "Simulated", "In the interval"},
		Note: "Theory gives the long run. A short run, or one with no warm-up, differs from it; by chance alone, so does about one interval in 20.",
	}
	var judged, held int
	for _, part := range theory.Parts {
		for _, e := range part.Exact {
			g := s.gaugeAt(e.Figure)
			simulated, answer := g.in(r), ""
			if simulated.HalfWidth.Known() {
				judged, answer = judged+1, "no"
			}
			if covers(simulated, e.Value) {
				held, answer = held+1, "yes"
			}
			table.Rows = append(table.Rows, []string{g.name, part.Formula, phrase.Beside(g.measure, e.Value, simulated, g.unit), g.words(simulated), answer})
		}
	}
	if len(table.Rows) == 0 {
		section.Findings = len(section.Notes)
		return section
	}
	section.Lead = "Theory gives " + phrase.Count(len(table.Rows), "exact figure", "exact figures") + "."
	if judged > 0 {
		section.Lead += " The simulated 95% interval holds the exact value for " + phrase.OutOf(held, judged) + "."
	}
	section.Tables = []chart.Table{shortened(table)}
	return section
}

// covers reports whether the figure has an interval that holds a value.
func covers(f result.Figure, value float64) bool {
	return math.Abs(float64(f.Mean)-value) <= float64(f.HalfWidth)+1e-9*math.Abs(value)
}

// whyNot gives each reason once, with the parts of the model that it holds for.
func (s *Study) whyNot(theory *result.Theory) []string {
	const most = 12
	var reasons []string
	parts := map[string][]string{}
	for _, part := range lists.Keep(theory.Parts, func(part result.Solution) bool { return part.WhyNot != "" }) {
		if parts[part.WhyNot] == nil {
			reasons = append(reasons, part.WhyNot)
		}
		parts[part.WhyNot] = append(parts[part.WhyNot], cmp.Or(s.writer.Names.Of(part.Node), "The whole system"))
	}
	notes := lists.Map(lists.First(reasons, most), func(reason string) string {
		return notation.Listed(parts[reason], func(name string) string { return name }) + ": " + reason
	})
	if len(reasons) > most {
		notes = append(notes, "Other nodes have no theory for "+phrase.Count(len(reasons)-most, "further reason", "further reasons")+".")
	}
	return notes
}
