package uitest

import (
	"encoding/json"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/modeltest"
)

// Bank is a line before two tellers who are 90% busy.
func Bank(tb testing.TB) *model.Model {
	return modeltest.Decode(tb, `{"format": 1, "name": "Bank", "run": {"length": 480, "replications": 20},
		"nodes": [
			{"id": "people", "kind": "arrivals", "every": {"dist": "exponential", "mean": 2}},
			{"id": "door", "kind": "entry"},
			{"id": "line", "kind": "queue", "label": "Line"},
			{"id": "tellers", "kind": "process", "label": "Tellers", "capacity": 2, "time": {"dist": "exponential", "mean": 3.6}},
			{"id": "out", "kind": "exit"}],
		"links": [{"from": "people", "to": "door"}, {"from": "door", "to": "line"},
			{"from": "line", "to": "tellers"}, {"from": "tellers", "to": "out"}]}`)
}

// Endless is the bank with more replications than a test will wait for.
func Endless(tb testing.TB) *model.Model {
	return With(tb, With(tb, Bank(tb), "run.replications", "100000"), "run.length", "100000")
}

// Ring deadlocks at time 3 in every replication: the second part fills Press
// while the first, in Oven, must return to it.
func Ring(tb testing.TB) *model.Model {
	return modeltest.Decode(tb, `{"format": 1, "name": "Ring", "run": {"length": 10, "replications": 2},
		"nodes": [
			{"id": "parts", "kind": "arrivals", "times": [1, 2]},
			{"id": "door", "kind": "entry"},
			{"id": "line", "kind": "queue"},
			{"id": "press", "kind": "process", "label": "Press", "time": 1},
			{"id": "oven", "kind": "process", "label": "Oven", "time": 1},
			{"id": "out", "kind": "exit"}],
		"links": [{"from": "parts", "to": "door"}, {"from": "door", "to": "line"}, {"from": "line", "to": "press"},
			{"from": "press", "to": "oven"}, {"from": "oven", "to": "press", "weight": 1}, {"from": "oven", "to": "out", "weight": 0}]}`)
}

// With is a copy of a model with one value changed.
func With(tb testing.TB, m *model.Model, path, value string) *model.Model {
	tb.Helper()
	changed := m.Clone()
	if err := changed.Set(path, value); err != nil {
		tb.Fatal(err)
	}
	return changed
}

// ExpectFiguresOf fails the test unless a result is that of a plain run of the model.
func ExpectFiguresOf(tb testing.TB, m *model.Model, got *result.Result) {
	tb.Helper()
	want, err := study.Run(tb.Context(), m, study.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	gotText, _ := json.Marshal(got)
	wantText, _ := json.Marshal(want)
	if string(gotText) != string(wantText) {
		tb.Errorf("the figures are\n%.300s\nwant\n%.300s", gotText, wantText)
	}
}
