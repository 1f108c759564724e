package cli

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"sluice/engine/result"
	"sluice/internal/table"
)

func decoded[T any](t *testing.T, o outcome) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(o.want(t, statusOK).stdout), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// randomDesk is M/M/1 at a load of a half.
func randomDesk(t *testing.T) string {
	return fileWith(t, "desk.json", strings.NewReplacer(
		`"times": [0, 1, 2]`, `"every": {"dist": "exponential", "mean": 4}`, `"time": 2`, `"time": {"dist": "exponential", "mean": 2}`,
		`"format": 1,`, `"run": {"warmup": 50, "length": 500, "replications": 7}, "scenarios": [{"id": "two", "set": {"desk.capacity": 2}}],`,
	).Replace(desk))
}

func TestCompare(t *testing.T) {
	path := fileWith(t, "desk.json", desk)
	trials := decoded[result.Comparison](t, sluice(t, "compare", path, "--try", "desk.capacity=2", "--json", "-")).Scenarios
	if len(trials) != 2 || trials[0].ID != "base" || trials[1].Difference.System.Mean(result.Wait) != -1 {
		t.Errorf("got %+v", trials)
	}
	sluice(t, "compare", path, "--json", "-").want(t, statusOK, "no scenarios", `"id": "base"`)
	sluice(t, "compare", path, "--try", "desk.capacity=2", "--figure", "nodes.lime.wait").want(t, statusInvalid, `did you mean "nodes.line.wait"?`)
	sluice(t, "compare", path, "--try", "desk.capacity=0", "--try", "desk.time=1").want(t, statusInvalid, "could not run", "desk.time=1")
}

func TestSweep(t *testing.T) {
	path := fileWith(t, "desk.json", desk)
	got := sluice(t, "sweep", path, "--vary", "desk.capacity=0..1", "--vary", "desk.time=2,3", "--json", "-").want(t, statusOK, "needs 4 runs")
	trials := decoded[result.Sweep](t, got).Scenarios
	if trials[1].Error == "" || trials[2].Result.System.Mean(result.Wait) != 1 || trials[3].Result.System.Mean(result.Wait) != 2 {
		t.Errorf("got %+v", trials)
	}
	sluice(t, "sweep", path, "--vary", "desk.capacity=0").want(t, statusInvalid, "no combination could run")
	sluice(t, "sweep", path, "--vary", "desk.capacity=1,2", "--vary", "desk.Capacity=3").want(t, statusInvalid, "varied twice")
	sluice(t, "sweep", path).want(t, statusInvalid, "say what to vary")
	sluice(t, "sweep", path, "--vary", "desk.capacty=1..2").want(t, statusInvalid, `did you mean "capacity"?`)
	sluice(t, "sweep", path, "--vary", "desk.capacity=1..999", "--vary", "desk.time=1..999").want(t, statusInvalid, "the limits are")
}

func TestOptimize(t *testing.T) {
	command := []string{"optimize", fileWith(t, "desk.json", desk), "--set", "desk.cost=1", "--set", "line.target=0.5", "--minimize", "system.cost"}
	search := func(values, required string) outcome {
		return sluice(t, append(command, "--vary", "desk.capacity="+values, "--require", required, "--json", "-")...)
	}
	for _, required := range []string{"nodes.line.wait <= 30s", "nodes.line.within_target>=90%"} {
		if best := decoded[result.Search](t, search("1..4", required)).Best; string(best.Set["desk.capacity"]) != "2" || best.Result == nil {
			t.Errorf("%s gave %+v", required, best)
		}
	}
	search("1", "nodes.line.wait<=0.5").want(t, statusOK, `"best": null`, "cannot be met")
	search("1..4", "nodes.line.within_target>=90").want(t, statusInvalid, "write 0.9 or 90%")
	search("1..4", "nodes.line.wait").want(t, statusInvalid, "FIGURE<=N")
}

func TestAWarningGivesTheSettingsNameInAFile(t *testing.T) {
	sluice(t, "run", randomDesk(t), "--set", "desk.clears=true").want(t, statusOK, `"Stay to clear the line" (in a file, clears)`)
}

func TestRunWithPrecisionWarmupAndTheory(t *testing.T) {
	path := randomDesk(t)
	r := decoded[result.Result](t, sluice(t, "run", path, "--precision", "system.wait=10%", "--json", "-"))
	if wait := r.System.Get(result.Wait); r.Replications <= 10 || wait.HalfWidth > wait.Mean/10 {
		t.Errorf("%d replications gave %v ± %v", r.Replications, wait.Mean, wait.HalfWidth)
	}
	sluice(t, "run", path, "--precision", "system.wait=1s", "--max-replications", "11").want(t, statusOK, "not reached in 11")
	book := beside(path, "results.xlsx")
	sluice(t, "run", path, "--theory", "--suggest-warmup", "--results", book).want(t, statusOK, "M/M/1", "steady")
	if b, err := table.Open(book); err != nil || !slices.Contains(b.Sheets, "Warm-up") || !slices.Contains(b.Sheets, "Theory") {
		t.Errorf("got %+v, %v", b, err)
	}
}

func TestPaddedNumbersAreDecimal(t *testing.T) {
	r := decoded[result.Result](t, sluice(t, "run", randomDesk(t), "--seed", "010", "--replications", "08", "--json", "-"))
	if r.Seed != 10 || r.Replications != 8 {
		t.Errorf("got seed %d and %d replications", r.Seed, r.Replications)
	}
}

func TestMergeGivesTheBytesOfOneRun(t *testing.T) {
	path := randomDesk(t)
	outputs := func(stem string) []string {
		return []string{"--json", beside(path, stem+".json"), "--html", beside(path, stem+".html"), "--results", beside(path, stem+".csv")}
	}
	parts := []string{beside(path, "1.part"), beside(path, "2.part"), beside(path, "3.part")}
	for _, command := range [][]string{{"run", path}, {"compare", path}, {"sweep", path, "--vary", "desk.capacity=0..3"}} {
		whole := sluice(t, slices.Concat(command, outputs("whole"))...).want(t, statusOK)
		for i, part := range parts {
			sluice(t, slices.Concat(command, []string{"--shard", fmt.Sprintf("%d/3", i+1), "--out", part})...).want(t, statusOK)
		}
		if merged := sluice(t, slices.Concat([]string{"merge"}, parts, outputs("merged"))...).want(t, statusOK); merged.stdout != whole.stdout {
			t.Errorf("%s: merge printed\n%s", command[0], merged.stdout)
		}
		for _, extension := range []string{".json", ".html", ".csv"} {
			if contentOf(t, beside(path, "whole"+extension)) != contentOf(t, beside(path, "merged"+extension)) {
				t.Errorf("%s: the %s files differ", command[0], extension)
			}
		}
	}
	sluice(t, "merge", parts[0], parts[2]).want(t, statusFailed, "shard 2 of 3 is missing")
	sluice(t, "run", path, "--shard", "4/3", "--out", parts[0]).want(t, statusInvalid, "no shard 4 of 3")
	sluice(t, "run", path, "--shard", "1/3").want(t, statusInvalid, "out")
}
