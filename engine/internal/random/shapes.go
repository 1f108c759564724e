package random

import "math"

// The shapes that a [Law] and a formula's [Draw] have in common.

// triangular has its peak at a share of the width.
func (s *Stream) triangular(least, width, peak float64) float64 {
	u := s.Float64()
	if u < peak {
		return least + width*math.Sqrt(u*peak)
	}
	return least + width*(1-math.Sqrt((1-u)*(1-peak)))
}

func (s *Stream) pert(least, width, peak float64) float64 {
	rising, falling := s.Gamma(1+4*peak), s.Gamma(5-4*peak)
	return least + width*rising/(rising+falling)
}

func (s *Stream) weibull(shape, scale float64) float64 {
	return scale * math.Pow(s.Exponential(), 1/shape)
}

// isSharp reports whether a spread is too small to draw from.
func isSharp(mean, sd float64) bool { return sd <= mean*1e-15 }

func relativeVariance(mean, sd float64) float64 { return min((sd/mean)*(sd/mean), 1e300) }

// logScale gives the mean and standard deviation of a lognormal's logarithm.
func logScale(mean, sd float64) (mu, sigma float64) {
	variance := math.Log1p(relativeVariance(mean, sd))
	return math.Log(mean) - variance/2, math.Sqrt(variance)
}

func (s *Stream) beta(a, b float64) float64 {
	if a >= 1 || b >= 1 {
		x := s.Gamma(a)
		return x / (x + s.Gamma(b))
	}
	// Both gammas may be too small for a float64, but their logarithms are not.
	logGamma := func(shape float64) float64 { return math.Log(s.Gamma(shape+1)) - s.Exponential()/shape }
	logX := logGamma(a)
	return 1 / (1 + math.Exp(logGamma(b)-logX))
}

// fewTries are counted one by one. More are halved first, by drawing where the
// middle one falls, so that a large count costs only its logarithm.
const fewTries = 16

func (s *Stream) binomial(tries, p float64) (successes float64) {
	for tries > fewTries {
		middle := math.Floor(tries/2) + 1
		if at := s.beta(middle, tries+1-middle); at < p {
			successes, tries, p = successes+middle, tries-middle, (p-at)/(1-at)
		} else {
			tries, p = middle-1, p/at
		}
	}
	for range int(tries) {
		if s.Float64() < p {
			successes++
		}
	}
	return successes
}

// poisson counts the events of a process of rate 1 up to a time.
func (s *Stream) poisson(time float64) (events float64) {
	for time > fewTries {
		most := math.Floor(time * 7 / 8)
		at := s.Gamma(most)
		if at >= time {
			return events + s.binomial(most-1, time/at)
		}
		events, time = events+most, time-at
	}
	for time -= s.Exponential(); time > 0; time -= s.Exponential() {
		events++
	}
	return events
}
