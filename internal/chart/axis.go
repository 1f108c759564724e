package chart

import (
	"math"

	"sluice/internal/phrase"
)

// Axis is a range of values. Max is always greater than Min.
type Axis struct {
	Label    string
	Min, Max float64
	Percent  bool                  // the values are shares
	Whole    bool                  // only whole numbers have ticks
	Custom   func(most int) []Tick // replaces the ticks at round numbers
}

// Tick is a labelled place on an axis.
type Tick struct {
	At   float64
	Text string
}

// Extent is the range of some values. Its zero value holds none.
type Extent struct {
	Min, Max float64
	used     bool
}

// FromZero is an extent that holds 0.
func FromZero() Extent { return Extent{used: true} }

// Add widens the extent to hold the values that are known.
func (e *Extent) Add(values ...float64) {
	for _, v := range values {
		switch {
		case !Known(v):
		case e.used:
			e.Min, e.Max = min(e.Min, v), max(e.Max, v)
		default:
			*e = Extent{v, v, true}
		}
	}
}

// Padded leaves room for what is drawn at either end.
func (e Extent) Padded() Extent {
	room := (e.Max - e.Min) / 16
	e.Min, e.Max = e.Min-room, e.Max+room
	return e
}

// Axis covers exactly the extent or, if that is a single value, a range about it.
func (e Extent) Axis(label string) Axis {
	size := max(math.Abs(e.Min), math.Abs(e.Max))
	switch {
	case size == 0:
		e.Max = 1
	case e.Max-e.Min < size*1e-9:
		e.Min, e.Max = e.Min-size/10, e.Max+size/10
	}
	return Axis{Label: label, Min: e.Min, Max: e.Max}
}

// Rounded widens the axis to round numbers.
func (a Axis) Rounded() Axis {
	step := RoundStep((a.Max - a.Min) / 10)
	a.Min, a.Max = math.Floor(a.Min/step+slack)*step, math.Ceil(a.Max/step-slack)*step
	return a
}

// Clamp is the nearest value on the axis.
func (a Axis) Clamp(v float64) float64 { return min(max(v, a.Min), a.Max) }

// Share is how far along the axis a value lies, from 0 to 1.
func (a Axis) Share(v float64) float64 { return (v - a.Min) / (a.Max - a.Min) }

// Ticks divides the axis into no more than most equal parts.
func (a Axis) Ticks(most int) []Tick {
	most = max(most, 1)
	if a.Custom != nil {
		return a.Custom(most)
	}
	step := RoundStep((a.Max - a.Min) / float64(most))
	if a.Whole {
		step = max(step, 1)
	}
	label := phrase.Tick
	if a.Percent {
		label = phrase.PercentTick
	}
	var ticks []Tick
	for _, at := range a.Multiples(step, 0) {
		ticks = append(ticks, Tick{at, label(at, step)})
	}
	return ticks
}

// Multiples lists the values on the axis that are a whole number of steps from origin.
func (a Axis) Multiples(step, origin float64) []float64 {
	first, last := math.Ceil((a.Min-origin)/step-slack), math.Floor((a.Max-origin)/step+slack)
	var values []float64
	for i := range int(last-first) + 1 {
		values = append(values, a.Clamp(origin+(first+float64(i))*step))
	}
	return values
}

// slack keeps rounding errors from moving a value across a round number.
const slack = 1e-9

// RoundStep is the least of 1, 2 or 5 times a power of ten that is not below least.
func RoundStep(least float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(least)))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= least*(1-slack) {
			return factor * power
		}
	}
	return 10 * power
}
