package cli

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"sluice/engine/result"
)

// runJSON runs the desk and reads the result from standard output.
func runJSON(t *testing.T, flags ...string) (r result.Result) {
	t.Helper()
	got := sluice(t, append([]string{"run", fileWith(t, "desk.json", desk), "--json", "-"}, flags...)...).want(t, 0)
	if err := json.Unmarshal([]byte(got.stdout), &r); err != nil {
		t.Fatalf("%v in %s", err, got.stdout)
	}
	return r
}

func TestRunPrintsATable(t *testing.T) {
	labelled := strings.Replace(desk, "Front desk", `Front\u001bdesk`, 1)
	sluice(t, "run", fileWith(t, "desk.json", labelled)).want(t, 0, "bottleneck", "\n  Front desk  ")
}

func TestOverrides(t *testing.T) {
	for flags, wait := range map[string]float64{
		"":                      1,
		"--set desk.capacity=3": 0,
		"--set desk.time=3":     2,
		"--set in.times=[0,0,0,0] --set desk.time=1": 1.5,
		"--length 3":                    0.5,
		"--warmup 60s --length 1h":      1.5,
		"--length 3 --set run.length=9": 0.5,
	} {
		if got := runJSON(t, strings.Fields(flags)...).Nodes["line"].Mean(result.Wait); got != wait {
			t.Errorf("with %q the wait is %v, want %v", flags, got, wait)
		}
	}
	if r := runJSON(t, "--seed", "0", "--replications", "3", "--workers", "2"); r.Seed != 0 || r.Replications != 3 {
		t.Errorf("got seed %d and %d replications", r.Seed, r.Replications)
	}
}

func TestWrongOverrides(t *testing.T) {
	path := fileWith(t, "desk.json", desk)
	for flags, words := range map[string]string{
		"--set desk.capacity":     "ID.FIELD=VALUE",
		"--set dsk.capacity=2":    "dsk",
		"--set desk.capacity=2.5": "whole",
		"--set desk.capacity=0":   "capacity",
		"--replications 0":        "replications",
		"--length soon":           "--length",
	} {
		sluice(t, append([]string{"run", path, "--json", beside(path, "r.json")}, strings.Fields(flags)...)...).want(t, 2, words)
	}
	wantAlone(t, path)
}

func TestEveryOutput(t *testing.T) {
	path := fileWith(t, "desk.json", desk)
	args := []string{"run", path}
	wanted := map[string]string{
		"json":    `"model": "Desk"`,
		"html":    "Front desk",
		"results": "Front desk",
		"visits":  "\n1,3,entity,desk,4,4,6,6",
		"trace":   "\n1,2,1,desk,pending,active\n",
	}
	for flag := range wanted {
		args = append(args, "--"+flag, beside(path, flag))
	}
	sluice(t, args...).want(t, 0, "Front desk")
	for flag, text := range wanted {
		if got := contentOf(t, beside(path, flag)); !strings.Contains(got, text) {
			t.Errorf("--%s lacks %q:\n%.2000s", flag, text, got)
		}
	}
}

func TestWorkbooksByExtension(t *testing.T) {
	path := fileWith(t, "desk.json", desk)
	for flag, cell := range map[string]string{"--visits": "desk", "--results": "Front desk"} {
		sluice(t, "run", path, flag, beside(path, "out.XLSX")).want(t, 0)
		book, err := excelize.OpenReader(strings.NewReader(contentOf(t, beside(path, "out.XLSX"))))
		if err != nil {
			t.Fatal(err)
		}
		if rows, _ := book.GetRows(book.GetSheetName(0)); !slices.Contains(slices.Concat(rows...), cell) {
			t.Errorf("%s gave %v", flag, rows)
		}
	}
}

func TestWrongOutputs(t *testing.T) {
	path := fileWith(t, "desk.json", desk)
	t.Chdir(beside(path, ""))
	sluice(t, "run", path, "--json", "desk.json").want(t, 2, "would overwrite the input")
	sluice(t, "run", path, "--json", "a", "--html", beside(path, "a")).want(t, 2, "cannot both write")
	sluice(t, "run", path, "--json", "-", "--visits", "-").want(t, 2, "cannot both write")
	sluice(t, "run", path, "--json=").want(t, 2, "needs a file")
	sluice(t, "run", path, "--json", "a", "--visits", "gone/b").want(t, 1, "cannot write gone/b")
	sluice(t, "run", path, "--json", os.DevNull, "--visits", os.DevNull).want(t, 0)
	wantAlone(t, path)
}

func TestDeadlockStillWritesResults(t *testing.T) {
	ring := strings.NewReplacer(
		`{"id": "out", "kind": "exit"}`, `{"id": "out", "kind": "exit"}, {"id": "rework", "kind": "process", "time": 1}`,
		`{"from": "desk", "to": "out"}`, `{"from": "desk", "to": "rework"}, {"from": "rework", "to": "desk"}`,
		`"name": "Desk",`, `"run": {"length": 60},`,
	).Replace(desk)
	path := fileWith(t, "ring.json", ring)
	sluice(t, "run", path, "--json", beside(path, "r.json")).want(t, 3, "deadlock")
	if got := contentOf(t, beside(path, "r.json")); !strings.Contains(got, `"replication": 1`) {
		t.Errorf("the result names no deadlock:\n%s", got)
	}
}
