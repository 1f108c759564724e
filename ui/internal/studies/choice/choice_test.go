package choice

import (
	"fmt"
	"strings"
	"testing"

	"sluice/assets"
	"sluice/engine/model"
	"sluice/internal/modeltest"
	"sluice/ui/internal/uitest"
)

func TestValuesAreReadAsPeopleTypeThem(t *testing.T) {
	m := uitest.With(t, uitest.Bank(t), "tellers.cost", "0.5")
	const count, time, cost = "tellers.capacity", "tellers.time.mean", "tellers.cost"
	for _, c := range []struct{ path, text, want string }{
		{count, "2 to 5", "[2 3 4 5]"},
		{count, "2-4", "[2 3 4]"},
		{count, " From 2 TO 8 by 3 ", "[2 5 8]"},
		{count, "1..2; 10; Unlimited", `[1 2 10 "unlimited"]`},
		{count, "1,2,3", "[1 2 3]"},
		{count, "3, 3, 1,", "[3 1]"},
		{time, "0,5 to 1 by 0,25", "[0.5 0.75 1]"},
		{time, "2,5; 3", "[2.5 3]"},
		{time, "30s to 90s in steps of 30 s", "[0.5 1 1.5]"},
		{time, "1:30, 2 h", "[90 120]"},
		{time, "1 to 2", "[1 1.1 1.2 1.3 1.4 1.5 1.6 1.7 1.8 1.9 2]"},
		{cost, "30, 1440 / day", "[0.5 1]"},
		{count, "", "type a range"},
		{count, "2.5", "whole"},
		{count, "-1", "whole"},
		{count, "5 to 2", "upwards"},
		{count, "1 to 3 by 0", "step above 0"},
		{count, "1 to 1000000", "more than 10000 values"},
		{count, "lots", "not a number"},
		{time, "unlimited", "not a time"},
	} {
		s, _ := SettingsOf(m).At(c.path)
		factor, err := s.ReadValues(m, c.text)
		got := fmt.Sprintf("%s", factor.Values)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%q at %s gives %s, want %s", c.text, c.path, got, c.want)
		}
	}
}

func TestEverySettingOfTheExamplesCanBeVariedAsOffered(t *testing.T) {
	for _, example := range assets.Examples() {
		m := example.Model()
		for _, s := range SettingsOf(m) {
			if now, err := m.Get(s.Path); err != nil || s.IsRoster != s.FollowsShifts() || !s.IsRoster && !s.isTable && s.Formula == "" && s.Words(now) != s.Words(s.Now) {
				t.Errorf("%s: %s is %s (%v), not %s", example.ID, s.Path, now, err, s.Now)
			}
			if err := m.Clone().Set(s.Path, string(s.Another())); err != nil || s.Words(s.Another()) == s.Words(s.Now) {
				t.Errorf("%s: %s cannot become %s: %v", example.ID, s.Path, s.Another(), err)
			}
			factor, err := s.ReadValues(m, s.Around())
			if err != nil || len(factor.Values) < 3 {
				t.Fatalf("%s: %s over %q gives %s, %v", example.ID, s.Path, s.Around(), factor.Values, err)
			}
			if again := s.WriteValues(factor.Values); again != s.Around() {
				t.Errorf("%s: %s over %q comes back as %q", example.ID, s.Path, s.Around(), again)
			}
		}
	}
}

func TestEveryNumberIsOfferedUnlessItsFieldSaysNever(t *testing.T) {
	m := uitest.With(t, uitest.Bank(t), "tellers.breakdowns", `{"up": 90, "repair": {"dist": "erlang", "mean": 5, "k": 2}}`)
	m.Resources = []model.Resource{{ID: "pen", Units: model.Capacity{Schedule: &model.Schedule{Steps: []model.Step{{Value: 2}}, Repeat: new(60.0)}}}}
	m.Node("tellers").Needs = []model.Need{{Resource: "pen", Units: 1}}
	all := SettingsOf(m)
	for path, want := range map[string]Group{
		"tellers.capacity": Staff, "line.capacity": Room, "pen.units.steps.0.value": Shifts, "tellers.breakdowns.up": Times,
		"tellers.breakdowns.repair.k": Times, "tellers.needs.0.units": Others, "pen.units.steps.0.at": "", "pen.units.repeat": "", "tellers.x": "",
	} {
		if s, _ := all.At(path); s.Group != want {
			t.Errorf("%s is under %q, want %q", path, s.Group, want)
		}
	}
}

func TestValuesStockAndRoutesAreOffered(t *testing.T) {
	m := modeltest.Decode(t, `{"types": [{"id": "a", "route": [{"to": "desk", "time": 4}]}],
		"parameters": [{"id": "staff", "value": 3}, {"id": "demand", "value": 1}, {"id": "offset", "value": -10}],
		"variables": [{"id": "open"}], "attributes": [{"id": "items", "value": {"dist": "exponential", "mean": 5}}, {"id": "due", "value": "now + 4"}],
		"resources": [{"id": "fuel", "units": 7.5, "stock": {"reorder_at": 1, "amount": 50, "lead": 10, "order_cost": 2}}],
		"nodes": [{"id": "line", "kind": "queue"},
			{"id": "desk", "kind": "process", "capacity": "staff + 1", "time": "2 * items", "needs": [{"resource": "fuel", "units": "items"}]}],
		"links": [{"from": "line", "to": "desk", "weight": "count(desk)"}],
		"measures": [{"id": "seen", "to": ["desk"], "target": 5}, {"id": "desk", "to": ["desk"], "target": 5},
			{"id": "load", "to": ["desk"], "value": "items", "target": 5}]}`)
	var got []string
	for _, s := range SettingsOf(m) {
		got = append(got, fmt.Sprintf("%s: %s is %s; %s", s.Group, s.Path, s.Present(), s.Around()))
		if factor, err := s.ReadValues(m, s.Around()); err != nil || len(factor.Values) < 3 {
			t.Errorf("%s over %q gives %s, %v", s.Path, s.Around(), factor.Values, err)
		}
	}
	want := `parameters: staff.value is 3; 2 to 5
parameters: demand.value is 1; 0.6 to 1.4 by 0.2
parameters: offset.value is -10; -14 to -6 by 2
values: open.value is 0; 0 to 4
values: items.value.mean is 5; 3 to 7
stock: fuel.units is 7.5; 4 to 12 by 2
stock: fuel.stock.reorder_at is 1; 0 to 4
stock: fuel.stock.amount is 50; 30 to 70 by 10
stock: fuel.stock.lead is 10 min; 6 to 14 by 2
terms: fuel.stock.order_cost is 2; 1.2 to 2.8 by 0.4
room: line.capacity is unlimited; 5, 10, 20, unlimited
staff: desk.capacity is staff + 1 = 4; 3 to 6
routes: a.route.0.time is 4 min; 2.4 to 5.6 by 0.8
terms: seen.target is 5 min; 3 to 7
terms: load.target is 5; 3 to 7`
	if all := strings.Join(got, "\n"); all != want {
		t.Errorf("got\n%s", all)
	}
	if s, _ := SettingsOf(m).At("demand"); s.Group != Parameters {
		t.Errorf("a parameter's id alone leads to %+v", s)
	}
}
