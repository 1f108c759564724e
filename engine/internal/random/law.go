package random

import (
	"math"

	"sluice/engine/model"
)

// Law draws from one distribution. A sequence keeps its place in position.
type Law func(s *Stream, position *int) float64

// NewLaw prepares a valid Time that does not depend on the type.
func NewLaw(t model.Time) Law {
	switch t.Dist {
	case model.Exponential:
		return func(s *Stream, _ *int) float64 { return t.Mean * s.Exponential() }
	case model.Uniform, model.Triangular, model.PERT:
		return bounded(t)
	case model.Normal, model.Lognormal, model.Gamma:
		return spread(t)
	case model.Erlang:
		return gamma(t.K, t.Mean/t.K)
	case model.Weibull:
		return func(s *Stream, _ *int) float64 { return s.weibull(t.Shape, t.Scale) }
	case model.Discrete, model.Empirical, model.Sequence:
		return listed(t)
	case model.Piecewise:
		choice := NewChoice(t.Weights)
		return func(s *Stream, _ *int) float64 {
			i := choice.Draw(s)
			return t.Values[i] + (t.Values[i+1]-t.Values[i])*s.Float64()
		}
	}
	return constant(t.Value)
}

func constant(value float64) Law { return func(*Stream, *int) float64 { return value } }

func gamma(shape, scale float64) Law {
	return func(s *Stream, _ *int) float64 { return scale * s.Gamma(shape) }
}

// bounded prepares the families that have a least and a greatest value.
func bounded(t model.Time) Law {
	least, width := t.Min, t.Max-t.Min
	peak := (t.Mode - t.Min) / width
	switch {
	case width == 0:
		return constant(least)
	case t.Dist == model.Triangular:
		return func(s *Stream, _ *int) float64 { return s.triangular(least, width, peak) }
	case t.Dist == model.PERT:
		return func(s *Stream, _ *int) float64 { return s.pert(least, width, peak) }
	}
	return func(s *Stream, _ *int) float64 { return least + width*s.Float64() }
}

// spread prepares the families that are given by a mean and a standard deviation.
func spread(t model.Time) Law {
	mean, sd := t.Mean, t.SD
	switch {
	case isSharp(mean, sd):
		return constant(mean)
	case t.Dist == model.Gamma:
		return gamma(1/relativeVariance(mean, sd), mean*relativeVariance(mean, sd))
	case t.Dist == model.Lognormal:
		mu, sigma := logScale(mean, sd)
		return func(s *Stream, _ *int) float64 { return math.Exp(mu + sigma*s.Normal()) }
	}
	return func(s *Stream, _ *int) float64 {
		for {
			if drawn := mean + sd*s.Normal(); drawn >= 0 {
				return drawn
			}
		}
	}
}

// listed prepares the families that take their values from a list.
func listed(t model.Time) Law {
	values := t.Values
	switch {
	case t.Dist == model.Sequence:
		return func(_ *Stream, position *int) float64 {
			value := values[*position]
			*position = (*position + 1) % len(values)
			return value
		}
	case t.Dist == model.Discrete && len(t.Weights) > 0:
		choice := NewChoice(t.Weights)
		return func(s *Stream, _ *int) float64 { return values[choice.Draw(s)] }
	}
	return func(s *Stream, _ *int) float64 { return values[s.IntN(len(values))] }
}
