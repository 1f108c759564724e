package fit

import (
	"math"

	"gonum.org/v1/gonum/mathext"
	"gonum.org/v1/gonum/optimize"
	"gonum.org/v1/gonum/stat/distuv"

	"sluice/engine/model"
)

// estimators give each family's most likely member for a sample that varies,
// or the zero Time if the family does not suit it.
var estimators = []func(*sample) model.Time{
	exponential, uniform, normal, lognormal, gamma, erlang, weibull, triangular, pertTime,
}

// Past these shapes a family is a normal in all but name, and hard to compute.
const mostShape, mostStages = 1e5, 100

func exponential(s *sample) model.Time { return model.Time{Dist: model.Exponential, Mean: s.mean} }

func uniform(s *sample) model.Time {
	return model.Time{Dist: model.Uniform, Min: s.least(), Max: s.most()}
}

// normal allows for the redrawing of negative values, where there would be any.
func normal(s *sample) model.Time {
	if s.mean > 6*s.sd {
		return model.Time{Dist: model.Normal, Mean: s.mean, SD: s.sd}
	}
	// In units of the sample's standard deviation.
	decode := func(p []float64) (centre, spread float64) { return p[0] * p[0], math.Exp(p[1]) }
	mean := s.mean / s.sd
	centre, spread := decode(maximise([]float64{math.Sqrt(mean), 0}, func(p []float64) float64 {
		centre, spread := decode(p)
		squares := 1 + (mean-centre)*(mean-centre)
		return -squares/(2*spread*spread) - math.Log(spread*distuv.UnitNormal.CDF(centre/spread))
	}))
	if centre < 1e-6 {
		centre = 0
	}
	return model.Time{Dist: model.Normal, Mean: centre * s.sd, SD: spread * s.sd}
}

func lognormal(s *sample) model.Time {
	variance := s.logSD * s.logSD
	mean := math.Exp(s.logMean + variance/2)
	return model.Time{Dist: model.Lognormal, Mean: mean, SD: mean * math.Sqrt(math.Expm1(variance))}
}

func gammaShape(s *sample) float64 {
	skew := math.Log(s.mean) - s.logMean
	return solve(func(shape float64) float64 { return skew - math.Log(shape) + mathext.Digamma(shape) })
}

func gamma(s *sample) model.Time {
	return model.Time{Dist: model.Gamma, Mean: s.mean, SD: s.mean / math.Sqrt(gammaShape(s))}
}

// erlang leaves a single stage to the exponential.
func erlang(s *sample) model.Time {
	k := math.Floor(gammaShape(s))
	if gain := (k+1)*math.Log1p(1/k) - 1 - math.Log(s.mean) + s.logMean; gain > 0 { // in likelihood, from one more stage
		k++
	}
	if !(k >= 2 && k <= mostStages) {
		return model.Time{}
	}
	return model.Time{Dist: model.Erlang, Mean: s.mean, K: k}
}

func weibull(s *sample) model.Time {
	// Values are divided by the greatest, so that no power overflows.
	moments := func(shape float64) (power, powerLog, log float64) {
		for _, p := range s.points {
			weight, l := p.weight/float64(len(s.sorted)), math.Log(p.x/s.most())
			term := weight * math.Exp(shape*l)
			power, powerLog, log = power+term, powerLog+term*l, log+weight*l
		}
		return power, powerLog, log
	}
	shape := solve(func(shape float64) float64 {
		power, powerLog, log := moments(shape)
		return powerLog/power - log - 1/shape
	})
	power, _, _ := moments(shape)
	return model.Time{Dist: model.Weibull, Shape: shape, Scale: s.most() * math.Pow(power, 1/shape)}
}

// limits puts a least and a greatest value just outside the sample, for any two numbers.
func (s *sample) limits(p []float64) (least, most float64) {
	const hair = 1e-6
	width := s.most() - s.least()
	return max(0, s.least()-width*(hair+p[0]*p[0])), s.most() + width*(hair+p[1]*p[1])
}

func triangular(s *sample) model.Time {
	least, most := s.limits(maximise([]float64{0.2, 0.2}, func(p []float64) float64 {
		_, likelihood := s.likeliestMode(s.limits(p))
		return likelihood
	}))
	mode, _ := s.likeliestMode(least, most)
	if !(least <= mode && mode < most) {
		return model.Time{}
	}
	return model.Time{Dist: model.Triangular, Min: least, Mode: mode, Max: most}
}

// likeliestMode tries each value as a triangle's mode, since the best is one of them.
func (s *sample) likeliestMode(least, most float64) (mode, meanLogLikelihood float64) {
	n := float64(len(s.sorted))
	var below, rising, falling float64 // the weight up to the mode, and the sums of logs on each side
	for _, p := range s.points {
		falling += p.weight * math.Log(most-p.x)
	}
	best := math.Inf(-1)
	for _, p := range s.points {
		up, down := math.Log(p.x-least), math.Log(most-p.x)
		below, rising, falling = below+p.weight, rising+p.weight*up, falling-p.weight*down
		if sum := rising - below*up + falling - (n-below)*down; sum > best {
			mode, best = p.x, sum
		}
	}
	return mode, best/n - math.Log(most-least)
}

func pertTime(s *sample) model.Time {
	decode := func(p []float64) model.Time {
		least, most := s.limits(p)
		return model.Time{Dist: model.PERT, Min: least, Mode: min(most, least+(most-least)*(1+math.Sin(p[2]))/2), Max: most}
	}
	return decode(maximise([]float64{0.2, 0.2, 0}, func(p []float64) float64 {
		d, sum := lawOf(decode(p)), 0.0
		for _, p := range s.points {
			sum += p.weight * d.LogProb(p.x)
		}
		return sum / float64(len(s.sorted))
	}))
}

// solve finds the shape at which a rising function is 0, or gives NaN.
func solve(f func(shape float64) float64) float64 {
	low, high := 1/mostShape, mostShape
	if !(f(low) < 0 && f(high) > 0) {
		return math.NaN()
	}
	for high > low*(1+1e-12) {
		if middle := math.Sqrt(low * high); f(middle) < 0 {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}

// maximise gives the best point that it finds, which is the start at worst.
func maximise(start []float64, f func([]float64) float64) []float64 {
	found, err := optimize.Minimize(optimize.Problem{Func: func(p []float64) float64 { return -f(p) }}, start,
		&optimize.Settings{FuncEvaluations: 1000, Converger: &optimize.FunctionConverge{Absolute: 1e-11, Iterations: 30}},
		&optimize.NelderMead{SimplexSize: 0.1})
	if err != nil {
		return start
	}
	return found.X
}
