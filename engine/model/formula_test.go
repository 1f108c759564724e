package model_test

import (
	"bytes"
	"math"
	"reflect"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/internal/fields"
)

const shop = `{
  "run": {"length": "100 * pace", "exits": "desks * 50"},
  "types": [{"id": "a", "priority": "desks", "route": [{"to": "line", "time": "pace + items"}]}, {"id": "b"}],
  "parameters": [{"id": "pace", "value": 3}, {"id": "desks", "value": 2}],
  "variables": [{"id": "cash", "value": "-pace"}, {"id": "open", "value": {"steps": [{"at": 0, "value": "desks"}, {"at": "pace", "value": 0}]}}],
  "attributes": [{"id": "items", "value": {"dist": "uniform", "min": -1, "max": "desks"}}, {"id": "due", "value": "now + 48"}],
  "resources": [{"id": "fuel", "units": "pace / 2", "stock": {"reorder_at": "desks", "up_to": 9, "lead": "exponential(pace)"}}],
  "nodes": [
    {"id": "come", "kind": "arrivals", "times": [0, "pace"], "mix": {"a": "desks / 2"}, "with": {"items": [1, "desks"]}},
    {"id": "door", "kind": "entry", "routing": "route", "set": ["cash = cash + items"], "adds": {"fuel": 0.5}},
    {"id": "line", "kind": "queue", "order_by": "due - now", "target": "pace - 3"},
    {"id": "desk", "kind": "process", "capacity": "desks", "time": "step", "cost": "pace",
     "needs": [{"resource": "fuel", "units": 0.5}], "breakdowns": {"up": "10 * pace", "repair": {"dist": "exponential", "mean": "pace"}}},
    {"id": "out", "kind": "exit"}
  ],
  "links": [
    {"from": "come", "to": "door"}, {"from": "door", "to": "line"}, {"from": "line", "to": "desk", "while": "open and count(desk) < desks"},
    {"from": "desk", "to": "out", "weight": {"a": "items + 2", "b": "pace"}}
  ],
  "measures": [{"id": "late", "to": ["out"], "value": "now - due", "target": "pace"}, {"id": "lead", "to": ["out"], "target": "pace"}],
  "groups": [{"id": "front", "nodes": ["line", "desk"]}],
  "scores": [{"id": "gain", "value": "pace * system.throughput - nodes.line.wait"}]
}`

func openShop(t *testing.T) *model.Model {
	t.Helper()
	m, err := model.Decode([]byte(shop))
	if err == nil {
		err = m.Check().Err()
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func wantAt(t *testing.T, m *model.Model, values map[string]string) {
	t.Helper()
	for path, want := range values {
		if got, err := m.Get(path); err != nil || string(got) != want {
			t.Errorf("%s is %s (%v), want %s", path, got, err, want)
		}
	}
}

func TestFormulasAreSavedAsTheyWereWritten(t *testing.T) {
	m := openShop(t)
	text, _ := m.Encode()
	again, err := model.Decode(text)
	if err != nil || !reflect.DeepEqual(m, again) {
		t.Fatalf("%v\n%s", err, text)
	}
	for _, part := range []string{`"capacity": "desks"`, `"units": 0.5`, `[0, "pace"]`, `"target": "pace - 3"`, `{"a": "desks / 2"}`, `"mean": "pace"`} {
		if !bytes.Contains(text, []byte(part)) {
			t.Errorf("%s is not in\n%s", part, text)
		}
	}
	if m.ProjectFormat() != 2 {
		t.Error("an older program would call the project damaged")
	}
}

func TestNumbersFollowTheirParameters(t *testing.T) {
	m := openShop(t)
	desk, before := m.Node("desk"), m.Clone()
	if err := m.Apply(model.Change{Path: "desks", Value: "+=2"}, model.Change{Path: "pace.value", Value: "5"}); err != nil {
		t.Fatal(err)
	}
	got := []float64{desk.Places().Most(), desk.Breakdowns.Up.Average(), *m.Run.Length, m.Resources[0].Units.Most(), m.Nodes[0].Times[1],
		m.Nodes[0].With.Values["items"][1], m.Variables[0].Value.Start, m.Links[3].WeightFor("b"), before.Node("desk").Places().Most()}
	if want := []float64{4, 50, 500, 2.5, 5, 4, -5, 5, 2}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if !math.IsNaN(desk.Time.Average()) || fields.LiveAt(m.Links[3].Weight, "by_type.a") != "items + 2" || fields.LiveAt(m.Links[3].Weight, "by_type.b") != "" {
		t.Error("a live formula was taken for a number, or a fixed one for live")
	}
	m.Parameters[1].Value = 7
	if got := m.Recalculated().Node("desk").Capacity.Count; got != 7 || desk.Capacity.Count != 4 {
		t.Errorf("the copy has %d desks, and the model %d", got, desk.Capacity.Count)
	}
}

func TestWritingANumberEndsItsFormula(t *testing.T) {
	m := openShop(t)
	m.Node("desk").Capacity.Count = 9
	_ = m.Set("line.target", "4")
	_ = m.Set("desks", "4")
	wantAt(t, m, map[string]string{"desk.capacity": "9", "line.target": "4", "desk.cost": `"pace"`})
}

func TestChangesKeepFormulas(t *testing.T) {
	m := openShop(t)
	for path, value := range map[string]string{
		"desk.capacity": "+=1", "desk.time": "*=0.9", "desk.breakdowns.repair": "*=2", "fuel.units": "*=1.5", "desk.needs.0.units": "items / 2",
		"run.length": "desks * 7", "open.steps.0.value": "", "late.target": "-=5",
	} {
		if err := m.Set(path, value); (err != nil) != (value == "") {
			t.Errorf("%s: %v", path, err)
		}
	}
	wantAt(t, m, map[string]string{
		"desk.capacity": `"desks + 1"`, "desk.time": `"step() * 0.9"`, "desk.breakdowns.repair.mean": `"pace * 2"`, "fuel.units": `"pace / 2 * 1.5"`,
		"desk.needs.0.units": `"items / 2"`, "late.target": `"pace - 5"`, "pace": "3",
	})
	if err := m.Set("desk.capacity", "dsks"); err == nil || !strings.Contains(err.Error(), `did you mean "desks"?`) || *m.Run.Length != 14 {
		t.Errorf("got %v and a length of %v", err, *m.Run.Length)
	}
}

func TestFormulasKeepTheirMeaningInAnotherUnit(t *testing.T) {
	m := openShop(t)
	m.ConvertUnit(model.Hour)
	wantAt(t, m, map[string]string{
		"run.length": `"100 * pace / 60"`, "desk.cost": `"pace * 60"`, "desk.time": `"step"`, "a.route.0.time": `"(pace + items) / 60"`,
		"due": `"(now * 60) + 48"`, "late.target": `"pace"`, "lead.target": `"pace / 60"`, "desk.capacity": `"desks"`,
	})
	if got := m.Scores[0].Value; got != "pace * (system.throughput / 60) - (nodes.line.wait * 60)" || *m.Run.Length != 5 {
		t.Errorf("the score is %s, and the length %v", got, *m.Run.Length)
	}
	if m.ConvertUnit(model.Minute); !reflect.DeepEqual(m, openShop(t)) {
		text, _ := m.Encode()
		t.Errorf("converting back gave\n%s", text)
	}
}

func TestRenamingReachesIntoFormulas(t *testing.T) {
	m := openShop(t)
	to := map[string]string{"desk": "x-ray", "line": "room", "items": "lines", "a": "size"}
	fields.Rename(m, func(id string) string {
		if renamed, has := to[id]; has {
			return renamed
		}
		return id
	}, fields.Node, fields.Value, fields.Type)
	text, _ := m.Encode()
	for _, part := range []string{"count([x-ray]) < desks", "nodes.room.wait", "cash = cash + lines", `{"lines": [1, "desks"]}`, `"size": "lines + 2"`} {
		if !bytes.Contains(text, []byte(part)) {
			t.Errorf("%s is not in\n%s", part, text)
		}
	}
}

func TestFaultsInValuesAreNamed(t *testing.T) {
	for _, c := range [][3]string{
		{`"capacity": "desks"`, `"capacity": "pace / 2"`, `Process "desk": capacity: "pace / 2" gives 1.5, which is not a whole number`},
		{`"capacity": "desks"`, `"capacity": "unlimted"`, `for no limit write "unlimited"`},
		{`"capacity": "desks"`, `"capacity": "items"`, "from parameters alone"},
		{`"cost": "pace"`, `"cost": "1 / (desks - 2)"`, "no finite number"},
		{`"100 * pace"`, `"100 * pcae"`, `Run settings: length: at character 7 of "100 * pcae", nothing is called "pcae"; did you mean "pace"?`},
		{`"10 * pace"`, `"items"`, "no entity"},
		{`"now + 48"`, `"due + 1"`, `Attribute "due": value: at character 1 of "due + 1", "due" has no value yet`},
		{"cash = cash", "open = cash", "follows a schedule"},
		{"cash = cash", "pace = cash", "is a parameter"},
		{`"open and count`, `"hour and count`, `Link from "line" to "desk": while: at character 1`},
		{`"id": "cash"`, `"id": "cash", "label": "Till"}, {"id": "hour"`, "means something else in formulas"},
		{`"id": "cash"`, `"id": "cash"}, {"id": "line"`, "used more than once"},
		{"nodes.line.wait", "nodes.lines.wait", `did you mean "line"?`},
		{`"pace * system.throughput - nodes.line.wait"`, `""`, `Score "gain": has no formula`},
		{`"time": "step"`, `"time": ""`, "must be a number, a formula"},
		{"nodes.line.wait", "scores.gain", "not among the scores before"},
		{`[1, "desks"]`, `[1]`, "with.items has 1 values for 2 times"},
		{`"up_to": 9`, `"up_to": 1`, "only up to 1"},
		{`"up_to": 9`, `"review": 9`, "how much to order"},
		{`"to": "line", "time": "pace + items"`, `"to": "desk", "time": 1`, `step 1 of the route of "a" is "desk", but no link leads there`},
		{`["line", "desk"]`, `["line", "front"]`, "inside itself"},
		{`"order_by"`, `"discipline": "lifo", "order_by"`, "both a discipline and order_by"},
		{`"to": "line"}`, `"to": "line", "while": "open"}`, "nobody can wait in an Entry"},
	} {
		m, err := model.Decode([]byte(strings.Replace(shop, c[0], c[1], 1)))
		if err == nil {
			err = m.Check().Err()
		}
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %q", c[1], err, c[2])
		}
	}
}
