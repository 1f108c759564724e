package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"sluice/engine/result"
)

func TestAdviseRanksTheChanges(t *testing.T) {
	path := fileWith(t, "desk.json", desk)
	// With two at the desk nobody waits, and at 1.8 each they wait 0, 0.8 and 1.6.
	sluice(t, "advise", path).want(t, 0,
		"One more at Front desk: the time in system falls by 1 min.\n"+
			"10% faster at Front desk: the time in system falls by 0.4 min.\n")
	sluice(t, "advise", path, "--figure", "nodes.line.wait").want(t, 0, "the wait in line falls by 1 min")
	sluice(t, "advise", path, "--set", "desk.capacity=3", "--set", "line.target=1").want(t, 0,
		"No one change clearly improves the share within target (line).",
		"One fewer at Front desk would cost nothing.", "One more at Front desk changes nothing.")
	sluice(t, "advise", path, "--set", "desk.time=0.1", "--set", "line.time=9.9").want(t, 0,
		"No one change clearly improves the time in system.")
	sluice(t, "advise", path, "--set", "desk.time=1", "--set", "line.time=9").want(t, 0,
		"10% faster at Front desk would gain little: the time in system falls by 0.1 min.")
	sluice(t, "advise", path, "--figure", "nodes.line.wiat").want(t, 2, "--figure", "nodes.line.wait")
}

func TestAdviseGivesChangesThatCanBeSet(t *testing.T) {
	path := fileWith(t, "desk.json", desk)
	advice := decoded[result.Advice](t, sluice(t, "advise", path, "--json", "-"))
	first := advice.Changes[0]
	if advice.Figure != "system.time_in_system" || first.ID != "desk" || first.Gain != (result.Gain{Mean: 1}) {
		t.Fatalf("the advice is %+v", advice)
	}
	var value string
	if err := json.Unmarshal(first.Set["desk.capacity"], &value); err != nil {
		t.Fatal(err)
	}
	if got := runJSON(t, "--set", "desk.capacity="+value).System.Mean(result.TimeInSystem); got != float64(first.After) {
		t.Errorf("with the change the figure is %v, not %v", got, first.After)
	}
}

func TestReportsHaveTheAdvice(t *testing.T) {
	path := fileWith(t, "desk.json", strings.Replace(desk, "Front desk", "<b>Desk", 1))
	for _, command := range []string{"advise", "run"} {
		sluice(t, command, path, "--html", "-").want(t, 0, "One more at &lt;b&gt;Desk: the time in system falls")
	}
}

// pump sells one unit a minute, and waits for the last two of every twenty.
const pump = `{"run": {"warmup": 40, "length": 100, "replications": 2},
	"parameters": [{"id": "demand", "value": 1}],
	"resources": [{"id": "fuel", "label": "Fuel", "units": 20, "stock": {"reorder_at": 2, "up_to": 22, "lead": 5}}],
	"nodes": [{"id": "in", "kind": "arrivals", "every": "1 / demand"}, {"id": "door", "kind": "entry"}, {"id": "line", "kind": "queue"},
		{"id": "pump", "kind": "process", "capacity": 9, "time": 0.5, "needs": [{"resource": "fuel"}]}, {"id": "out", "kind": "exit"}],
	"links": [{"from": "in", "to": "door"}, {"from": "door", "to": "line"}, {"from": "line", "to": "pump"}, {"from": "pump", "to": "out"}],
	"measures": [{"id": "visit", "label": "Visit", "to": ["out"], "target": 1}],
	"scores": [{"id": "delay", "label": "Delay", "value": "100 * system.wait"}]}`

func TestAdviceOnStockMeasuresAndScores(t *testing.T) {
	path := fileWith(t, "pump.json", pump)
	sluice(t, "advise", path).want(t, 0, "Reordering Fuel with 2 more left: 100% meet the target for Visit, up from 90%",
		"Ordering 5 more of Fuel each time", "10% faster deliveries of Fuel")
	sluice(t, "advise", path, "--figure", "scores.delay").want(t, 2, "minimize or maximize")
	sluice(t, "advise", path, "--minimize", "scores.delay").want(t, 0, "Reordering Fuel with 2 more left: the score for Delay falls by 15")
	sluice(t, "advise", path, "--minimize", "scores.delay", "--figure", "system.wait").want(t, 2, "only one of")
}

func TestStudiesTakeParametersFormulasAndMeasures(t *testing.T) {
	path := fileWith(t, "pump.json", pump)
	sluice(t, "compare", path, "--set", "demand*=0.5", "--try", "pump.time=if(demand = 0.5, 1.5, 9)", "--figure", "measures.visit.average").
		want(t, 0, "rises by 1 min")
	sluice(t, "optimize", path, "--vary", "fuel.stock.reorder_at=0..30", "--minimize", "resources.fuel.level",
		"--require", "measures.visit.highest<=30s").want(t, 0, "Best: Fuel stock reorder level 4.")
}
