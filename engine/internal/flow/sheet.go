package flow

import (
	"sluice/engine/internal/outcome"
	"sluice/engine/internal/stats"
	"sluice/engine/kernel"
	"sluice/engine/result"
	"sluice/internal/figure"
)

// sheet takes the figures of one owner after another. Which figures are put,
// and in what order, must depend only on the Plan: its Slots are found by
// filling a sheet once, before any replication has run.
type sheet struct {
	slots  []figure.Path
	values []float64

	owner outcome.Row
	first int     // of the owner's values
	span  float64 // of the window
	cost  float64 // an area, of all owners so far
}

func (w *sheet) turnTo(owner outcome.Row) { w.owner, w.first = owner, len(w.values) }

func (w *sheet) put(m result.Measure, value float64) {
	if len(w.slots) == len(w.values) {
		w.slots = append(w.slots, w.owner.Path(m))
	}
	w.values = append(w.values, value)
}

// addShare adds to a share that the owner has already, and otherwise puts it.
func (w *sheet) addShare(m result.Measure, value float64) {
	for at := len(w.values) - 1; at >= w.first; at-- {
		if w.slots[at].Measure == string(m) {
			w.values[at] = min(1, w.values[at]+value)
			return
		}
	}
	w.put(m, min(1, value))
}

func (w *sheet) count(m result.Measure, n int64)        { w.put(m, float64(n)) }
func (w *sheet) average(m result.Measure, area float64) { w.put(m, stats.Quotient(area, w.span)) }
func (w *sheet) rate(m result.Measure, n int64)         { w.average(m, float64(n)*float64(kernel.Unit)) }
func (w *sheet) time(m result.Measure, ticks float64)   { w.put(m, ticks/float64(kernel.Unit)) }

func (w *sheet) meanTime(m result.Measure, sum float64, n int64) {
	w.time(m, stats.Quotient(sum, float64(n)))
}

// charge adds to the system's cost, if there is a price.
func (w *sheet) charge(price *float64, area float64) {
	if price != nil {
		w.cost += *price * area
	}
}
