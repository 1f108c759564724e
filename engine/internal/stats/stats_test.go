package stats

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"sluice/engine/result"
)

func TestEstimateLeavesOutNulls(t *testing.T) {
	f := Estimate([]result.Number{result.Null(), 1, 2, 6})
	if want := 4.302652729911275 * math.Sqrt(7.0/3); f.Mean != 3 || math.Abs(float64(f.HalfWidth)-want) > 1e-9 {
		t.Errorf("got %v ± %v, want 3 ± %v", f.Mean, f.HalfWidth, want)
	}
	if f := Estimate([]result.Number{0.1, 0.1, 0.1}); f.Mean != 0.1 || f.HalfWidth != 0 {
		t.Errorf("equal values give %v ± %v", f.Mean, f.HalfWidth)
	}
	if one, none := Estimate([]result.Number{5}), Estimate([]result.Number{result.Null()}); one.HalfWidth.Known() || none.Mean.Known() {
		t.Errorf("one value gives %v, and none %v", one, none)
	}
}

func TestRatioWithEqualBottomsIsAMean(t *testing.T) {
	var r Ratio
	for _, top := range []float64{2, 4, 12} {
		r.Add(top, 2)
	}
	got, want := r.Estimate(), Estimate([]result.Number{1, 2, 6})
	if got.Mean != want.Mean || math.Abs(float64(got.HalfWidth-want.HalfWidth)) > 1e-9 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPercentilesAreWithinOnePercent(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for size := 1; size < 3000; size += 1 + size/3 {
		var h Batcher
		values := make([]float64, size)
		for i := range values {
			if values[i] = float64(random.Int64N(1 << random.IntN(62))); values[i] > 0 {
				h.Add(values[i])
			}
		}
		slices.Sort(values)
		for _, percent := range []int{1, 50, 90, 95, 100} {
			want := values[(percent*size+99)/100-1]
			if got := h.Counts().Percentile(int64(percent), int64(size)); math.Abs(got-want) > 0.008*want {
				t.Errorf("percentile %d of %d: got %v, want %v", percent, size, got, want)
			}
		}
	}
}
