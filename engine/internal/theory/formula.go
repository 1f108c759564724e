package theory

import (
	"math"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"sluice/engine/model"
)

// truncated solves M/M/c/K for an offered load: the share turned away, and the
// mean number waiting. It adds one place at a time, which keeps every term
// between 0 and K. With K = c it is Erlang B.
func truncated(load float64, servers, places int) (lost, waiting float64) {
	lost = 1
	for n := 1; n <= places; n++ {
		lost = load * lost / (float64(min(n, servers)) + load*lost)
		waiting = waiting*(1-lost) + float64(max(0, n-servers))*lost
	}
	return lost, waiting
}

// erlangC is the chance of having to wait in M/M/c.
func erlangC(load float64, servers int) float64 {
	b, _ := truncated(load, servers, servers)
	return b / (1 - load/float64(servers)*(1-b))
}

// meanSquare is the second moment of a time. It is NaN unless the draws are known to be independent.
func meanSquare(t model.Time) float64 {
	mean, variance := t.Average(), 0.0
	switch t.Dist {
	case model.Exponential:
		variance = mean * mean
	case model.Erlang:
		variance = mean * mean / t.K
	case model.Lognormal, model.Gamma:
		variance = t.SD * t.SD
	case model.Normal: // Cut off at 0.
		return t.SD*t.SD + t.Mean*mean
	case model.Uniform:
		variance = (t.Max - t.Min) * (t.Max - t.Min) / 12
	case model.Triangular:
		variance = ((t.Max-t.Min)*(t.Max-t.Min) - (t.Mode-t.Min)*(t.Max-t.Mode)) / 18
	case model.PERT:
		variance = (mean - t.Min) * (t.Max - mean) / 7
	case model.Weibull:
		variance = distuv.Weibull{K: t.Shape, Lambda: t.Scale}.Variance()
	case model.Discrete:
		variance = stat.MomentAbout(2, t.Values, mean, t.Weights)
	case model.Empirical:
		variance = stat.MomentAbout(2, t.Values, mean, nil)
	case model.Piecewise:
		squares := make([]float64, len(t.Weights))
		for i := range squares {
			from, to := t.Values[i], t.Values[i+1]
			squares[i] = (from*from + from*to + to*to) / 3
		}
		return stat.Mean(squares, t.Weights)
	case model.Constant:
	default:
		return math.NaN()
	}
	return variance + mean*mean
}
