package random

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"sluice/engine/kernel"
	"sluice/engine/model"
)

func draws(t model.Time, n int) []float64 {
	sampler := NewSampler(NewLaws(&t, nil), NewStream(1, 1, KeyOf(string(t.Dist))))
	values := make([]float64, n)
	for i := range values {
		values[i] = sampler.Draw(0)
	}
	return values
}

func TestDrawsFollowTheirDistribution(t *testing.T) {
	bell := distuv.Normal{Mu: 1, Sigma: 2}
	for _, c := range []struct {
		time model.Time
		cdf  func(float64) float64
	}{
		{model.Time{Dist: model.Exponential, Mean: 4}, distuv.Exponential{Rate: 0.25}.CDF},
		{model.Time{Dist: model.Uniform, Min: 2, Max: 5}, distuv.Uniform{Min: 2, Max: 5}.CDF},
		{model.Time{Dist: model.Triangular, Min: 1, Mode: 2, Max: 6}, distuv.NewTriangle(1, 6, 2, nil).CDF},
		{model.Time{Dist: model.PERT, Min: 1, Mode: 2, Max: 5}, func(x float64) float64 { return distuv.Beta{Alpha: 2, Beta: 4}.CDF((x - 1) / 4) }},
		{model.Time{Dist: model.Normal, Mean: 1, SD: 2}, func(x float64) float64 { return (bell.CDF(x) - bell.CDF(0)) / bell.Survival(0) }},
		{model.Time{Dist: model.Lognormal, Mean: 3, SD: 3}, distuv.LogNormal{Mu: math.Log(3) - math.Ln2/2, Sigma: math.Sqrt(math.Ln2)}.CDF},
		{model.Time{Dist: model.Gamma, Mean: 2, SD: 4}, distuv.Gamma{Alpha: 0.25, Beta: 0.125}.CDF},
		{model.Time{Dist: model.Erlang, Mean: 6, K: 3}, distuv.Gamma{Alpha: 3, Beta: 0.5}.CDF},
		{model.Time{Dist: model.Weibull, Shape: 1.5, Scale: 7}, distuv.Weibull{K: 1.5, Lambda: 7}.CDF},
	} {
		values := draws(c.time, 100_000)
		slices.Sort(values)
		distance, n := 0.0, float64(len(values))
		for i, v := range values {
			distance = max(distance, math.Abs(c.cdf(v)-(float64(i)+0.5)/n))
		}
		if limit := 1.95 / math.Sqrt(n); !(distance < limit) { // Kolmogorov's 0.1% point.
			t.Errorf("%s: distance %.5f, over %.5f", c.time.Dist, distance, limit)
		}
		if mean := stat.Mean(values, nil); math.Abs(mean/c.time.Average()-1) > 0.02 {
			t.Errorf("%s: mean %v, want %v", c.time.Dist, mean, c.time.Average())
		}
	}
}

func TestExponentialTail(t *testing.T) {
	const n = 4_000_000
	values := draws(model.Time{Dist: model.Exponential, Mean: 1}, n)
	for _, beyond := range []float64{0.05, 7, tailStart, 10} {
		count, share := 0.0, math.Exp(-beyond)
		for _, v := range values {
			if v > beyond {
				count++
			}
		}
		if math.Abs(count-n*share) > 4*math.Sqrt(n*share*(1-share)) {
			t.Errorf("%v beyond %v, want about %.0f", count, beyond, n*share)
		}
	}
}

func TestListedValues(t *testing.T) {
	if got := draws(model.Time{Dist: model.Sequence, Values: []float64{1, 2, 3}}, 5); !slices.Equal(got, []float64{1, 2, 3, 1, 2}) {
		t.Errorf("sequence: %v", got)
	}
	discrete := draws(model.Time{Dist: model.Discrete, Values: []float64{9, 0, 1, 9}, Weights: []float64{0, 3, 1, 0}}, 20_000)
	if mean := stat.Mean(discrete, nil); math.Abs(mean-0.25) > 0.01 || slices.Contains(discrete, 9) {
		t.Errorf("discrete: mean %v, or a value of weight 0", mean)
	}
	if mean := stat.Mean(draws(model.Time{Dist: model.Empirical, Values: []float64{0, 0, 3}}, 20_000), nil); math.Abs(mean-1) > 0.04 {
		t.Errorf("empirical: mean %v", mean)
	}
}

func TestNeighbouringStreamsAreUnrelated(t *testing.T) {
	const n = 20_000
	firstDraws := func(seed uint64, offset int, key Key) (values []float64) {
		for replication := range n {
			s := NewStream(seed, replication+offset, key)
			values = append(values, s.Float64())
		}
		return values
	}
	key := KeyOf("desk1")
	base := firstDraws(1, 0, key.For(0))
	for i, other := range [][]float64{
		firstDraws(2, 0, key.For(0)), firstDraws(1, 1, key.For(0)), firstDraws(1, 0, key.For(1)), firstDraws(1, 0, KeyOf("desk2").For(0)),
	} {
		if r := stat.Correlation(base, other, nil); math.Abs(r) > 4/math.Sqrt(n) {
			t.Errorf("neighbour %d: correlation %v", i, r)
		}
	}
}

func TestFillGivesTheSameDrawsAsDraw(t *testing.T) {
	for _, time := range []model.Time{{Dist: model.Exponential, Mean: 3}, {Dist: model.Exponential, Mean: 9e8}, {Dist: model.Uniform, Min: 1, Max: 2}} {
		laws := NewLaws(&time, nil)
		single, batched := NewSampler(laws, NewStream(1, 1, 0)), NewSampler(laws, NewStream(1, 1, 0))
		var batch Batch
		for range 10_000 {
			batched.Fill(&batch)
			for _, got := range slices.Backward(batch[:]) {
				if want := kernel.FromUnits(single.Draw(0)); got != want {
					t.Fatalf("%s: Fill gives %v where Draw gives %v", time.Dist, got, want)
				}
			}
		}
	}
}
