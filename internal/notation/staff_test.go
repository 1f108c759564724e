package notation

import (
	"testing"

	"sluice/engine/model"
)

func plant(t *testing.T) *model.Model {
	m, err := model.Decode([]byte(`{
		"types": [{"id": "a", "label": "Cola"}, {"id": "b", "label": "Soda"}],
		"resources": [{"id": "f", "label": "Fitter", "units": 1}, {"id": "o", "label": "Operator", "units": 1, "speed": 60, "home": "Store"}],
		"nodes": [
			{"id": "belt", "kind": "queue", "conveyor": {"length": 20, "speed": 10, "spacing": 1, "accumulates": false}},
			{"id": "fill", "kind": "process", "label": "Filler", "carries_to": "next",
			 "needs": [{"any": ["o", "f"], "same": true, "cleanup": 2}],
			 "breakdowns": [{"label": "Jam", "up": 100, "clock": "services", "repair": 3, "each": true, "needs": [{"resource": "f"}]},
			                {"up": 480, "repair": 30, "finish_first": true}],
			 "changeover": {"table": {"a": {"b": 40}, "b": {"a": 10}}, "avoid": true}},
			{"id": "cap", "kind": "process", "changeover": {"time": 5}}],
		"distances": [{"from": "Store", "to": "Dock", "length": 40}]}`))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestStaffAndMachinesInWords(t *testing.T) {
	m := plant(t)
	w, got := For(m), ""
	for i := range m.Nodes {
		got += lines(Rows(w, &m.Nodes[i], "id", "kind", "label"))
	}
	got += lines(Rows(w, &m.Resources[1], "id", "label", "units")) + lines(Rows(w, m, "format", "time_unit", "run", "types", "resources", "nodes"))
	want := `Conveyor: length 20, speed 10 a min, spacing 1; holds 20, takes 2 min, at most 10 a min; stops as a whole
Needs: 1 × Operator or else Fitter (the same as last time) with a wrap-up of 2 min
Breakdowns: Jam: up for 100 services; repair 3 min by 1 × Fitter; each fails alone. Cause 2: up for 480 min of calendar time; repair 30 min; the work in hand is finished first
Changeover: Cola to Soda 40 min, Soda to Cola 10 min; avoided where possible
Carries to: the next step of the route
Changeover: 5 min when the type changes
Speed: 60 a min
Starts at: Store
Distances: Store to Dock 40
`
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestSettingsOfStaffAndMachinesHaveNames(t *testing.T) {
	w := For(plant(t))
	for path, want := range map[string]string{
		"fill.breakdowns.0.up":      "Filler breakdowns Jam up = 7",
		"fill.breakdowns.1.repair":  "Filler breakdowns cause 2 repair = 7 min",
		"fill.needs.0.cleanup":      "Filler needs Operator or else Fitter wrap-up = 7 min",
		"fill.changeover.table.a.b": "Filler changeover (Cola) (Soda) = 7 min",
		"cap.changeover.time":       "cap changeover = 7 min",
	} {
		if s := w.Setting(path); s.Name+" = "+s.Words(JSON(7)) != want {
			t.Errorf("%s is %s = %s, want %s", path, s.Name, s.Words(JSON(7)), want)
		}
	}
}
