package canvas

import (
	"encoding/json"
	"fmt"
	"testing"

	"sluice/engine/model"
	"sluice/internal/edit"
)

func TestSchedulesKeepTheirClockTimes(t *testing.T) {
	steps := func(repeat string, pairs ...float64) string {
		s := model.Schedule{}
		for i := 0; i < len(pairs); i += 2 {
			s.Steps = append(s.Steps, model.Step{At: pairs[i] * 60, Value: pairs[i+1]})
		}
		s.Repeat = map[string]*float64{"daily": new(1440.0), "weekly": new(10080.0)}[repeat]
		text, _ := json.Marshal(s)
		return string(text)
	}
	for _, c := range []struct{ from, to, field, given, want, notice string }{
		{"", "08:00", "rates", steps("daily", 0, 0, 8, 2, 12, 1, 17, 0), steps("daily", 0, 2, 4, 1, 9, 0), "Kept the clock times of a."},
		{"08:00", "", "rates", steps("daily", 0, 2, 4, 1, 9, 0), steps("daily", 0, 0, 8, 2, 12, 1, 17, 0), "Kept"},
		{"08:00", "09:00", "rates", steps("daily", 0, 2, 4, 1, 9, 0), steps("daily", 0, 2, 3, 1, 8, 0, 23, 2), "Kept"},
		{"", "Tue 00:00", "rates", steps("weekly", 0, 1, 48, 2), steps("weekly", 0, 1, 24, 2, 144, 1), "Kept"},
		{"08:00", "07:00", "rates", steps("", 0, 2, 4, 1), steps("", 0, 0, 1, 2, 5, 1), "with 0 from the new start"},
		{"08:00", "09:00", "rates", steps("", 0, 2, 4, 1), steps("", 0, 2, 3, 1), "left out"},
		{"22:00", "00:00", "rates", steps("", 0, 2, 4, 1), steps("", 0, 2, 2, 1), "left out"},
		{"Mon 08:00", "Tue 08:00", "rates", steps("", 0, 2, 4, 1), steps("", 0, 2, 4, 1), ""},
		{"08:00", "09:00", "counts", `{"block":60,"values":[1,2,3],"repeat":true}`, `{"block":60,"values":[2,3,1],"repeat":true}`, "Kept"},
		{"08:00", "06:00", "counts", `{"block":60,"values":[1,2]}`, `{"block":60,"values":[0,0,1,2]}`, "with 0"},
		{"08:00", "08:30", "counts", `{"block":60,"values":[4,6]}`, `{"block":30,"values":[2,3,3]}`, "dividing"},
		{"08:00", "08:00:01", "counts", `{"block":60,"values":[4,6]}`, `{"block":60,"values":[4,6]}`, "have moved"},
	} {
		d := open(t, fmt.Sprintf(`{"run": {"start": %q}, "nodes": [{"id": "a", "kind": "arrivals", %q: %s}]}`, c.from, c.field, c.given))
		wantSaid(t, oneStep(t, d, func() { d.Do(edit.StartClockAt(c.to)) }), c.notice)
		wantValue(t, d, "a."+c.field, c.want)
	}
}

func TestADayThatNowEndsAtAnotherTimeIsToldOf(t *testing.T) {
	d := open(t, `{"run": {"start": "08:00", "length": 600}, "nodes": [{"id": "a", "kind": "arrivals", "counts": {"block": 60, "values": [1, 2]}}]}`)
	wantSaid(t, oneStep(t, d, func() { d.Do(edit.StartClockAt("07:00")) }), "now ends at 17:00")
}

func TestVariablesKeepTheirClockTimes(t *testing.T) {
	d := open(t, `{"variables": [{"id": "open", "value": {"repeat": 1440, "steps": [{"at": 0, "value": 0}, {"at": 480, "value": 1}, {"at": 1020, "value": 0}]}}]}`)
	wantSaid(t, oneStep(t, d, func() { d.Do(edit.StartClockAt("08:00")) }), "Kept the clock times of open.")
	wantValue(t, d, "open", `{"steps":[{"at":0,"value":1},{"at":540,"value":0}],"repeat":1440}`)
}

func TestScenariosKeepTheirClockTimes(t *testing.T) {
	d := open(t, `{"resources": [{"id": "staff", "units": {"repeat": 1440, "steps": [
			{"at": 0, "value": 0}, {"at": 480, "value": 2}, {"at": 720, "value": 1}, {"at": 1020, "value": 0}]}}],
		"scenarios": [
			{"id": "lunch", "set": {"staff.units.steps.2.value": 3}},
			{"id": "late", "set": {"staff.units": {"steps": [{"at": 0, "value": 0}, {"at": 600, "value": 2}]}}},
			{"id": "flat", "set": {"staff.units": 4}}]}`)
	oneStep(t, d, func() { d.Do(edit.StartClockAt("08:00")) })
	for i, want := range []string{
		`[{staff.units.steps.1.value 3}]`,
		`[{staff.units {"steps":[{"at":0,"value":0},{"at":120,"value":2}]}}]`,
		`[{staff.units 4}]`,
	} {
		wantEqual(t, "the changes", fmt.Sprint(d.Model().Scenarios[i].Changes()), want)
	}
}
