package model_test

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"sluice/engine/model"
	"sluice/internal/modeltest"
)

func TestSetThenGet(t *testing.T) {
	for _, c := range []struct{ changes, path, want string }{
		{"desk.Capacity=4", "desk.capacity", "4"},
		{"desk.capacity=Unlimited", "desk.capacity", `"unlimited"`},
		{"desk.capacity=null", "desk.capacity", "1"},
		{"desk.time.MAX=12", "desk.time", `{"dist":"triangular","min":2,"mode":4,"max":12}`},
		{"desk.time.dist=pert", "desk.time.dist", `"pert"`},
		{"desk.time=.5", "desk.time", "0.5"},
		{`desk.time={"by_type":{"red":1}} desk.time.by_type.Blue=2`, "desk.time.by_type", `{"Blue":2,"red":1}`},
		{"staff.units.steps.1.value=5", "staff.units.steps.1", `{"at":240,"value":5}`},
		{"staff.units.repeat=null", "staff.units", `{"steps":[{"at":0,"value":3},{"at":240,"value":2}]}`},
		{"in.times=[1,2] in.times.1=7", "in.times", "[1,7]"},
		{"in.mix.Blue=3", "in.mix", `{"Blue":3,"red":1}`},
		{"line.to.desk.weight=40", "line.to.desk.weight", "40"},
		{"line.wakes.bag=b", "line.wakes", `{"bag":"b"}`},
		{"line.label=101", "line.label", `"101"`},
		{"line.discipline=LIFO", "line.discipline", `"lifo"`},
		{"run.drain=TRUE", "run.drain", "true"},
		{"run.length=6e2", "run.length", "600"},
		{"run.start=06:00", "run.start", `"06:00"`},
		{"", "line.patience", "null"},
	} {
		if got, err := bank(strings.Fields(c.changes)...).Get(c.path); string(got) != c.want {
			t.Errorf("after %s, %s is %s, %v; want %s", c.changes, c.path, got, err, c.want)
		}
	}
}

func TestSetRefusesAndChangesNothing(t *testing.T) {
	for change, want := range map[string]string{
		"desk=3":                      "write ID.FIELD",
		"dsek.capacity=3":             `did you mean "desk"?`,
		"desk.capasity=3":             `did you mean "capacity"?`,
		"desk.capacity=2.5":           `Process "desk": capacity must be a whole number`,
		"desk.capacity.steps=3":       "capacity is 3, so it has no",
		"desk.time.mean=3":            "not a parameter of the triangular distribution",
		"desk.time={":                 "malformed JSON",
		"desk.time=NaN":               `nothing is called "NaN"`,
		"desk.patience=3":             "only for Queue nodes",
		"desk.id=till":                "cannot be changed",
		"staff.units.steps.2.value=1": "a list of 2, numbered from 0",
		"line.to.out.weight=1":        `no link from "line" to "out"`,
		"line.to.desk=1":              "FROM.to.TO.FIELD",
		"run.seed=null":               "cannot be removed",
	} {
		m := bank()
		path, value, _ := strings.Cut(change, "=")
		wantError(t, m.Set(path, value), want)
		if !reflect.DeepEqual(m, bank()) {
			t.Errorf("%s changed the model", change)
		}
	}
}

func TestChangesToOneFieldAreMadeTogether(t *testing.T) {
	m := must(bank().With(model.Scenario{Set: map[string]json.RawMessage{
		"desk.time.dist": []byte(`"lognormal"`), "desk.time.mean": []byte("5"), "desk.time.sd": []byte("2"),
		"desk.breakdowns.up": []byte("90"), "desk.breakdowns.repair": []byte("10"),
	}}))
	if want := bank(`desk.time={"dist":"lognormal","mean":5,"sd":2}`, `desk.breakdowns={"up":90,"repair":10}`); !reflect.DeepEqual(m, want) {
		t.Errorf("got %+v", m.Node("desk"))
	}
	m = bank()
	wantError(t, m.Apply(model.Change{Path: "desk.time.dist", Value: "gamma"}, model.Change{Path: "desk.time.mean", Value: "5"}), `has no "sd"`)
	if !reflect.DeepEqual(m, bank()) {
		t.Errorf("half a change was made: %+v", m.Node("desk").Time)
	}
}

func TestSettingWhatWasGotChangesNothing(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		m := modeltest.Model().Draw(t, "model")
		changed, n := m.Clone(), rapid.SampledFrom(m.Nodes).Draw(t, "node")
		for _, f := range model.NodeFields {
			if path := n.ID + "." + f.Name; n.Kind.Has(f.Name) && (f.Name != "capacity" || n.Capacity != nil) {
				must(0, changed.Set(path, string(must(m.Get(path)))))
			}
		}
		if !reflect.DeepEqual(changed, m) {
			t.Fatalf("got %+v, want %+v", changed.Node(n.ID), n)
		}
	})
}

func TestScenarioLeavesTheModelAlone(t *testing.T) {
	m := bank()
	m.Scenarios = []model.Scenario{{ID: "s", Set: map[string]json.RawMessage{"desk.time.max": json.RawMessage("12")}}}
	before := m.Clone()
	if changed := must(m.With(m.Scenarios[0])); !reflect.DeepEqual(changed, bank("desk.time.max=12")) {
		t.Errorf("got %+v", changed)
	}
	if m.Check() != nil || !reflect.DeepEqual(m, before) {
		t.Errorf("the model became %+v", m)
	}
}

func FuzzSet(f *testing.F) {
	f.Add("desk.time.max", "12")
	f.Add("staff.units.steps.1", `{"at": 1, "value": 2}`)
	f.Add("line.to.desk.weight.red", "null")
	f.Add("desk.needs.0.units", "2")
	f.Add("press.breakdowns.1.repair", "*=0.5")
	f.Add("press.changeover.table.red.blue", "uniform(1, price)")
	f.Add("kiln.collect", `{"rule": "batch", "size": "demand / 4"}`)
	f.Add("gloves.stock.lead.mean", "+=1")
	f.Add("demand", "7")
	everything := must(model.Decode(must(os.ReadFile("../../persist/testdata/format2.json"))))
	f.Fuzz(func(t *testing.T, path, value string) {
		before := bank()
		if _, err := everything.Get(path); err == nil {
			before = everything
		}
		m := before.Clone()
		if m.Set(path, value) != nil {
			if !reflect.DeepEqual(m, before) {
				t.Fatal("a refused change was made")
			}
			return
		}
		if back := must(model.Decode(must(m.Encode()))); len(back.Check()) != len(m.Check()) {
			t.Fatal("the changed model did not come back the same")
		}
	})
}
