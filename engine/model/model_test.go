package model_test

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"sluice/engine/model"
	"sluice/internal/modeltest"
)

const bankJSON = `{
  "name": "Bank",
  "run": {"warmup": 60, "length": 480},
  "types": [{"id": "red"}, {"id": "Blue"}],
  "resources": [{"id": "staff", "units": {"steps": [{"at": 0, "value": 3}, {"at": 240, "value": 2}], "repeat": 480}}],
  "nodes": [
    {"id": "in", "kind": "arrivals", "every": {"dist": "exponential", "mean": 3}, "mix": "red"},
    {"id": "door", "kind": "entry"},
    {"id": "line", "kind": "queue", "label": "Waiting room"},
    {"id": "desk", "kind": "process", "capacity": 3, "needs": [{"resource": "staff"}],
     "time": {"dist": "triangular", "min": 2, "mode": 4, "max": 9}},
    {"id": "out", "kind": "exit"}
  ],
  "links": [
    {"from": "in", "to": "door"}, {"from": "door", "to": "line"},
    {"from": "line", "to": "desk"}, {"from": "desk", "to": "out"}
  ]
}`

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// bank is a sound model, after some changes written as "path=value".
func bank(changes ...string) *model.Model {
	m := must(model.Decode([]byte(bankJSON)))
	for _, change := range changes {
		path, value, _ := strings.Cut(change, "=")
		must(0, m.Set(path, value))
	}
	return m
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one with %q", err, want)
	}
}

func TestGeneratedModelsAreValidAndRoundTrip(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		m := modeltest.Model().Draw(t, "model")
		if err := m.Check().Err(); err != nil {
			t.Fatal(err)
		}
		text := must(m.Encode())
		if back := must(model.Decode(text)); !reflect.DeepEqual(back, m) || !reflect.DeepEqual(m.Clone(), m) {
			t.Fatalf("%s\ncame back as\n%s", text, must(back.Encode()))
		}
	})
}

func TestUnfinishedWorkRoundTrips(t *testing.T) {
	m := model.New()
	m.Run.Replications = 0
	m.Resources = []model.Resource{{ID: "", Units: model.Capacity{Schedule: &model.Schedule{}}}}
	m.Nodes = []model.Node{
		{ID: "a b", Kind: model.Exit, Times: []float64{}, Mix: model.Mix{}, Counts: &model.Counts{}, Capacity: &model.Capacity{Count: -1}},
		{ID: "a b", Kind: model.Process, Needs: []model.Need{{}}, Time: &model.Time{ByType: map[string]model.Time{}}},
		{Kind: model.Bag, Wakes: &model.Wakes{}, Time: &model.Time{Dist: model.Empirical, Values: []float64{}}},
	}
	m.Links = []model.Link{{To: "gone", Only: []string{}, Weight: &model.Weight{ByType: map[string]float64{}}}}
	m.Scenarios = []model.Scenario{{ID: "s", Set: map[string]json.RawMessage{"gone.time": json.RawMessage("null")}}}
	if back := must(model.Decode(must(m.Encode()))); !reflect.DeepEqual(back, m) {
		t.Errorf("got %+v, want %+v", back, m)
	}
	if m.Check().Err() == nil {
		t.Error("it passed the check")
	}
}

func TestBehaviourIgnoresOnlyLooks(t *testing.T) {
	base := bank().Behaviour()
	if bank("line.label=Hall", "line.x=4", "red.color=#fff", "red.label=R", "staff.label=S").Behaviour() != base {
		t.Error("looks changed the digest")
	}
	for _, change := range []string{"desk.time.max=10", "run.seed=2", "red.priority=1", "staff.cost=1", "line.to.desk.weight=2"} {
		if bank(change).Behaviour() == base {
			t.Errorf("%s left the digest as it was", change)
		}
	}
}

func TestConvertUnit(t *testing.T) {
	m := bank("desk.cost=0.5", "in.group=2", "line.target=90")
	m.Scenarios = []model.Scenario{{ID: "s", Set: map[string]json.RawMessage{
		"desk.time.max": json.RawMessage("30"), "desk.capacity": json.RawMessage("4"), "gone.time": json.RawMessage("6"),
	}}}
	m.ConvertUnit(model.Hour)
	for path, want := range map[string]string{
		"run.length": "8", "in.every.mean": "0.05", "in.group": "2", "desk.cost": "30", "line.target": "1.5",
		"staff.units": `{"steps":[{"at":0,"value":3},{"at":4,"value":2}],"repeat":8}`,
	} {
		if got := must(m.Get(path)); string(got) != want {
			t.Errorf("%s is %s, want %s", path, got, want)
		}
	}
	if got := string(must(json.Marshal(m.Scenarios[0].Set))); got != `{"desk.capacity":4,"desk.time.max":0.5,"gone.time":6}` {
		t.Errorf("the scenario became %s", got)
	}
}

func TestConvertUnitAndBack(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		m := modeltest.Model().Draw(t, "model")
		converted := m.Clone()
		converted.ConvertUnit(rapid.SampledFrom(model.TimeUnits).Draw(t, "unit").Value)
		if err := converted.Check().Err(); err != nil {
			t.Fatal(err)
		}
		if converted.ConvertUnit(m.TimeUnit); !reflect.DeepEqual(converted, m) {
			t.Fatalf("%s\ncame back as\n%s", must(m.Encode()), must(converted.Encode()))
		}
	})
}

func TestFreeID(t *testing.T) {
	for label, want := range map[string]string{
		"X-ray room!": "x_ray_room", "Desk": "desk_2", "staff": "staff_2", "Run": "run_2", "?": "node", "受付": "受付",
	} {
		if got := bank().FreeID(label); got != want || !model.ValidID(got) {
			t.Errorf("%q gave %q, want %q", label, got, want)
		}
	}
}

func TestStartClock(t *testing.T) {
	for start, hours := range map[string]float64{"": 0, "06:30": 6.5, "6:30 PM": 18.5, "Mon 06:00": 6, "sunday 1:00": 145, "TUE": 24} {
		seconds, weekday := model.Run{Start: start}.StartClock()
		if seconds != hours*3600 || weekday != (start > "A") {
			t.Errorf("%q gave %v, %v", start, seconds, weekday)
		}
	}
}

func TestEncodeRefusesNaN(t *testing.T) {
	m := bank()
	m.Run.Warmup = math.NaN()
	_, err := m.Encode()
	wantError(t, err, "NaN")
}

func TestManualIsInStep(t *testing.T) {
	manual := string(must(os.ReadFile("../../docs/model.md")))
	want := []string{
		fmt.Sprintf("| %d MB |", model.MaxFileSize>>20), fmt.Sprintf("| %d |", model.MaxNesting), fmt.Sprintf("| %d |", model.MaxTypes),
	}
	for _, limit := range []int{model.MaxNodes, model.MaxLinks, model.MaxResources, model.MaxScenarios} {
		want = append(want, fmt.Sprintf("| %d,000 |", limit/1000))
	}
	for _, f := range model.NodeFields {
		kinds := strings.ReplaceAll(strings.Trim(fmt.Sprint(f.Kinds), "[]"), " ", ", ")
		if len(f.Kinds) == len(model.Kinds) {
			kinds = "any"
		}
		want = append(want, fmt.Sprintf("| `%s` | %s |", f.Name, kinds))
	}
	for _, f := range model.Families[1:] {
		var params []string
		for _, p := range f.Params {
			params = append(params, "`"+p.Name+"`")
		}
		want = append(want, fmt.Sprintf("| `%s` | %s |", f.Dist, strings.Join(params, ", ")))
	}
	for _, row := range want {
		if !strings.Contains(manual, row) {
			t.Errorf("docs/model.md lacks %s", row)
		}
	}
	_, example, _ := strings.Cut(manual, "```json")
	example, _, _ = strings.Cut(example, "```")
	if problems := must(model.Decode([]byte(example))).Check(); problems != nil {
		t.Errorf("the manual's example: %v", problems)
	}
}
