package fit

import (
	"math"
	"slices"

	"sluice/engine/model"
)

// Histogram gives the edges of equal bins, and the density in each. A long
// tail's last hundredth is left out, so that the rest can be seen.
func (r *Report) Histogram() (edges, density []float64) {
	s, n := r.sample, float64(r.Count)
	low, high := s.least(), s.most()
	if bulk := s.quantile(0.99); high-low > 1.5*(bulk-low) && bulk > low {
		high = bulk
	}
	width := (high - low) / min(40, math.Ceil(2*math.Cbrt(n)))
	if width == 0 {
		width = max(low/10, 1e-3)
	}
	// Bins must hold equally many of the steps to which values are rounded.
	if s.grain > width/20 {
		width, low = math.Ceil(width/s.grain)*s.grain, low-s.grain/2
	}
	edges = []float64{low}
	for before := 0; edges[len(edges)-1] < high || len(density) == 0; {
		edge := low + width*float64(len(edges))
		upTo, _ := slices.BinarySearch(s.sorted, math.Nextafter(edge, math.Inf(1)))
		edges, density, before = append(edges, edge), append(density, float64(upTo-before)/n/width), upTo
	}
	return edges, density
}

// Curve follows the density of a fitted time between two values. It is nil for
// a time that has none.
func Curve(t model.Time, from, to float64) (x, density []float64) {
	const steps = 200
	d := lawOf(t)
	if d == nil {
		return nil, nil
	}
	from = max(from, 0)
	step := (to - from) / steps
	for i := range steps {
		// From the distribution function, since a density may be infinite at 0.
		low := from + step*float64(i)
		x, density = append(x, low+step/2), append(density, (d.CDF(low+step)-d.CDF(low))/step)
	}
	return x, density
}

// Quantiles pairs those of a fitted time with those observed, for a Q-Q plot.
func (r *Report) Quantiles(t model.Time) (fitted, observed []float64) {
	d, points := lawOf(t), min(r.Count, 200)
	for i := range points {
		p := (float64(i) + 0.5) / float64(points)
		observed = append(observed, r.sample.quantile(p))
		if d != nil {
			fitted = append(fitted, d.Quantile(p))
		}
	}
	if d == nil { // it is the observed values
		return observed, observed
	}
	return fitted, observed
}

func (s *sample) quantile(p float64) float64 { return s.sorted[int(p*float64(len(s.sorted)))] }
