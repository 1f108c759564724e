package fit

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"sluice/engine/model"
)

func source() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func draw(n int, next func() float64) []float64 {
	values := make([]float64, n)
	for i := range values {
		values[i] = next()
	}
	return values
}

func near(got, want, tolerance float64) bool { return math.Abs(got-want) <= tolerance }

func fitOf(t *testing.T, r *Report, d model.Dist) Fit {
	t.Helper()
	i := slices.IndexFunc(r.Fits, func(f Fit) bool { return f.Time.Dist == d })
	if i < 0 {
		t.Fatalf("no %s among %+v", d, r.Fits)
	}
	return r.Fits[i]
}

func TestEachFamilyIsRecovered(t *testing.T) {
	random := source()
	for _, c := range []struct {
		want   model.Time
		next   func() float64
		within []model.Dist // families that contain it, and so may win by chance
	}{
		{model.Time{Dist: model.Exponential, Mean: 4}, func() float64 { return 4 * random.ExpFloat64() },
			[]model.Dist{model.Gamma, model.Weibull}},
		{model.Time{Dist: model.Uniform, Min: 2, Max: 9}, func() float64 { return 2 + 7*random.Float64() }, nil},
		{model.Time{Dist: model.Triangular, Min: 2, Mode: 4, Max: 9}, distuv.NewTriangle(2, 9, 4, random).Rand, nil},
		{model.Time{Dist: model.PERT, Min: 2, Mode: 4, Max: 10},
			func() float64 { return 2 + 8*distuv.Beta{Alpha: 2, Beta: 4, Src: random}.Rand() }, nil},
		{model.Time{Dist: model.Normal, Mean: 20, SD: 3}, func() float64 { return 20 + 3*random.NormFloat64() }, nil},
		{model.Time{Dist: model.Normal, Mean: 3, SD: 2.5}, func() float64 {
			for {
				if v := 3 + 2.5*random.NormFloat64(); v >= 0 {
					return v
				}
			}
		}, nil},
		{model.Time{Dist: model.Lognormal, Mean: 8.373, SD: 4.462}, distuv.LogNormal{Mu: 2, Sigma: 0.5, Src: random}.Rand, nil},
		{model.Time{Dist: model.Gamma, Mean: 5, SD: 3.162}, distuv.Gamma{Alpha: 2.5, Beta: 0.5, Src: random}.Rand, nil},
		{model.Time{Dist: model.Erlang, Mean: 6, K: 3}, distuv.Gamma{Alpha: 3, Beta: 0.5, Src: random}.Rand,
			[]model.Dist{model.Gamma}},
		{model.Time{Dist: model.Weibull, Shape: 1.7, Scale: 50}, distuv.Weibull{K: 1.7, Lambda: 50, Src: random}.Rand, nil},
		{model.Time{Dist: model.Weibull, Shape: 0.6, Scale: 0.01}, distuv.Weibull{K: 0.6, Lambda: 0.01, Src: random}.Rand, nil},
	} {
		r := Durations(draw(20_000, c.next))
		got, best := fitOf(t, r, c.want.Dist), r.Fits[0]
		if best.Time.Dist != c.want.Dist && (!slices.Contains(c.within, best.Time.Dist) || got.AIC-best.AIC > 6) || !r.Good {
			t.Errorf("%s: the best is %s: %s", c.want.Dist, best.Time.Dist, r.Verdict)
		}
		for _, p := range c.want.Dist.Family().Params {
			if v, want := *p.Number(&got.Time), *p.Number(&c.want); !near(v, want, 0.04*want) {
				t.Errorf("%s: %s is %v, want %v", c.want.Dist, p.Name, v, want)
			}
		}
	}
}

func TestScoresOfASmallSample(t *testing.T) {
	r := Durations([]float64{1, 2, 3, 6})
	// Exponential with mean 3: the likelihood is 3⁻⁴e⁻⁴, and the widest gap is just below 1.
	got := fitOf(t, r, model.Exponential)
	if !near(float64(got.AIC), 2+8*math.Log(3)+8, 1e-9) || !near(got.KS, 1-math.Exp(-1.0/3), 1e-9) {
		t.Errorf("got %+v", got)
	}
	if !strings.Contains(r.Verdict, "too few") {
		t.Errorf("the verdict is %q", r.Verdict)
	}
}

func TestDistanceEqualsThatOfEveryValue(t *testing.T) {
	random := source()
	s := newSample(draw(5000, func() float64 { return math.Round(random.ExpFloat64()*300) / 100 }))
	d, want := distuv.Exponential{Rate: 0.34}, 0.0
	for i, x := range s.sorted {
		want = max(want, float64(i+1)/5000-d.CDF(x), d.CDF(x)-float64(i)/5000)
	}
	if got := s.distance(d, 0); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRoundedValuesWithZerosStillFit(t *testing.T) {
	random := source()
	r := Durations(draw(3000, func() float64 { return math.Round(4 * random.ExpFloat64()) }))
	if got := fitOf(t, r, model.Exponential); got.Time.Mean != r.Mean || got.AIC-r.Fits[0].AIC > 10 || !r.Good {
		t.Errorf("%s %+v", r.Verdict, r.Fits)
	}
	if notes := strings.Join(r.Notes, " "); !strings.Contains(notes, "values are 0") || !strings.Contains(notes, "rounded to 1") {
		t.Errorf("the notes are %q", notes)
	}
}

func TestTwoHumpsGetTheEmpiricalDistribution(t *testing.T) {
	random := source()
	r := Durations(draw(10_000, func() float64 { return float64(5+20*random.IntN(2)) + random.Float64() }))
	if r.Good || !strings.HasPrefix(r.Verdict, "Nothing fits well") {
		t.Errorf("the verdict is %q", r.Verdict)
	}
	if len(r.Empirical.Values) != mostEmpirical || !near(r.Empirical.Average(), r.Mean, 1e-9) {
		t.Errorf("%d values with mean %v, want mean %v", len(r.Empirical.Values), r.Empirical.Average(), r.Mean)
	}
}

func TestAwkwardSamplesGiveValidTimesAndPlots(t *testing.T) {
	for _, values := range [][]float64{
		{5}, {0, 0, 0}, {0.1, 0.1, 0.1}, {0, 1}, {0, 0, 0, 0, 0, 7}, {1, 1, 1, 2, 2, 2}, {1e-300, 1, 1e15, 3},
		{1e9, 1e9 + 1e-3, 1e9 + 2e-3, 1e9 + 5e-3}, {1, 1 + 1e-15, 1 + 3e-15, 1}, {0, 5e-324, 1e-323, 2e-323},
	} {
		r := Durations(values)
		if _, err := json.Marshal(r); err != nil || r.Verdict == "" {
			t.Errorf("%v: %v, verdict %q", values, err, r.Verdict)
		}
		edges, density := r.Histogram()
		if len(edges) != len(density)+1 || len(density) == 0 {
			t.Errorf("%v: edges %v, density %v", values, edges, density)
		}
		for _, f := range r.Fits {
			m := model.New()
			m.Nodes = []model.Node{{ID: "desk", Kind: model.Process, Time: new(r.Rounded(f.Time))}}
			if problems := m.Check().Error(); strings.Contains(problems, "must") {
				t.Errorf("%v: %s", values, problems)
			}
			Curve(f.Time, edges[0], edges[len(edges)-1])
			if fitted, observed := r.Quantiles(f.Time); len(fitted) != len(values) || len(observed) != len(values) {
				t.Errorf("%v: quantiles %v and %v", values, fitted, observed)
			}
		}
	}
}

func TestHistogramAndCurveAreDensities(t *testing.T) {
	random := source()
	r := Durations(draw(20_000, func() float64 { return 2 + 4*random.Float64() }))
	edges, bars := r.Histogram()
	_, curve := Curve(r.Fits[0].Time, edges[0], edges[len(edges)-1])
	for _, density := range slices.Concat(bars, curve) {
		if !near(density, 0.25, 0.05) {
			t.Fatalf("a density is %v, want 0.25", density)
		}
	}
}
