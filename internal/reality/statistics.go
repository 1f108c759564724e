package reality

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// sample is the values of a figure in several logs, less those that have none.
type sample []float64

func sampleOf(profiles []*profile, read func(*profile) float64) (s sample) {
	for _, p := range profiles {
		if v := read(p); !math.IsNaN(v) {
			s = append(s, v)
		}
	}
	return s
}

func (s sample) mean() float64 { return stat.Mean(s, nil) }

// halfWidth is of the 95% interval of the mean.
func (s sample) halfWidth() float64 { return s.deviations(0.95) / math.Sqrt(float64(len(s))) }

// halfWidthInTurn is for the parts of one log. It goes by the steps from each to
// the next, so that a trend, as towards cases that are cut short, is not taken for chance.
func (s sample) halfWidthInTurn() float64 {
	if len(s) < 2 {
		return math.NaN()
	}
	squares := 0.0
	for i, v := range s[1:] {
		squares += (v - s[i]) * (v - s[i])
	}
	return s.student(0.95) * math.Sqrt(squares/float64(2*(len(s)-1)*len(s)))
}

// reach is how far from the mean one more value may lie, with some confidence.
func (s sample) reach(confidence float64) float64 {
	return s.deviations(confidence) * math.Sqrt(1+1/float64(len(s)))
}

func (s sample) spans(v float64) bool { return len(s) > 0 && slices.Min(s) <= v && v <= slices.Max(s) }

// couldGive reports whether a value would be no surprise as one more. Waits and
// counts are skewed, so it goes by their cube roots, which are nearly normal.
func (s sample) couldGive(v, confidence float64) bool {
	roots := make(sample, len(s))
	for i, value := range s {
		roots[i] = math.Cbrt(value)
	}
	return math.Abs(math.Cbrt(v)-roots.mean()) <= roots.reach(confidence)
}

func (s sample) deviations(confidence float64) float64 {
	if len(s) < 2 {
		return math.NaN()
	}
	return s.student(confidence) * stat.StdDev(s, nil)
}

func (s sample) student(confidence float64) float64 {
	return distuv.StudentsT{Sigma: 1, Nu: float64(len(s) - 1)}.Quantile((1 + confidence) / 2)
}

func quantile(sorted []float64, share float64) float64 {
	if len(sorted) == 0 {
		return math.NaN()
	}
	return stat.Quantile(share, stat.Empirical, sorted, nil)
}

// earthMovers is the area between the distribution functions of two sorted samples.
func earthMovers(a, b []float64) float64 {
	if len(a) == 0 || len(b) == 0 {
		return math.NaN()
	}
	area, at := 0.0, min(a[0], b[0])
	for i, j := 0, 0; i < len(a) || j < len(b); {
		gap, next := math.Abs(float64(i)/float64(len(a))-float64(j)/float64(len(b))), 0.0
		if j == len(b) || i < len(a) && a[i] <= b[j] {
			next, i = a[i], i+1
		} else {
			next, j = b[j], j+1
		}
		area, at = area+gap*(next-at), next
	}
	return area
}
