package describe

import (
	"sluice/engine/model"
	"sluice/internal/chart"
	"sluice/internal/phrase"
)

const (
	minute = 60.0
	hour   = 60 * minute
	day    = 24 * hour
	week   = 7 * day
)

// clockSteps are the gaps between ticks, in seconds, that suit a clock.
var clockSteps = []float64{
	minute, 2 * minute, 5 * minute, 10 * minute, 15 * minute, 30 * minute,
	hour, 2 * hour, 3 * hour, 4 * hour, 6 * hour, 12 * hour, day, 2 * day, week,
}

// timeAxis is an axis of model time, and the words for a slice of it.
type timeAxis struct {
	chart.Axis
	slice func(from, to float64) string
}

// elapsedAxis counts in the model's time unit.
func elapsedAxis(m *model.Model, span chart.Extent) timeAxis {
	return timeAxis{span.Axis(phrase.UnitName(m.TimeUnit)), func(from, to float64) string {
		return phrase.Span(from, to, m.TimeUnit)
	}}
}

// clockAxis has its ticks at round clock times. A span too short or too long
// for a clock counts elapsed time instead.
func clockAxis(m *model.Model, span chart.Extent) timeAxis {
	unit := m.TimeUnit.Seconds()
	seconds := (span.Max - span.Min) * unit
	if seconds < 5*minute || seconds > 2*week {
		return elapsedAxis(m, span)
	}
	clock, crowding := phrase.TimeOfDay, 1.0
	if seconds > day+1 {
		clock, crowding = phrase.Clock, 1.4
	}
	start, _ := m.Run.StartClock()
	axis := span.Axis("")
	axis.Custom = func(most int) []chart.Tick {
		var step float64
		for _, step = range clockSteps {
			if seconds/step*crowding <= float64(most) {
				break
			}
		}
		var ticks []chart.Tick
		for _, at := range axis.Multiples(step/unit, -start/unit) {
			ticks = append(ticks, chart.Tick{At: at, Text: clock(m, at)})
		}
		return ticks
	}
	return timeAxis{axis, func(from, to float64) string { return clock(m, from) + " to " + phrase.TimeOfDay(m, to) }}
}
