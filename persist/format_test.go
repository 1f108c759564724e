package persist

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"path/filepath"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/persist/internal/store"
)

const twoTypes = `{
	"types": [{"id": "usual"}, {"id": "rare"}, {"id": "absent"}],
	"resources": [{"id": "nurse", "units": 1}],
	"nodes": [
		{"id": "in", "kind": "arrivals", "times": [0], "mix": {"usual": 9, "rare": 1}}, {"id": "door", "kind": "entry"},
		{"id": "line", "kind": "queue", "patience": 3},
		{"id": "desk", "kind": "process", "time": 1, "capacity": {"steps": [{"at": 0, "value": 1}]}}, {"id": "out", "kind": "exit"}
	],
	"links": [
		{"from": "in", "to": "door"}, {"from": "door", "to": "line"}, {"from": "line", "to": "desk"}, {"from": "desk", "to": "out"},
		{"from": "line", "to": "out", "role": "renege"}
	]}`

func changed(t *testing.T, changes ...model.Change) *model.Model {
	t.Helper()
	m, err := model.Decode([]byte(twoTypes))
	must(t, err)
	must(t, m.Apply(changes...))
	return m
}

// savedFormat saves a project, and reads the file's format as any version would.
func savedFormat(t *testing.T, p *Project) (format int, again *Project) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "p.sluice")
	must(t, Save(path, p))
	_, list, _ := bytes.Cut(read(t, path), []byte(`{"key":"contents"}`+"\n"))
	unpacked, err := gzip.NewReader(bytes.NewReader(list))
	must(t, err)
	var contents struct{ Format int }
	must(t, json.NewDecoder(unpacked).Decode(&contents))
	return contents.Format, open(t, path)
}

func TestAProjectHasTheOldestFormatThatHoldsIt(t *testing.T) {
	for change, want := range map[model.Change]int{
		{Path: "line.routing", Value: `"shortest"`}:                            1,
		{Path: "nurse.preempt", Value: "false"}:                                1,
		{Path: "line.patience", Value: `{"by_type": {"usual": 1, "rare": 2}}`}: 1,
		{Path: "line.patience", Value: `{"by_type": {"usual": 1}}`}:            2,
		{Path: "line.routing", Value: `"least_busy"`}:                          2,
		{Path: "out.lost", Value: "true"}:                                      2,
		{Path: "desk.clears", Value: "true"}:                                   2,
		{Path: "nurse.clears", Value: "true"}:                                  2,
		{Path: "desk.capacity.steps.0.value", Value: `"unlimited"`}:            2,
	} {
		m, plain, inScenario := changed(t, change), changed(t), changed(t)
		inScenario.Scenarios = []model.Scenario{{ID: "s", Set: map[string]json.RawMessage{change.Path: json.RawMessage(change.Value)}}}
		_, withVersion := savedFormat(t, &Project{Model: m})
		withVersion.Model = plain
		for where, p := range map[string]*Project{
			"the model":  {Model: m},
			"a scenario": {Model: inScenario},
			"a version":  withVersion,
			"a result":   {Model: plain, Result: &result.Result{}, ResultModel: m},
			"a study":    {Model: plain, Studies: Studies{Sweep: Study[result.Sweep]{Model: m, Outcome: &result.Sweep{}}}},
		} {
			if got, _ := savedFormat(t, p); got != want || got > store.Format {
				t.Errorf("with %v in %s the format is %d, want %d", change, where, got, want)
			}
		}
	}
}

func TestAScenarioThatOnlyANewerProgramCanReadRaisesTheFormat(t *testing.T) {
	for change, want := range map[model.Change]int{
		{Path: "nurse.units", Value: `"+=1"`}:   2,
		{Path: "nurse.label", Value: `"+=1"`}:   1,
		{Path: "nurse.clears", Value: "false"}:  2,
		{Path: "nurse.preempt", Value: "false"}: 1,
		{Path: "run.exits", Value: "null"}:      2,
	} {
		m := changed(t)
		m.Scenarios = []model.Scenario{{ID: "s", Set: map[string]json.RawMessage{change.Path: json.RawMessage(change.Value)}}}
		if got, _ := savedFormat(t, &Project{Model: m}); got != want {
			t.Errorf("with %v the format is %d, want %d", change, got, want)
		}
	}
}

func TestAProjectReturnsToTheFirstFormat(t *testing.T) {
	_, p := savedFormat(t, &Project{Model: changed(t, model.Change{Path: "out.lost", Value: "true"})})
	must(t, p.Model.Set("out.lost", "false"))
	p.Versions = nil
	if got, _ := savedFormat(t, p); got != 1 {
		t.Errorf("the format is %d", got)
	}
}
