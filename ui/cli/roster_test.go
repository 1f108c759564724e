package cli

import (
	"strings"
	"testing"

	"sluice/engine/result"
)

const twoAtOnce = `{"format": 1, "time_unit": "minute", "run": {"length": 120, "start": "09:00"},
  "nodes": [{"id": "in", "kind": "arrivals", "times": [5, 5, 70]}, {"id": "door", "kind": "entry"}, {"id": "line", "kind": "queue"},
    {"id": "desk", "kind": "process", "time": 10}, {"id": "out", "kind": "exit"}],
  "links": [{"from": "in", "to": "door"}, {"from": "door", "to": "line"}, {"from": "line", "to": "desk"}, {"from": "desk", "to": "out"}]}`

func TestRosterGivesEachForm(t *testing.T) {
	file := fileWith(t, "desk.json", twoAtOnce)
	report, sheet := beside(file, "r.html"), beside(file, "r.csv")
	r := decoded[result.Roster](t, sluice(t, "roster", file, "--target", "30s", "--json", "-", "--html", report, "--results", sheet))
	if r.StaffHours != 3 || r.StaffHoursToday != 2 || r.Periods[0].Today.WithinTarget.Mean != 0.5 {
		t.Errorf("the roster is %+v", r)
	}
	for path, want := range map[string]string{report: "takes 3 staff-hours of desk, 1 more than today", sheet: "09:00\",0,60,2,2,1,0,1,0.5,0"} {
		if !strings.Contains(contentOf(t, path), want) {
			t.Errorf("%s lacks %q", path, want)
		}
	}
}

func TestRosterNamesTheFlagThatItNeeds(t *testing.T) {
	file := fileWith(t, "desk.json", twoAtOnce)
	for want, flags := range map[string][]string{"with --target": nil, "0.8 or 80%": {"--share", "80"}, "--period": {"--period", "soon"}} {
		if o := sluice(t, append([]string{"roster", file}, flags...)...); o.status != 2 || !strings.Contains(o.stderr, want) {
			t.Errorf("%v gave %+v", flags, o)
		}
	}
}

func TestStudiesVaryARosterAsARoster(t *testing.T) {
	file, shifts := fileWith(t, "desk.json", twoAtOnce), `desk.capacity={"steps":[{"at":0,"value":1},{"at":90,"value":0}]}`
	report := beside(file, "r.html")
	sluice(t, "sweep", file, "--set", shifts, "--vary", "desk.capacity+=0..1", "--html", report).want(t, 0, "1 more on every shift", "  +1  ")
	if want := "desk capacity, change on every shift"; !strings.Contains(contentOf(t, report), want) {
		t.Errorf("the report has no axis %q", want)
	}
	c := decoded[result.Comparison](t, sluice(t, "compare", file, "--set", shifts, "--try", "desk.capacity*=2", "--json", "-"))
	if tried := c.Scenarios[1]; string(tried.Set["desk.capacity"]) != `"*=2"` || tried.Result.System.Mean(result.Wait) != 0 {
		t.Errorf("the scenario is %+v", tried)
	}
}
