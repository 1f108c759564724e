package describe

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/internal/chart"
	"sluice/internal/lists"
	"sluice/internal/phrase"
	"sluice/internal/reality"
)

var (
	observedKey  = chart.Key{Name: "Log", Ink: waitingInk}
	simulatedKey = chart.Key{Name: "Model", Ink: busyInk}
)

func (w realityWords) charts() []chart.Chart {
	all := []chart.Chart{w.finished()}
	all = append(all, w.byStation("Wait at each station", reality.Wait)...)
	all = append(all, w.present())
	if len(w.Arrivals.At) > 0 {
		all = append(all, w.arrivals())
	}
	return append(all, w.byStation("Count at each station", reality.Count)...)
}

// overlay draws the log's curve over the model's. Along the X axis a curve's positions are multiplied by a scale.
func overlay(title string, c reality.Curve, scale float64, shape chart.Shape, place, value func(float64) string) chart.Chart {
	width := (c.At[1] - c.At[0]) * scale
	model, log := chart.Series{Key: simulatedKey, Shape: shape, Width: width}, chart.Series{Key: observedKey, Shape: shape, Width: width}
	along, heights := chart.FromZero(), chart.FromZero()
	for i, at := range c.At {
		x, observed, simulated := at*scale, float64(c.Observed[i]), float64(c.Simulated[i])
		tip := chart.Tip{Heading: place(x), Text: "Log: " + value(observed) + ". Model: " + value(simulated) + "."}
		if shape == chart.Steps {
			along.Add(x + width)
			x += width / 2
		}
		along.Add(x)
		heights.Add(1.03*observed, 1.03*simulated, simulated+float64(c.Spread[i]))
		log.Points = append(log.Points, chart.Point{X: x, Y: observed, Spread: math.NaN(), Tip: tip})
		model.Points = append(model.Points, chart.Point{X: x, Y: simulated, Spread: float64(c.Spread[i]), Tip: tip})
	}
	return chart.Chart{
		Title: title, Note: "The band holds 95% of single runs of the model.",
		Plot: &chart.Plot{X: along.Axis(""), Y: heights.Axis("cases").Rounded(), Series: []chart.Series{model, log}},
	}
}

func (w realityWords) finished() chart.Chart {
	within := func(t float64) string { return "Within " + phrase.Duration(t, w.unit) }
	c := overlay("Cases finished, by time in system", w.Finished, w.scale(reality.MeanTime), chart.Line, within, phrase.Percent)
	c.Plot.X.Label, c.Plot.Y = phrase.UnitName(w.unit), chart.Axis{Max: 1, Percent: true}
	return c
}

func (w realityWords) present() chart.Chart {
	unit := w.TimeUnit
	if slices.Max(w.Present.At)*unit.Seconds() > 3*day {
		unit = model.Day
	}
	after := func(t float64) string { return "After " + phrase.Duration(t, unit) }
	c := overlay("Work in progress", w.Present, w.TimeUnit.Seconds()/unit.Seconds(), chart.Line, after, phrase.Number)
	c.Plot.X.Label = phrase.UnitName(unit) + " from the first case"
	return c
}

func (w realityWords) arrivals() chart.Chart {
	clock := func(h float64) string { return fmt.Sprintf("%02.0f:00", h) }
	c := overlay("Arrivals by hour, on a mean day", w.Arrivals, 1, chart.Steps, func(h float64) string { return clock(h) + " to " + clock(h+1) }, phrase.Number)
	c.Plot.X.Custom = func(most int) []chart.Tick {
		step := 3.0
		if most < 8 {
			step = 6
		}
		return lists.Map(c.Plot.X.Multiples(step, 0), func(h float64) chart.Tick { return chart.Tick{At: h, Text: clock(h)} })
	}
	return c
}

// byStation has two bars for each of the stations where a figure is greatest.
func (w realityWords) byStation(title string, f reality.Figure) []chart.Chart {
	const most = 6
	checks := lists.Keep(w.Checks, func(k reality.Check) bool { return k.Figure == f && max(k.Observed, k.Simulated) > 0 })
	if len(checks) == 0 {
		return nil
	}
	slices.SortStableFunc(checks, func(a, b reality.Check) int {
		return cmp.Compare(max(b.Observed, b.Simulated), max(a.Observed, a.Simulated))
	})
	bars, lengths, scale := &chart.Bars{Keys: []chart.Key{observedKey, simulatedKey}}, chart.FromZero(), w.scale(f)
	for _, k := range lists.First(checks, most) {
		log := chart.Row{
			Name: k.Station, Parts: []chart.Part{{Value: float64(k.Observed) * scale}, {}},
			Spread: float64(k.ObservedHalfWidth) * scale, Text: w.amount(f, k.Observed, k.ObservedHalfWidth),
		}
		model := chart.Row{
			Name: "in the model", Parts: []chart.Part{{}, {Value: float64(k.Simulated) * scale}},
			Spread: float64(k.SimulatedHalfWidth) * scale, Text: w.amount(f, k.Simulated, k.SimulatedHalfWidth),
		}
		lengths.Add(log.End(), model.End(), log.End()+log.Spread, model.End()+model.Spread)
		bars.Rows = append(bars.Rows, log, model)
	}
	bars.Axis, bars.Omitted = lengths.Axis(""), 2*max(0, len(checks)-most)
	return []chart.Chart{{Title: title, Bars: bars}}
}
