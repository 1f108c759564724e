package notation

import (
	"encoding/json"
	"strings"
	"testing"

	"sluice/engine/model"
)

func shop(t *testing.T) *Writer {
	m, err := model.Decode([]byte(`{
		"run": {"length": 480, "warmup": "pace - 2"},
		"parameters": [{"id": "pace", "label": "Pace", "value": 2}],
		"variables": [{"id": "done", "value": "pace + 1"}],
		"attributes": [{"id": "due", "label": "Due date", "value": {"dist": "uniform", "min": -1, "max": "3 * pace"}}],
		"types": [{"id": "a", "label": "Axle", "route": [{"to": "saw", "time": 5}, {"to": "saw"}]}],
		"resources": [{"id": "oil", "label": "Oil", "units": 2.5, "stock": {"reorder_at": 1, "up_to": "pace * 2", "lead": 30}}],
		"measures": [{"id": "late", "label": "Lateness", "to": ["saw"], "target": 5}],
		"nodes": [
			{"id": "jobs", "kind": "arrivals", "times": [0, "pace"], "with": {"type": ["a", "a"], "due": [30, 45]}},
			{"id": "saw", "kind": "process", "label": "Saw", "time": "step", "capacity": "pace", "cost": "pace / 60",
			 "needs": [{"resource": "oil", "units": "due / 2"}], "set": ["done = done + 1", "due = min(due, 1)"], "adds": {"oil": "pace"}}],
		"links": [{"from": "jobs", "to": "saw", "weight": "due", "if": "due > 1"}]}`))
	if err != nil {
		t.Fatal(err)
	}
	return For(m)
}

func TestFormulasAreShownWithWhatTheyGive(t *testing.T) {
	w := shop(t)
	m, known := w.model, []string{"id", "kind", "label", "from", "to", "length", "seed", "replications"}
	got := lines(Rows(w, &m.Run, known...)) + lines(Rows(w, &m.Variables[0], known...)) + lines(Rows(w, &m.Attributes[0], known...)) +
		lines(Rows(w, &m.Types[0], known...)) + lines(Rows(w, &m.Resources[0], known...)) +
		lines(Rows(w, &m.Nodes[0], known...)) + lines(Rows(w, &m.Nodes[1], known...)) + lines(Rows(w, &m.Links[0], known...))
	want := `Warm-up: pace - 2 = 0 min
Starts at: pace + 1 = 3
Value: Uniform (min -1, max 3 * pace = 6)
Route: Saw for 5 min, Saw
Units: 2.5
Stock: reorder when it falls to 1; up to pace * 2 = 4; delivery takes 30 min
Arrival times: 0 min, pace = 2 min
Types and attributes: type Axle, Axle; Due date 30, 45
Capacity: pace = 2
Time: that of the route's step
Needs: (due / 2) × Oil
Cost: pace = 2 / hour
Set values: done = done + 1; due = min(due, 1)
Adds to stock: pace × Oil
Weight: due
Only if: due > 1
`
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestPathsMayBeginWithAValueOrAMeasure(t *testing.T) {
	w := shop(t)
	for change, want := range map[string]string{
		`pace=3`:                   "Pace: 3",
		`pace.value="*=2"`:         "Pace: × 2",
		`done="pace * 4"`:          "done: pace * 4 = 8",
		`due.value.max=9`:          "Due date max: 9",
		`late.target=10`:           "Lateness target: 10 min",
		`saw.time="due * pace"`:    "Saw time: due * pace",
		`saw.time="3 * pace"`:      "Saw time: 3 * pace = 6 min",
		`oil.stock.reorder_at=4`:   "Oil stock reorder level: 4",
		`a.route.0.time=4`:         "Axle route Saw time: 4 min",
		`jobs.to.saw.if="due < 3"`: "jobs to Saw if: due < 3",
	} {
		path, value, _ := strings.Cut(change, "=")
		if s := w.Setting(path); s.Name+": "+s.Words(json.RawMessage(value)) != want {
			t.Errorf("%s reads %q: %q", change, s.Name, s.Words(json.RawMessage(value)))
		}
	}
}
