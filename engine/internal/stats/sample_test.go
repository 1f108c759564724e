package stats

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestASampleOfAnySignAndSizeKeepsItsPercentiles(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	var halves [2]Sample
	values := make([]float64, 1001)
	for i := range values {
		values[i] = float64(dice.IntN(3)-1) * math.Exp(40*dice.Float64()-10)
		halves[i%2].Add(values[i])
	}
	var all Sample
	all.Merge(&halves[0])
	all.Merge(&halves[1])
	slices.Sort(values)
	for _, percent := range []int64{1, 20, 50, 90, 100} {
		if got, want := all.Bands().Percentile(percent), values[(percent*1001+99)/100-1]; math.Abs(got-want) > 0.01*math.Abs(want) {
			t.Errorf("percentile %d is %v, want %v", percent, got, want)
		}
	}
	if all.Lowest != values[0] || all.Highest != values[1000] || !math.IsNaN(new(Sample).Bands().Percentile(50)) {
		t.Errorf("the sample runs from %v to %v", all.Lowest, all.Highest)
	}
}
