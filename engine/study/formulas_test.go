package study_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/modeltest"
)

// depot hands out one unit of fuel a minute, with nothing random. Fuel comes 5 minutes after it is ordered.
func depot(t *testing.T) *model.Model {
	t.Helper()
	return modeltest.Decode(t, `{"run": {"warmup": 40, "length": 200, "replications": 2},
		"parameters": [{"id": "demand", "value": 1}],
		"resources": [{"id": "fuel", "units": 20, "cost": 1,
			"stock": {"reorder_at": 2, "up_to": 22, "lead": 5, "order_cost": 50, "owing_cost": 100}}],
		"nodes": [{"id": "in", "kind": "arrivals", "every": "1 / demand"}, {"id": "door", "kind": "entry"}, {"id": "line", "kind": "queue"},
			{"id": "pump", "kind": "process", "capacity": 9, "time": 0.5, "needs": [{"resource": "fuel"}]}, {"id": "out", "kind": "exit"}],
		"links": [{"from": "in", "to": "door"}, {"from": "door", "to": "line"}, {"from": "line", "to": "pump"}, {"from": "pump", "to": "out"}],
		"measures": [{"id": "visit", "to": ["out"]}],
		"scores": [{"id": "sales", "value": "30 * system.throughput"}, {"id": "profit", "value": "scores.sales - system.cost"}]}`)
}

func TestValuesToTryMayBeFormulas(t *testing.T) {
	m := depot(t)
	for typed, want := range map[string]string{
		"pump.time=max(1, demand), 2 + count([line])":    `["max(1, demand)" "2 + count([line])"]`,
		"line.to.pump.while=count(pump) < 2,demand >= 1": `["count(pump) < 2" "demand >= 1"]`,
		"pump.time=if(number = 1, 2, 3)":                 `["if(number = 1, 2, 3)"]`,
		"line.order_by=[entity] = type":                  `["[entity] = type"]`,
		"demand=*=0.5,2":                                 `["*=0.5" "*=2"]`,
	} {
		if got := fmt.Sprintf("%s", varying(m, typed)[0].Values); got != want {
			t.Errorf("%s gives %s, want %s", typed, got, want)
		}
	}
	_, err := study.SweepSize(m, varying(m, "demand=1,2", "demand.value=3"))
	wantText(t, fmt.Sprint(err), "varied twice")
}

func TestParametersAndScoresInComparisonsSweepsAndShards(t *testing.T) {
	m, o := depot(t), study.Options{}
	m.Scenarios = []model.Scenario{scenarioOf("short", "demand", "2"), scenarioOf("long", "demand.value", `"+=1"`), scenarioOf("times", "demand", `"*=2"`)}
	compared := ok(study.Compare(t.Context(), m, o))
	for _, trial := range compared.Scenarios[1:] {
		if more, _ := trial.Difference.Find("scores.sales"); more.Mean != 30 {
			t.Errorf("%s: twice the demand adds %v to sales of 30", trial.ID, more.Mean)
		}
	}
	shards := shardsOf(t, 3, func(s study.Share, w io.Writer) error { return s.Compare(t.Context(), w, m, o) })
	if jsonOf(ok(study.Merge(t.Context(), shards...)).Comparison) != jsonOf(compared) {
		t.Error("the merged comparison differs")
	}
	factors := varying(m, "demand=0,0.5", "fuel.stock.reorder_at=5,30")
	swept := ok(study.Sweep(t.Context(), m, factors, o))
	if sales, _ := swept.Scenarios[2].Result.Find("scores.sales"); sales.Mean != 15 || swept.Scenarios[0].Error == "" || swept.Scenarios[3].Error == "" {
		t.Errorf("got %s", jsonOf(swept))
	}
	shards = shardsOf(t, 3, func(s study.Share, w io.Writer) error { return s.Sweep(t.Context(), w, m, factors, o) })
	if jsonOf(ok(study.Merge(t.Context(), shards...)).Sweep) != jsonOf(swept) {
		t.Error("the merged sweep differs")
	}
}

// The economic lot is √(2 × 50 × 1 / 1) = 10. With a reorder level of 4 each
// delivery comes just as it is wanted.
func TestSearchFindsTheCheapestReorderPolicy(t *testing.T) {
	m := altered(depot(t), "run.length=1200 fuel.stock.reorder_at=99 fuel.stock.up_to=99")
	for name, c := range map[string]struct {
		at, upTo string
		goal     result.Goal
	}{
		"all are tried":           {"3,4,13", "12..16:2", result.Goal{Figure: "system.cost"}},
		"no usual start is valid": {"4..80", "0..16", result.Goal{Figure: "scores.profit", Maximize: true}},
	} {
		found := ok(study.Search(t.Context(), m, varying(m, "fuel.stock.reorder_at="+c.at, "fuel.stock.up_to="+c.upTo), c.goal, study.Options{}))
		if found.Best == nil || jsonOf(found.Best.Set) != `{"fuel.stock.reorder_at":4,"fuel.stock.up_to":14}` {
			t.Errorf("%s: the first is %s: %v", name, jsonOf(found.Tried[0].Set), found.Notes)
		}
	}
}

func TestNeitherAMeasureNorAScoreIsWonByTurningPeopleAway(t *testing.T) {
	m := altered(tandem(0.8), "q1.capacity=1 q1>out>overflow run.length=400")
	m.Measures = []model.Measure{{ID: "seen", To: []string{"p1"}}}
	m.Scores = []model.Score{{ID: "delay", Value: "2 * measures.seen.average"}, {ID: "merit", Value: "-scores.delay"}}
	for _, goal := range []result.Goal{{Figure: "measures.seen.p90"}, {Figure: "scores.merit", Maximize: true}} {
		found := ok(study.Search(t.Context(), m, varying(m, "q1.capacity=1,50"), goal, study.Options{}))
		if !slices.ContainsFunc(found.Notes, func(note string) bool { return strings.HasPrefix(note, "Ruled out: q1.capacity = 1 ") }) {
			t.Errorf("for %s the best is %s: %v", goal.Figure, jsonOf(found.Best.Set), found.Notes)
		}
	}
}

func TestThoseUnderWayAtTheLastExitAreNotStranded(t *testing.T) {
	m := altered(tandem(4), "run.length=null run.exits=600 p1.cost=1")
	goal := result.Goal{Figure: "system.cost", Require: []result.Requirement{{Figure: "nodes.q1.wait", Bound: 1}}}
	if found := ok(study.Search(t.Context(), m, varying(m, "p1.capacity=6,12"), goal, study.Options{})); string(found.Best.Set["p1.capacity"]) != "6" {
		t.Errorf("got %s: %v", jsonOf(found.Best.Set), found.Notes)
	}
}

func TestStudiesFollowAParameterThatWasWrittenDirectly(t *testing.T) {
	stale := tandem(0.5)
	stale.Parameters = []model.Parameter{{ID: "n", Value: 1}}
	stale = altered(stale, "run.length=30 run.warmup=0 run.replications=n p1.capacity=n q1.target=1")
	fresh := altered(stale, "n=3")
	stale.Parameters[0].Value = 3
	ctx, o := t.Context(), study.Options{}
	for name, do := range map[string]func(*model.Model) string{
		"run":     func(m *model.Model) string { return jsonOf(ok(study.Run(ctx, m, o))) },
		"compare": func(m *model.Model) string { return jsonOf(ok(study.Compare(ctx, m, o))) },
		"theory":  func(m *model.Model) string { return jsonOf(study.Theory(m)) },
		"advice":  func(m *model.Model) string { return jsonOf(advise(t, m, "")) },
		"roster":  func(m *model.Model) string { return jsonOf(ok(study.Roster(ctx, m, eightyAnHour, o))) },
	} {
		if do(stale) != do(fresh) {
			t.Errorf("%s goes by the old value", name)
		}
	}
}
