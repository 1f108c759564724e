package newid

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/fields"
	"sluice/internal/modeltest"
)

// A new field of a study that holds an id fails here until it is carried too.
func TestNoStudyKeepsTheOldID(t *testing.T) {
	m := modeltest.Decode(t, `{"run": {"length": 100, "replications": 3},
		"nodes": [{"id": "in", "kind": "arrivals", "every": {"dist": "exponential", "mean": 2}}, {"id": "door", "kind": "entry"},
			{"id": "line", "kind": "queue"}, {"id": "process_3", "kind": "process", "label": "Desk", "time": 1.5}, {"id": "out", "kind": "exit"}],
		"links": [{"from": "in", "to": "door"}, {"from": "door", "to": "line"}, {"from": "line", "to": "process_3"}, {"from": "process_3", "to": "out"}],
		"scenarios": [{"id": "more", "set": {"process_3.capacity": "+=1"}}]}`)
	factors := []result.Factor{{Path: "process_3.capacity", Values: []json.RawMessage{[]byte("1"), []byte("2")}}}
	c, ctx := Change{fields.Node, "process_3", "desk"}, t.Context()

	comparison, err := study.Compare(ctx, m, study.Options{})
	expectCarried(t, comparison, err, func(s result.Comparison) result.Comparison { return c.Comparison(m, s) })
	sweep, err := study.Sweep(ctx, m, factors, study.Options{})
	expectCarried(t, sweep, err, func(s result.Sweep) result.Sweep { return c.Sweep(m, s) })
	search, err := study.Search(ctx, m, factors, result.Goal{Figure: "nodes.process_3.utilization"}, study.Options{})
	if err == nil {
		search.Notes = nil // They are prose, which the window words afresh from the remarks.
	}
	expectCarried(t, search, err, func(s result.Search) result.Search { return c.Search(m, s) })

	if back := c.Model(c.Model(m)); !reflect.DeepEqual(back, m) {
		t.Errorf("changed twice, the model is %+v", back)
	}
}

func TestValuesMeasuresGroupsAndScoresAreCarriedToo(t *testing.T) {
	const text = `{"run": {"length": 100, "replications": 2}, "types": [{"id": "t0"}, {"id": "other"}],
		"parameters": [{"id": "p0", "value": 1}], "variables": [{"id": "v0"}], "measures": [{"id": "m0", "to": ["out"]}],
		"groups": [{"id": "g0", "nodes": ["line"]}], "scores": [{"id": "s0", "value": "p0 * measures.m0.types.t0.count + groups.g0.left"}],
		"nodes": [{"id": "in", "kind": "arrivals", "every": "2 * p0"}, {"id": "door", "kind": "entry"},
			{"id": "line", "kind": "queue", "set": ["v0 = v0 + 1"]}, {"id": "out", "kind": "exit"}],
		"links": [{"from": "in", "to": "door"}, {"from": "door", "to": "line"}, {"from": "line", "to": "out"}],
		"scenarios": [{"id": "more", "set": {"p0": 2, "v0": "p0 + 1", "m0.target": 1}}]}`
	for id, of := range map[string]fields.Referent{"t0": fields.Type, "p0": fields.Value, "v0": fields.Value, "m0": fields.Measure, "g0": fields.Group, "s0": fields.Score} {
		m, c := modeltest.Decode(t, strings.ReplaceAll(text, id, "process_3")), Change{of, "process_3", "desk"}
		comparison, err := study.Compare(t.Context(), m, study.Options{})
		expectCarried(t, comparison, err, func(s result.Comparison) result.Comparison { return c.Comparison(m, s) })
		expectCarried(t, m, nil, func(m model.Model) model.Model { return *c.Model(&m) })
	}
}

func expectCarried[T any](t *testing.T, outcome *T, err error, carry func(T) T) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	text, err := json.Marshal(carry(*outcome))
	if at := strings.Index(string(text), "process_3"); err != nil || at >= 0 {
		t.Errorf("%T has the old id after %s (%v)", outcome, text[max(0, at-80):max(0, at)], err)
	}
}
