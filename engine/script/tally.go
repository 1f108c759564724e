package script

import (
	"math"

	"sluice/engine/internal/stats"
	"sluice/engine/kernel"
)

// Tally sums up observations. Its figures are NAME.count, NAME.mean and NAME.max.
type Tally struct {
	count     int
	sum, most float64
}

// Tally returns the tally with this name, which is made when first asked for.
func (w *World) Tally(name string) *Tally {
	if w.tallies[name] == nil {
		w.tallies[name] = new(Tally)
	}
	return w.tallies[name]
}

// Add takes one observation.
func (t *Tally) Add(value float64) {
	if t.count == 0 || value > t.most {
		t.most = value
	}
	t.count++
	t.sum += value
}

// Count is the number of observations.
func (t *Tally) Count() int { return t.count }

// Mean is the mean of the observations, or NaN if there are none.
func (t *Tally) Mean() float64 { return stats.Quotient(t.sum, float64(t.count)) }

// Max is the greatest observation, or NaN if there are none.
func (t *Tally) Max() float64 {
	if t.count == 0 {
		return math.NaN()
	}
	return t.most
}

// forget ends the warm-up.
func (w *World) forget() {
	for _, t := range w.tallies {
		*t = Tally{}
	}
	for _, r := range w.resources {
		w.kernel.ResetUsage(&r.units)
	}
}

func (w *World) values() map[string]float64 {
	values := map[string]float64{}
	for name, t := range w.tallies {
		values[name+".count"], values[name+".mean"], values[name+".max"] = float64(t.count), t.Mean(), t.Max()
	}
	for name, r := range w.resources {
		u := w.kernel.Usage(&r.units)
		values[name+".utilization"] = stats.Quotient(u.Used, u.Available)
		values[name+".wait"] = stats.Quotient(u.Waited/float64(kernel.Unit), float64(u.Grants))
		values[name+".queue_length"] = stats.Quotient(u.Waiting, float64(max(0, w.kernel.Now()-w.warmup)))
	}
	return values
}
