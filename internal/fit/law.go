package fit

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"sluice/engine/model"
)

// law is a continuous distribution.
type law interface {
	LogProb(x float64) float64
	CDF(x float64) float64
	Quantile(p float64) float64
}

// lawOf gives the distribution that a run draws from, or nil if it is not continuous.
func lawOf(t model.Time) law {
	switch t.Dist {
	case model.Exponential:
		return distuv.Exponential{Rate: 1 / t.Mean}
	case model.Uniform:
		return distuv.Uniform{Min: t.Min, Max: t.Max}
	case model.Triangular:
		return distuv.NewTriangle(t.Min, t.Max, t.Mode, nil)
	case model.PERT:
		return newPERT(t.Min, t.Mode, t.Max)
	case model.Normal:
		bell := distuv.Normal{Mu: t.Mean, Sigma: t.SD}
		return positiveNormal{bell, bell.CDF(0)}
	case model.Lognormal:
		variance := math.Log1p(t.SD / t.Mean * t.SD / t.Mean)
		return fromZero{distuv.LogNormal{Mu: math.Log(t.Mean) - variance/2, Sigma: math.Sqrt(variance)}}
	case model.Gamma:
		return distuv.Gamma{Alpha: t.Mean / t.SD * t.Mean / t.SD, Beta: t.Mean / t.SD / t.SD}
	case model.Erlang:
		return distuv.Gamma{Alpha: t.K, Beta: t.K / t.Mean}
	case model.Weibull:
		return distuv.Weibull{K: t.Shape, Lambda: t.Scale}
	default:
		return nil
	}
}

// fromZero gives a distribution function to negative values too.
type fromZero struct{ law }

func (d fromZero) CDF(x float64) float64 { return d.law.CDF(max(0, x)) }

// positiveNormal is a normal whose negative draws are drawn again.
type positiveNormal struct {
	bell     distuv.Normal
	negative float64 // the share of the bell below 0
}

func (d positiveNormal) LogProb(x float64) float64 {
	return d.bell.LogProb(x) - math.Log1p(-d.negative)
}

func (d positiveNormal) CDF(x float64) float64 {
	return max(0, d.bell.CDF(x)-d.negative) / (1 - d.negative)
}

func (d positiveNormal) Quantile(p float64) float64 {
	return d.bell.Quantile(d.negative + p*(1-d.negative))
}

// pert is a beta distribution stretched between two limits.
type pert struct {
	beta            distuv.Beta
	least, width    float64
	logNormalFactor float64
}

func newPERT(least, mode, most float64) pert {
	width := most - least
	beta := distuv.Beta{Alpha: 1 + 4*(mode-least)/width, Beta: 1 + 4*(most-mode)/width}
	return pert{beta, least, width, math.Log(math.Gamma(6) / math.Gamma(beta.Alpha) / math.Gamma(beta.Beta) / width)}
}

func (d pert) LogProb(x float64) float64 {
	u := (x - d.least) / d.width
	if u <= 0 || u >= 1 {
		return math.Inf(-1)
	}
	return d.logNormalFactor + (d.beta.Alpha-1)*math.Log(u) + (d.beta.Beta-1)*math.Log1p(-u)
}

func (d pert) CDF(x float64) float64      { return d.beta.CDF((x - d.least) / d.width) }
func (d pert) Quantile(p float64) float64 { return d.least + d.width*d.beta.Quantile(p) }
