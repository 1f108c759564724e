package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"sluice/engine/result"
	"sluice/internal/table"
)

// longLine is a line of so many desks, which one customer passes.
func longLine(t *testing.T, desks int) string {
	var nodes, links strings.Builder
	for i := range desks {
		fmt.Fprintf(&nodes, `{"id": "p%d", "kind": "process", "time": 1},`, i)
		fmt.Fprintf(&links, `{"from": "p%d", "to": "p%d"},`, i, i+1)
	}
	return fileWith(t, "line.json", fmt.Sprintf(`{
		"nodes": [{"id": "in", "kind": "arrivals", "times": [0]}, {"id": "door", "kind": "entry"}, {"id": "line", "kind": "queue"},
			%s {"id": "p%d", "kind": "exit"}],
		"links": [%s {"from": "in", "to": "door"}, {"from": "door", "to": "line"}, {"from": "line", "to": "p0"}]}`, &nodes, desks, &links))
}

func TestASweepWiderThanASheet(t *testing.T) {
	path := longLine(t, 600)
	sluice(t, "sweep", path, "--vary", "p0.time=1,2", "--results", beside(path, "x.xlsx"), "--json", beside(path, "y")).want(t, statusOK)
	if b, err := table.Open(beside(path, "x.xlsx")); err != nil || !slices.Equal(b.Sheets, []string{"Sweep", "Sweep 2", "Figures", "Sweep as shown", "Sweep as shown 2"}) {
		t.Errorf("got %+v, %v", b, err)
	}
	if !json.Valid([]byte(contentOf(t, beside(path, "y")))) {
		t.Error("the JSON is not whole")
	}
}

func TestJSONHasTheBytesOfTheStandardLibrary(t *testing.T) {
	value := result.Comparison{Scenarios: []result.Trial{{ID: "<é\u2028>"}, {
		Set:    map[string]json.RawMessage{"b": []byte(`{"x":[1.50, "<\u00e9", {}],"a":[]}`), "a": nil},
		Result: &result.Result{Seed: 1 << 63, Warnings: []string{}, System: result.Figures{"w": {Mean: 1e-9, HalfWidth: result.Null(), Values: []result.Number{1e21}}}},
	}}}
	var got strings.Builder
	want, _ := json.MarshalIndent(value, "", "  ")
	if err := asJSON(value)(&got); err != nil || got.String() != string(want)+"\n" {
		t.Errorf("got %s (%v), want %s", &got, err, want)
	}
}

func TestMergeExpandsWildcards(t *testing.T) {
	path := fileWith(t, "desk.json", desk)
	if err := os.Mkdir(beside(path, "[new]"), 0o755); err != nil {
		t.Fatal(err)
	}
	for _, shard := range []string{"1", "2"} {
		sluice(t, "run", path, "--shard", shard+"/2", "--out", beside(path, "[new]/"+shard+".part")).want(t, statusOK)
	}
	sluice(t, "merge", beside(path, "[new]/*.part")).want(t, statusOK, "Front desk")
	sluice(t, "merge", beside(path, "*.part")).want(t, statusFailed, "cannot read", "*.part")
}

func TestALargeModelPrintsItsWorstRows(t *testing.T) {
	plant := []string{"run", "../../assets/examples/bicycle-plant.json", "--replications", "1"}
	lines := func(want string, flags ...string) int {
		return strings.Count(sluice(t, append(plant, flags...)...).want(t, 0, want).stdout, "\n")
	}
	if worst, all, booth := lines("Waits: the worst 12 of"), lines("Deburr 3", "--all"), lines("Lacquer 1", "--group=booth_1"); all < 4*worst || booth >= worst {
		t.Errorf("it prints %d lines; %d with --all, and %d for one booth", worst, all, booth)
	}
	sluice(t, append(plant, "--group", "booth")...).want(t, 2, `did you mean "booth_1"`)
}
