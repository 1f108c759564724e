package study_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/modeltest"
)

var warmupOperations = flag.Uint64("warmup.operations", 4, "how many generated models each trial of the warm-up tries")

func TestSlowClimbIsNotCalledSteady(t *testing.T) {
	for _, load := range []float64{0.99, 1.01} {
		m := altered(tandem(load), "run.warmup=0 run.length=2000")
		for m.Run.Seed = range seeds(2, 50) {
			wantText(t, ok(study.SuggestWarmup(t.Context(), m, study.Options{})).Advice, "no steady state within this run")
		}
	}
}

// warmupAt advises on an operation with a load in some range. One with shifts is
// run for the four days that the advice needs.
func warmupAt(t *testing.T, seed uint64, least, most float64) (m *model.Model, load float64, w *result.Warmup) {
	load = least + (most-least)*rand.New(rand.NewPCG(seed, 4)).Float64()
	m, _ = modeltest.OperationAt(seed, load)
	if w = ok(study.SuggestWarmup(t.Context(), m, study.Options{})); w.Population == nil {
		m.Run.Length = new(4 * 480.0)
		w = ok(study.SuggestWarmup(t.Context(), m, study.Options{}))
	}
	return m, load, w
}

// Those who give up or are turned away can relieve any load, so such models are left out.
func TestWarmupOfOverloadedOperations(t *testing.T) {
	skipIfShort(t)
	var tried, steady uint64
	for seed := *firstSeed; tried < *warmupOperations; seed++ {
		if m := modeltest.Operation(seed); m.Node("gave_up") != nil || m.Node("turned_away") != nil {
			continue
		}
		tried++
		if _, load, w := warmupAt(t, seed, 1, 1.05); w.Time.Known() {
			steady++
			t.Logf("seed %d, at %.3f: %s", seed, load, w.Advice)
		}
	}
	if t.Logf("%d of %d are called steady", steady, tried); 100*steady > 2*tried {
		t.Fail()
	}
}

// The run with the advised warm-up is given many replications, so that what is
// left is the error from its start.
func TestWarmupOfStableOperations(t *testing.T) {
	skipIfShort(t)
	var tried, steady [4]int // by load: the sixties to the nineties
	var all, near int
	for i := range *warmupOperations {
		m, load, w := warmupAt(t, *firstSeed+i, 0.6, 1)
		band := int(10*load) - 6
		if tried[band]++; !w.Time.Known() {
			continue
		}
		length := *m.Run.Length
		present := func(warmup, length float64, replications int) float64 {
			m.Run.Warmup, m.Run.Length, m.Run.Replications, m.Run.Seed = warmup, &length, replications, m.Run.Seed+1<<32
			return mustRun(t, m, study.Options{}).System.Mean(result.Population)
		}
		advised, truth := present(float64(w.Time), length, 200), present(20*length, 100*length, 2)
		steady[band]++
		if all++; math.Abs(advised-truth) <= 0.1*truth {
			near++
		} else {
			t.Logf("seed %d, at %.2f: %.1f are present, and %.1f in the long run", *firstSeed+i, load, advised, truth)
		}
	}
	if t.Logf("steady, by load: %v of %v. %d of those %d are within 10%%", steady, tried, near, all); all == 0 || 100*near < 90*all {
		t.Fail()
	}
}
