package random

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat"

	"sluice/engine/model"
)

func TestFormulasDrawsHaveTheirMeansAndSpreads(t *testing.T) {
	const count = 40_000
	for _, c := range []struct {
		name           string
		a, b, c        float64
		mean, variance float64
	}{
		{"exponential", 2, 0, 0, 2, 4}, {"uniform", -1, 5, 0, 2, 3}, {"triangular", 0, 3, 6, 3, 1.5}, {"pert", 0, 3, 6, 3, 9.0 / 7},
		{"normal", -1, 2, 0, -1, 4}, {"lognormal", 4, 1, 0, 4, 1}, {"gamma", 4, 2, 0, 4, 4}, {"erlang", 6, 3, 0, 6, 12},
		{"weibull", 1, 3, 0, 3, 9}, {"chance", 0.3, 0, 0, 0.3, 0.21}, {"integer", -2, 3, 0, 0.5, 35.0 / 12},
		{"poisson", 3, 0, 0, 3, 3}, {"poisson", 40, 0, 0, 40, 40}, {"poisson", 1e9, 0, 0, 1e9, 1e9},
		{"binomial", 10, 0.2, 0, 2, 1.6}, {"binomial", 1000, 0.9, 0, 900, 90}, {"beta", 2, 6, 0, 0.25, 1.0 / 48}, {"beta", 1e-3, 1e-3, 0, 0.5, 0.2495},
	} {
		s, drawn := NewStream(1, 1, KeyOf(c.name)), make([]float64, count)
		for i := range drawn {
			drawn[i] = Draws[c.name](&s, c.a, c.b, c.c)
		}
		mean, variance := stat.MeanVariance(drawn, nil)
		if !(math.Abs(mean-c.mean) < 4*math.Sqrt(c.variance/count) && math.Abs(variance/c.variance-1) < 0.06) {
			t.Errorf("%v: mean %v, variance %v", c, mean, variance)
		}
	}
}

func TestSenselessParametersGiveNoValue(t *testing.T) {
	s := NewStream(1, 1, 0)
	for name, draw := range Draws {
		if got := draw(&s, math.NaN(), math.NaN(), math.NaN()); !math.IsNaN(got) {
			t.Errorf("%s of no value is %v", name, got)
		}
		if got := draw(&s, -1, -2, -3); !math.IsNaN(got) {
			t.Errorf("%s of falling negatives is %v", name, got)
		}
	}
	for _, weights := range [][]float64{{0, 0}, {1, -1}, {1, math.NaN()}, {math.Inf(1), 1}} {
		if _, found := s.Pick(weights); found {
			t.Errorf("one of %v was picked", weights)
		}
	}
}

func TestAHistogramIsEvenWithinEachInterval(t *testing.T) {
	histogram, under := model.Time{Dist: model.Piecewise, Values: []float64{0, 5, 20}, Weights: []float64{7, 3}}, 0.0
	drawn := draws(histogram, 40_000)
	for _, v := range drawn {
		if v < 2.5 {
			under++
		}
	}
	if mean := stat.Mean(drawn, nil); histogram.Average() != 5.5 || math.Abs(mean-5.5) > 0.1 || math.Abs(under/40_000-0.35) > 0.01 {
		t.Errorf("the mean is %v, said to be %v, and %v are under 2.5", mean, histogram.Average(), under)
	}
}
