package notation

import (
	"encoding/json"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
)

func clinic(t *testing.T) *model.Model {
	m, err := model.Decode([]byte(`{
		"run": {"length": 480, "start": "06:00"},
		"types": [{"id": "u", "label": "Urgent"}],
		"resources": [{"id": "n", "label": "Nurse", "units": 2}],
		"nodes": [
			{"id": "calls", "kind": "arrivals", "label": "Calls", "rates": {"steps": [{"at": 0, "value": 0.046666667}, {"at": 120, "value": 0}]}},
			{"id": "desk", "kind": "process", "label": "Desk", "time": {"by_type": {"u": {"dist": "erlang", "mean": 4.125, "k": 2}}},
			 "needs": [{"resource": "n", "until": "desk"}], "breakdowns": {"up": 90, "repair": 0}, "pull": "rotate", "cost": 0.5}],
		"links": [{"from": "calls", "to": "desk", "weight": {"u": 3}, "only": []}]}`))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func lines(rows []Row) string {
	var text strings.Builder
	for _, row := range rows {
		text.WriteString(row.Label + ": " + row.Text + "\n")
	}
	return text.String()
}

func TestRowsWordEveryFieldThatIsSet(t *testing.T) {
	m := clinic(t)
	w := For(m)
	got := lines(Rows(w, &m.Nodes[0], "id", "kind", "label")) + lines(Rows(w, &m.Nodes[1], "id", "label")) + lines(Rows(w, &m.Links[0]))
	want := `Arrival rate: 2.8 / hour from 0 min (06:00), 0 / hour from 120 min (08:00)
Kind: Process
Time: Urgent Erlang (mean 4.125 min, stages 2)
Take next from: In rotation
Needs: 1 × Nurse until leaving Desk
Breakdowns: up for 90 min of calendar time; repair 0 min
Cost: 30 / hour
From: Calls
To: Desk
Weight: Urgent 3
Only for: none
`
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestSettingsHaveNamesAndUnits(t *testing.T) {
	w := For(clinic(t))
	for change, want := range map[string]string{
		"desk.time.by_type.u.MEAN=0.1":  "Desk time (Urgent) mean = 0.1 min",
		"desk.time.by_type.u.k=3":       "Desk time (Urgent) stages = 3",
		"desk.needs.0.units=2":          "Desk needs Nurse units = 2",
		"desk.cost=0.1":                 "Desk cost = 6 / hour",
		"desk.cost=null":                "Desk cost = not set",
		"calls.rates.steps.1.value=0.1": "Calls rate from 08:00 = 6 / hour",
		"calls.rates.steps.7.value=0.1": "Calls rate step 7 = 6 / hour",
		"calls.to.desk.weight=2":        "Calls to Desk weight = 2",
		`calls.to.desk.become="u"`:      "Calls to Desk become = Urgent",
		"run.length=0.1":                "run length = 0.1 min",
		"run.drain=true":                "run drain = yes",
		"u.priority=-1":                 "Urgent priority = -1",
		`desk.capacity="unlimited"`:     "Desk capacity = unlimited",
		`desk.pull="link_order"`:        "Desk pull = Link order",
		`n.units="+=1"`:                 "Nurse units = 1 more",
		`desk.time="*=0.9"`:             "Desk time = × 0.9",
		`run.length="-=5"`:              "run length = 5 min less",
		"desk=0.1":                      "Desk = 0.1",
		`gone.what={"a":1}`:             `gone what = {"a":1}`,

		`desk.time={"dist":"uniform","min":1,"max":2}`:               "Desk time = Uniform (min 1 min, max 2 min)",
		`n.units={"steps":[{"at":0,"value":2},{"at":60,"value":1}]}`: "Nurse units = 2 from 0 min (06:00), 1 from 60 min (07:00)",
	} {
		path, value, _ := strings.Cut(change, "=")
		if s := w.Setting(path); s.Name+" = "+s.Words(json.RawMessage(value)) != want {
			t.Errorf("%s is %q and %q, want %q", change, s.Name, s.Words(json.RawMessage(value)), want)
		}
	}
}

func TestNumbersAreReadAndWrittenWithTheirUnits(t *testing.T) {
	for _, c := range []struct {
		quantity    result.Quantity
		typed, want string
		value       float64
	}{
		{result.Share, "90", "90%", 0.9},
		{result.Share, "12.5 %", "12.5%", 0.125},
		{result.Duration, "90s", "1.5 min", 1.5},
		{result.Duration, "20s", "0.3333 min", 1.0 / 3},
		{result.Rate, "30", "30 / hour", 0.5},
		{result.Count, "2,5", "2.5", 2.5},
	} {
		n := Number{Quantity: c.quantity, Unit: model.Minute}
		if v, err := n.Read(c.typed); err != nil || v != c.value || n.Short(v) != c.want {
			t.Errorf("%q is %v (%v), written %q; want %v and %q", c.typed, v, err, n.Short(v), c.value, c.want)
		}
	}
}
