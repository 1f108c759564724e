package study_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"sluice/engine/model"
	"sluice/engine/study"
	"sluice/internal/modeltest"
)

func TestScenarioWithNoRealChangeDiffersByNothing(t *testing.T) {
	modeltest.Check(t, func(rt *rapid.T) {
		m := modeltest.Model().Draw(rt, "model")
		m.Scenarios = []model.Scenario{scenarioOf("moved", m.Nodes[0].ID+".x", "5")}
		trials := ok(study.Compare(t.Context(), m, study.Options{})).Scenarios
		if jsonOf(trials[0].Result) != jsonOf(ok(study.Run(t.Context(), m, study.Options{}))) {
			rt.Fatal("the base differs from a plain run")
		}
		for _, path := range study.FigurePaths(m) {
			if f, found := trials[1].Difference.Find(path); !found || f.Mean.Known() && f.Mean != 0 || f.HalfWidth > 0 {
				rt.Fatalf("%s differs by %v", path, f)
			}
		}
	})
}

func TestPairedDifferencesMatchErlangC(t *testing.T) {
	m := altered(tandem(4), "p1.capacity=5 run.length=10000 run.replications=20")
	m.Scenarios = []model.Scenario{scenarioOf("six", "p1.capacity", "6"), scenarioOf("seven", "p1.capacity", "7")}
	trials := ok(study.Compare(t.Context(), m, study.Options{})).Scenarios
	for i, trial := range trials {
		got, _ := trial.Difference.Find("nodes.q1.wait")
		if want := erlangWait(4, 5+i) - erlangWait(4, 5); !near(got, want) || got.HalfWidth > 0.2 {
			t.Errorf("%s: got %v ± %v, want %v", trial.ID, got.Mean, got.HalfWidth, want)
		}
	}
}

func TestBrokenScenariosAreMarked(t *testing.T) {
	m := tandem(0.5)
	m.Scenarios = []model.Scenario{
		scenarioOf("a", "gone.capacity", "2"), scenarioOf("b", "p1.capacity", "0"),
		scenarioOf("c", "run.replications", "2"), scenarioOf("d", "p1.capacity", "2"),
	}
	trials := ok(study.Compare(t.Context(), m, study.Options{})).Scenarios
	for i, want := range []string{`no node or resource "gone"`, "above 0", "cannot vary"} {
		wantText(t, trials[i+1].Error, want)
	}
	if trials[4].Difference == nil {
		t.Error("the sound scenario did not run")
	}
}

func TestSweepRunsEveryCombinationInOrder(t *testing.T) {
	m := altered(tandem(0.5), "run.replications=3")
	swept := ok(study.Sweep(t.Context(), m, varying(m, "p1.capacity=0..2", "p1.time.mean=0.3,0.6"), study.Options{}))
	if len(swept.Scenarios) != 6 {
		t.Fatalf("got %d trials", len(swept.Scenarios))
	}
	for i, trial := range swept.Scenarios {
		changes := fmt.Sprintf("p1.capacity=%d p1.time.mean=%v", i/2, []float64{0.3, 0.6}[i%2])
		alone, err := study.Run(t.Context(), altered(m, changes), study.Options{})
		if trial.ID != strings.ReplaceAll(changes, " ", ",") || (err != nil) != (trial.Error != "") || jsonOf(trial.Result) != jsonOf(alone) {
			t.Errorf("trial %s differs from a run with %s", trial.ID, changes)
		}
	}
}

func TestStoppedSweepKeepsWhatIsFinished(t *testing.T) {
	m := altered(tandem(0.5), "run.replications=1")
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	swept, err := study.Sweep(ctx, m, varying(m, "p1.capacity=1..5"), study.Options{Workers: 1, Progress: func(study.Progress) { stop() }})
	if !errors.Is(err, context.Canceled) || swept.Scenarios[0].Result == nil || swept.Scenarios[4].Result != nil || swept.Scenarios[4].Error != "" {
		t.Errorf("got %v, %+v", err, swept.Scenarios)
	}
}

func TestSweepPastItsLimitIsRefused(t *testing.T) {
	m := tandem(0.5)
	_, err := study.SweepSize(m, varying(m, "p1.capacity=1..200", "in.every.mean=1..100"))
	wantText(t, fmt.Sprint(err), "200,000 runs for 20,000 combinations")
	_, err = study.SweepSize(m, varying(m, "p1.capacity=1", "p1.capacity=2"))
	wantText(t, fmt.Sprint(err), "varied twice")
}

func TestParseFactor(t *testing.T) {
	for values, want := range map[string]string{
		"2..5":                              "[2,3,4,5]",
		" 0.1 .. 0.4 : 0.1":                 "[0.1,0.2,0.3,0.4]",
		"1..10:4, .5, 5, many":              `[1,5,9,0.5,"many"]`,
		`3, {"dist": "erlang", "k": [1,2]}`: `[3,{"dist":"erlang","k":[1,2]}]`,
		"5..2":                              "goes upwards",
		"0.5..2":                            "needs a step",
		"1...4":                             "is no range",
		"1..1e18":                           "more than 10000 values",
		"":                                  "no values to try",
		"slow,fast":                         `nothing is called "slow"`,
	} {
		f, err := study.ParseFactor(tandem(1), "p1.time", values)
		wantText(t, fmt.Sprint(jsonOf(f.Values), err), want)
	}
}

func FuzzParseFactor(f *testing.F) {
	f.Add("p1.capacity", "1..3:0.5,unlimited")
	f.Add("p1.time", `{"dist":"exponential","mean":2},4`)
	f.Add("p1.capacity", "+=0..2")
	f.Add("p1.time", "*=0.5..1:0.25,max(1, uniform(0, 2))")
	f.Fuzz(func(t *testing.T, path, values string) {
		factor, err := study.ParseFactor(tandem(1), path, values)
		if count := len(factor.Values); err == nil && (count == 0 || count > study.MaxCombinations || jsonOf(factor) == "") {
			t.Errorf("got %d values", count)
		}
	})
}

// BenchmarkSweep is 100 combinations of the clinic, at 30 replications each.
func BenchmarkSweep(b *testing.B) {
	m := altered(clinic(b, 480, 30), "run.warmup=120")
	factors := varying(m, "xray_seats.capacity=1..10", "doctor.capacity=1..10")
	for b.Loop() {
		ok(study.Sweep(b.Context(), m, factors, study.Options{}))
	}
}
