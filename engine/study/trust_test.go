package study_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"sluice/engine/result"
	"sluice/engine/study"
)

func TestIntervalsCoverTheTruth(t *testing.T) {
	skipIfShort(t)
	m := altered(tandem(0.6), fmt.Sprint("p1.capacity=2 run.warmup=20 run.length=", seeds(300, 4000)))
	truths := map[string]float64{"nodes.p1.utilization": 0.3, "system.throughput": 1, "system.time_in_system": 0.6 + erlangWait(0.6, 2)}
	covered := map[string]int{}
	for m.Run.Seed = range uint64(1000) {
		r := ok(study.Run(t.Context(), m, study.Options{}))
		for path, truth := range truths {
			if f, _ := r.Find(path); math.Abs(float64(f.Mean)-truth) <= float64(f.HalfWidth) {
				covered[path]++
			}
		}
	}
	for path := range truths {
		if t.Logf("%s: %d of 1000", path, covered[path]); covered[path] < 930 || covered[path] > 970 {
			t.Fail()
		}
	}
}

func TestRunUntilStopsAtThePrecision(t *testing.T) {
	m, p := tandem(0.7), study.Precision{Figure: "system.wait", HalfWidth: 0.05, Relative: true}
	r := ok(study.RunUntil(t.Context(), m, p, study.Options{Workers: 1}))
	if jsonOf(r) != jsonOf(ok(study.RunUntil(t.Context(), m, p, study.Options{Workers: 7}))) {
		t.Error("the number of workers matters")
	}
	for fewer := range 2 {
		plain := ok(study.Run(t.Context(), altered(m, fmt.Sprint("run.replications=", r.Replications-fewer)), study.Options{}))
		f := plain.System.Get(result.Wait)
		if precise := f.HalfWidth <= 0.05*f.Mean; precise != (fewer == 0) || precise && jsonOf(plain) != jsonOf(r) {
			t.Errorf("%d replications give %v ± %v, and it stopped at %d", plain.Replications, f.Mean, f.HalfWidth, r.Replications)
		}
	}
	p.Most = 12
	wantText(t, fmt.Sprint(ok(study.RunUntil(t.Context(), m, p, study.Options{})).Warnings), "not reached in 12 replications")
}

func TestTrustWarnings(t *testing.T) {
	for changes, want := range map[string]string{
		"p1.time.mean=1.1":                        "q1 is still growing",
		"p1.time.mean=1.2 run.replications=1":     "q1 is still growing",
		"p1.time.mean=2":                          "Many are unfinished",
		"run.replications=1":                      "One replication",
		"run.replications=3":                      "too few",
		"p1.time.mean=0.97 run.replications=6":    "known only to within",
		"run.warmup=0 run.replications=30":        "[]",
		"run.replications=1 in.every=1 p1.time=2": "load on",
	} {
		wantText(t, fmt.Sprint(ok(study.Run(t.Context(), altered(tandem(0.8), changes), study.Options{})).Warnings), want)
	}
	if r := ok(study.Run(t.Context(), altered(tandem(1), "run.replications=1 in.every=1 p1.time=0.5"), study.Options{})); len(r.Warnings) > 0 {
		t.Errorf("with nothing random: %v", r.Warnings)
	}
}

func TestStableQueueIsNotCalledGrowing(t *testing.T) {
	m := altered(tandem(0.9), "run.warmup=0 run.length=480")
	for m.Run.Seed = range seeds(30, 500) {
		if warnings := fmt.Sprint(ok(study.Run(t.Context(), m, study.Options{})).Warnings); strings.Contains(warnings, "growing") {
			t.Errorf("seed %d: %s", m.Run.Seed, warnings)
		}
	}
}

func TestWarmupCoversTheFilling(t *testing.T) {
	// With one arrival a minute, this is full after exactly 100 minutes.
	w := ok(study.SuggestWarmup(t.Context(), altered(tandem(1), "in.every=1 p1.time=100 p1.capacity=unlimited"), study.Options{}))
	if w.Time < 96 || w.Time > 110 || len(w.Population) != 200 || w.Population[199].Mean != 100 {
		t.Errorf("got %v: %s", w.Time, w.Advice)
	}
}

func TestWarmupTellsSteadyFromGrowing(t *testing.T) {
	const cycle = ` in.every=null in.rates={"steps":[{"at":0,"value":1.5},{"at":50,"value":0.5}],"repeat":100}`
	for changes, steady := range map[string]bool{
		"p1.time.mean=0.8": true, "p1.time.mean=1.1": false, "p1.time.mean=0.7" + cycle: true, "p1.time.mean=1.1" + cycle: false,
	} {
		m, count, right := altered(tandem(1), changes), seeds(10, 200), uint64(0)
		for m.Run.Seed = range count {
			if ok(study.SuggestWarmup(t.Context(), m, study.Options{})).Time.Known() == steady {
				right++
			}
		}
		if t.Logf("%.20s: %d of %d", changes, right, count); 10*right < 9*count {
			t.Fail()
		}
	}
}

func TestNoWarmupForADayThatStartsEmpty(t *testing.T) {
	for _, changes := range []string{
		"run.drain=true", "in.limit=500", "run.warmup=0 run.start=06:00",
		`p1.capacity={"steps":[{"at":0,"value":1},{"at":600,"value":2}],"repeat":1440}`,
	} {
		if w := ok(study.SuggestWarmup(t.Context(), altered(tandem(0.8), changes), study.Options{})); w.Time.Known() || !strings.Contains(w.Advice, "by design") {
			t.Errorf("%s: %s", changes, w.Advice)
		}
	}
}
