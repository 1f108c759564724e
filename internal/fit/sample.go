package fit

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"sluice/engine/model"
)

// sample is the observed values, with what the estimators need to know of them.
type sample struct {
	sorted          []float64
	mean, sd        float64 // sd divides by n, as maximum likelihood does
	logMean, logSD  float64
	distinct, zeros int
	grain           float64 // the step to which the values seem to be rounded
	points          []point
}

// point stands for neighbouring values in the estimators that iterate.
type point struct{ x, weight float64 }

func newSample(values []float64) *sample {
	s := &sample{sorted: slices.Clone(values), distinct: 1, grain: math.Inf(1)}
	slices.Sort(s.sorted)
	s.mean, s.sd = stat.PopMeanStdDev(s.sorted, nil)
	for i, x := range s.sorted[1:] {
		if step := x - s.sorted[i]; step > 0 {
			s.distinct++
			s.grain = min(s.grain, step)
		}
	}
	if s.distinct == 1 {
		s.mean, s.sd, s.grain = s.least(), 0, 0
		return s
	}
	s.zeros, _ = slices.BinarySearch(s.sorted, math.SmallestNonzeroFloat64)
	logs := make([]float64, len(s.sorted))
	for i, x := range s.sorted {
		logs[i] = math.Log(s.positive(x))
	}
	s.logMean, s.logSD = stat.PopMeanStdDev(logs, nil)
	s.condense()
	return s
}

func (s *sample) least() float64 { return s.sorted[0] }
func (s *sample) most() float64  { return s.sorted[len(s.sorted)-1] }

// positive replaces a 0, which has no logarithm, by the middle of what rounds to it.
func (s *sample) positive(x float64) float64 { return max(x, min(s.grain/4, s.sorted[s.zeros])) }

// condense makes a few thousand points of any sample. The values near either
// end decide a family's limits and tails, so they stay as they are.
func (s *sample) condense() {
	const fineness = 200
	for i, n := 0, len(s.sorted); i < n; {
		size := max(1, min(i, n-i)/fineness)
		s.points = append(s.points, point{s.positive(stat.Mean(s.sorted[i:i+size], nil)), float64(size)})
		i += size
	}
}

// logLikelihood takes a 0 for a value too small to measure, since most
// families give 0 itself no density, or an infinite one.
func (s *sample) logLikelihood(d law) float64 {
	sum := 0.0
	if s.zeros > 0 {
		sum = float64(s.zeros) * math.Log(d.CDF(s.grain/2)/(s.grain/2))
	}
	last, logProb := 0.0, 0.0
	for _, x := range s.sorted[s.zeros:] {
		if x != last {
			last, logProb = x, d.LogProb(x)
		}
		sum += logProb
	}
	return sum
}

// distance is the greatest difference between the sample's distribution
// function and a law's, when each value may really lie up to slack away.
func (s *sample) distance(d law, slack float64) float64 {
	n, greatest := float64(len(s.sorted)), 0.0
	// Both functions rise, so the ends of a run of values bound all inside it.
	var search func(low, high int)
	search = func(low, high int) {
		bound := max(float64(high+1)/n-d.CDF(s.sorted[low]+slack), d.CDF(s.sorted[high]-slack)-float64(low)/n)
		switch middle := (low + high) / 2; {
		case !(bound > greatest):
		case s.sorted[low] == s.sorted[high]:
			greatest = bound
		default:
			search(low, middle)
			search(middle+1, high)
		}
	}
	// A first look at a few values lets the search skip most runs.
	for i := 0; i < len(s.sorted); i += 1 + len(s.sorted)/500 {
		search(i, i)
	}
	search(0, len(s.sorted)-1)
	return greatest
}

// mostEmpirical keeps a model with an empirical time quick to save and to edit.
const mostEmpirical = 2000

// empirical has the values themselves or, of many, the means of equal shares.
func (s *sample) empirical() model.Time {
	n := len(s.sorted)
	values := make([]float64, min(n, mostEmpirical))
	for i := range values {
		values[i] = stat.Mean(s.sorted[i*n/len(values):(i+1)*n/len(values)], nil)
	}
	return model.Time{Dist: model.Empirical, Values: values}
}
