//go:build cgo || ci

package ui

import (
	"testing"

	"sluice/engine/model"
)

// pump sells 10 of its 100 units of fuel at each whole minute, from the first.
func pump(t *testing.T) *model.Model {
	m, err := model.Decode([]byte(`{"format": 1, "run": {"length": 6},
		"variables": [{"id": "cash", "label": "Cash", "value": -1000}],
		"resources": [{"id": "fuel", "label": "Fuel", "units": 100, "stock": {}}],
		"nodes": [{"id": "cars", "kind": "arrivals", "times": [1, 2, 3, 4, 5]}, {"id": "in", "kind": "entry"},
			{"id": "pump", "label": "Pump", "kind": "process", "capacity": "unlimited", "time": 0.25, "needs": [{"resource": "fuel", "units": 10}]},
			{"id": "out", "kind": "exit", "set": ["cash = cash + 12.5"]}],
		"links": [{"from": "cars", "to": "in"}, {"from": "in", "to": "pump"}, {"from": "pump", "to": "out"}]}`))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestWatchShowsStockAndVariables(t *testing.T) {
	r := rigOf(t, pump(t))
	r.await("Average in stock: Fuel")
	r.play.Show(1, 3.5)
	r.settle()
	r.Expect("70", "-962.5")
	r.Click("Stop watching")
	if r.Shows("-962.5") {
		t.Error("the variable's value outlasts Watch")
	}
}

func TestARunThatStopsOnAFormulaSaysWhy(t *testing.T) {
	r := rigOf(t, pump(t))
	r.set("pump.time", `"3 - number"`)
	r.settle()
	r.Expect(`in Process "Pump", time "3 - number" gives -1`, "These results are from before the last change.")
	for _, tab := range []string{"Overview", "Problems"} {
		r.inspect("")
		r.Pick(tab, "The run failed.")
		if got := r.doc.Selection().Nodes; len(got) != 1 || got[0] != "pump" {
			t.Errorf("a click on the failure under %s selects %q", tab, got)
		}
	}
}
