package random

import "math"

// Draw draws from a distribution whose parameters are known only now. It ignores
// those that it does not have, and gives NaN if they make no sense.
type Draw func(s *Stream, a, b, c float64) float64

// mostCounted is the greatest count that a float64 is sure to hold.
const mostCounted = 1e15

// Draws has the functions of formulas that take up to three parameters, by name. It is read-only.
var Draws = map[string]Draw{
	"exponential": func(s *Stream, mean, _, _ float64) float64 { return ifSound(mean >= 0, mean*s.Exponential()) },
	"uniform": func(s *Stream, least, most, _ float64) float64 {
		return ifSound(least <= most, least+(most-least)*s.Float64())
	},
	"triangular": peaked((*Stream).triangular),
	"pert":       peaked((*Stream).pert),
	"normal":     func(s *Stream, mean, sd, _ float64) float64 { return ifSound(sd >= 0, mean+sd*s.Normal()) },
	"lognormal": skewed(func(s *Stream, mean, sd float64) float64 {
		mu, sigma := logScale(mean, sd)
		return math.Exp(mu + sigma*s.Normal())
	}),
	"gamma": skewed(func(s *Stream, mean, sd float64) float64 {
		v := relativeVariance(mean, sd)
		return mean * v * s.Gamma(1/v)
	}),
	"erlang": where(func(mean, k float64) bool { return mean >= 0 && k >= 1 && isCount(k) },
		func(s *Stream, mean, k float64) float64 { return mean / k * s.Gamma(k) }),
	"weibull": where(func(shape, scale float64) bool { return shape > 0 && scale >= 0 }, (*Stream).weibull),
	"chance": where(func(p, _ float64) bool { return isShare(p) },
		func(s *Stream, p, _ float64) float64 { return s.binomial(1, p) }),
	"integer": where(func(least, most float64) bool { return isCount(math.Abs(least)) && isCount(most-least) },
		func(s *Stream, least, most float64) float64 { return least + float64(s.IntN(int(most-least)+1)) }),
	"poisson": where(func(mean, _ float64) bool { return mean >= 0 && mean <= mostCounted },
		func(s *Stream, mean, _ float64) float64 { return s.poisson(mean) }),
	"binomial": where(func(tries, p float64) bool { return isCount(tries) && isShare(p) }, (*Stream).binomial),
	"beta":     where(func(a, b float64) bool { return a > 0 && b > 0 && a+b <= mostCounted }, (*Stream).beta),
}

func isCount(v float64) bool { return v >= 0 && v <= mostCounted && v == math.Trunc(v) }
func isShare(v float64) bool { return v >= 0 && v <= 1 }

func ifSound(sound bool, drawn float64) float64 {
	if !sound {
		return math.NaN()
	}
	return drawn
}

// where is for a draw that might never end if its parameters were not sound.
func where(sound func(a, b float64) bool, draw func(s *Stream, a, b float64) float64) Draw {
	return func(s *Stream, a, b, _ float64) float64 {
		if !sound(a, b) {
			return math.NaN()
		}
		return draw(s, a, b)
	}
}

func skewed(draw func(s *Stream, mean, sd float64) float64) Draw {
	return func(s *Stream, mean, sd, _ float64) float64 {
		switch {
		case !(mean >= 0 && sd >= 0 && mean+sd < math.Inf(1)):
			return math.NaN()
		case mean == 0 || isSharp(mean, sd):
			return mean
		}
		return draw(s, mean, sd)
	}
}

func peaked(draw func(s *Stream, least, width, peak float64) float64) Draw {
	return func(s *Stream, least, mode, most float64) float64 {
		switch width := most - least; {
		case !(least <= mode && mode <= most && width < math.Inf(1)):
			return math.NaN()
		case width == 0:
			return least
		default:
			return draw(s, least, width, (mode-least)/width)
		}
	}
}
