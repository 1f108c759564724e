package study_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/modeltest"
	"sluice/internal/trait"
)

// What is said of a model with formulas, conditions, routes or stock is true, or is not said.

// valued is a short [tandem] with a parameter, a variable and an attribute.
func valued(changes string, means ...float64) *model.Model {
	m := tandem(means...)
	m.Run.Length = new(500.0)
	m.Parameters, m.Attributes = []model.Parameter{{ID: "pace", Value: 0.5}}, []model.Attribute{{ID: "items", Value: exponential(1)}}
	m.Variables = []model.Variable{{ID: "open", Value: model.Level{Start: 1}}}
	return altered(m, changes)
}

// jobShop sends one job every 5 minutes, of either of two types, from one desk to two
// machines that differ only in their routes. The saw has 2.5 minutes of work for each, and the drill 4.5.
func jobShop(t *testing.T) *model.Model {
	t.Helper()
	return modeltest.Decode(t, `{"run": {"length": 2000, "replications": 5},
		"types": [{"id": "a", "route": [{"to": "q1", "time": 2}, {"to": "q2", "time": {"dist": "exponential", "mean": 5}}, {"to": "q1", "time": 1}]},
			{"id": "b", "route": [{"to": "q2", "time": 4}, {"to": "q1", "time": 2}]}],
		"nodes": [{"id": "in", "kind": "arrivals", "every": 5, "mix": {"a": 1, "b": 1}}, {"id": "door", "kind": "entry"},
			{"id": "desk", "kind": "bag", "time": 0.1, "routing": "route"}, {"id": "out", "kind": "exit"},
			{"id": "q1", "kind": "queue"}, {"id": "saw", "kind": "process", "time": "step"},
			{"id": "q2", "kind": "queue"}, {"id": "drill", "kind": "process", "time": "step"}],
		"links": [{"from": "in", "to": "door"}, {"from": "door", "to": "desk"}, {"from": "desk", "to": "out"},
			{"from": "desk", "to": "q1"}, {"from": "q1", "to": "saw"}, {"from": "saw", "to": "desk"},
			{"from": "desk", "to": "q2"}, {"from": "q2", "to": "drill"}, {"from": "drill", "to": "desk"}]}`)
}

func exactIn(m *model.Model, path string) (value float64, whyNot string) {
	for _, part := range study.Theory(m).Parts {
		if at := slices.IndexFunc(part.Exact, func(e result.Exact) bool { return e.Figure == path }); at >= 0 {
			return part.Exact[at].Value, ""
		}
		whyNot += part.WhyNot
	}
	return math.NaN(), whyNot
}

func TestTheorySolvesFixedFormulasAndNoLiveOnes(t *testing.T) {
	for changes, wait := range map[string]float64{
		"p1.time.mean=pace":                           0.5,
		"p1.time=pace q1.order_by=items run.exits=99": 0.25,
		// The mean is 1/3 × 0.25 + 2/3 × 0.75, and the mean square 1/3 × 1/12 + 2/3 × 7/12.
		`p1.time={"dist":"piecewise","values":[0,0.5,1],"weights":[1,2]}`: 0.5,
	} {
		m := valued(changes, 0.9)
		m.Measures, m.Scores = []model.Measure{{ID: "seen", To: []string{"p1"}}}, []model.Score{{ID: "s", Value: "pace"}}
		if got, why := exactIn(m, "nodes.q1.wait"); !(math.Abs(got-wait) < 1e-9) {
			t.Errorf("with %s the wait is %v, want %v. %s", changes, got, wait, why)
		}
	}
	for changes, want := range map[string]string{
		"p1.time=0.5*items":                               "the time in p1 is a formula",
		"in.every=exponential(1)":                         "not an endless stream",
		"in.group=integer(1,1)":                           "not an endless stream",
		"q1.to.p1.while=open":                             "a condition on a link out of q1",
		"q1>out>overflow q1.to.out.if=items":              "a condition on a link out of q1",
		"p1>out p1.to.out.weight=items p1.to.q2.weight=1": "a weight out of p1 is a formula",
	} {
		_, why := exactIn(valued(changes, 0.5, 0.5), "nodes.q2.wait")
		wantText(t, why, want)
	}
	if share, _ := exactIn(valued("q1.target=1 q1.order_by=items", 0.5), "nodes.q1.within_target"); !math.IsNaN(share) {
		t.Errorf("out of order, the share within target is given as %v", share)
	}
	_, why := exactIn(jobShop(t), "nodes.q1.wait")
	wantText(t, why, "(route)")
}

func TestLoadsFollowRoutesAndStopAtWhatOnlyARunCanTell(t *testing.T) {
	wantText(t, fmt.Sprint(altered(jobShop(t), "in.every=4").Check()), `the load on "drill" is 112%`)
	wantText(t, fmt.Sprint(altered(jobShop(t), "in.every=4.5").Check()), `is 100%`)
	wantText(t, fmt.Sprint(valued("p1.time.mean=4*pace", 1).Check()), `is 200%`)
	for name, m := range map[string]*model.Model{
		"a job shop that copes": jobShop(t),
		"a live time":           valued("p1.time=2*items", 2),
		"a paced job shop":      altered(jobShop(t), "in.mix=b in.every=4 a.route.1.time=5"),
		"a live gap":            valued("in.every=9*open", 2),
		"a live group":          valued("in.group=chance(0.1)", 2),
		"a live time before":    valued("p1.time=3*items", 0.5, 2),
		"a live weight":         valued("p1>out p1.to.out.weight=9*items p1.to.q2.weight=9", 0.5, 2),
		"an if":                 valued("p1>out p1.to.q2.if=chance(0.1)", 0.5, 2),
		"a while":               valued("p1.to.q2.while=count(q2)<3", 0.5, 2),
		"balking":               valued("q1>out>overflow q1.to.out.if=count(q1)>5", 2),
		"giving up on a while":  valued("q1>out>renege q1.to.out.while=count(q1)>5", 2),
	} {
		if problems := m.Check(); problems != nil {
			t.Errorf("%s: %v", name, problems)
		}
	}
}

func TestOnlyALineThatLacksServiceIsSaidToGrowForEver(t *testing.T) {
	for name, c := range map[string]struct {
		m     *model.Model
		limit string
	}{
		"a live time":            {valued("p1.time=2*items", 2), "p1"},
		"a job shop":             {altered(jobShop(t), "in.every=3"), "drill"},
		"a number of exits":      {valued("run.length=null run.exits=300 p1.time=2*items", 2), "p1"},
		"balking, further on":    {valued("q1>out>overflow q1.to.out.if=count(q1)>900", 2), ""},
		"giving up, further on":  {valued("q1>out>renege q1.to.out.while=count(q1)>900", 2), ""},
		"hurrying, further on":   {valued("p1.time=if(count(q1)>900,0.1,2)", 2), ""},
		"a gate that stays shut": {valued("q1.to.p1.while=items<0", 0.5), ""},
		"no stock":               {altered(depot(t), "fuel.stock={} fuel.units=100"), ""},
	} {
		r, limit := mustRun(t, c.m, study.Options{}), ""
		if grows := ofSort(r, result.WarnGrows); len(grows) > 0 {
			limit = grows[0].Limit
		} else if len(ofSort(r, result.WarnUncleared)) == 0 {
			t.Errorf("%s: nothing is said of the line", name)
		}
		if limit != c.limit {
			t.Errorf("%s: the limit is %q, want %q: %v", name, limit, c.limit, r.Warnings)
		}
	}
}

func TestWaitingInsideForStockHasItsOwnRemedy(t *testing.T) {
	r := mustRun(t, altered(depot(t), "line.order_by=-number"), study.Options{})
	wantText(t, fmt.Sprint(r.Warnings), "beyond the reach of its order, and is not in its figures. To avoid it, let them leave the Queue only while")
}

func TestTheBottleneckMayBeStockOrACondition(t *testing.T) {
	const halfTheTime = `open={"steps":[{"at":0,"value":1},{"at":20,"value":0}],"repeat":40} `
	for name, c := range map[string]struct {
		m    *model.Model
		want string
	}{
		"stock":                   {depot(t), "fuel"},
		"a gate":                  {valued(halfTheTime+"q1.to.p1.while=open", 0.1), "q1"},
		"balking at a long line":  {valued("q1>out>overflow q1.to.out.if=count(q1)>3", 1.5), "p1"},
		"balking by chance":       {valued("q1>out>overflow q1.to.out.if=chance(0.3)", 0.2, 1.25), "p2"},
		"machines that are alike": {jobShop(t), "drill"},
	} {
		if r := mustRun(t, c.m, study.Options{}); r.Bottleneck != c.want || r.Lanes != nil {
			t.Errorf("%s: got %q and the lanes %v, want %q", name, r.Bottleneck, r.Lanes, c.want)
		}
	}
}

func TestWarmupAllowsForScheduledVariablesTheClockAndExits(t *testing.T) {
	const unrepeated = "does not repeat 4 times"
	for changes, want := range map[string]string{
		`open={"steps":[{"at":0,"value":1},{"at":300,"value":2}]} p1.time=open/4`: unrepeated,
		"p1.time=if(hour<9,0.2,0.4)":    unrepeated,
		"run.exits=100":                 "ends after a number of exits",
		"run.exits=100 run.length=null": "ends after a number of exits",
	} {
		w := ok(study.SuggestWarmup(t.Context(), valued(changes, 0.5), study.Options{}))
		if wantText(t, w.Advice, want); w.Time.Known() {
			t.Errorf("with %s it suggests %v", changes, w.Time)
		}
	}
}

func TestAdviceOnStockChangesHowItIsOrdered(t *testing.T) {
	m := altered(depot(t), "fuel.stock.reorder_at=2*demand")
	a := advise(t, m, "")
	if got := fmt.Sprint(slices.Sorted(slices.Values(named(a.Changes)))); got != "[faster pump larger_orders fuel reorder_sooner fuel shorter_lead fuel]" || a.Bottleneck != "" {
		t.Errorf("got %s, and the bottleneck %q", got, a.Bottleneck)
	}
	if others := named(a.Others); slices.Contains(others, "one_more fuel") || slices.Contains(others, "one_more_with pump") {
		t.Errorf("it tried %v", others)
	}
	changed := ok(m.With(model.Scenario{Set: a.Changes[0].Set}))
	if got := string(ok(changed.Get("fuel.stock.reorder_at"))) + string(ok(changed.Get("fuel.stock.up_to"))); got != `"2*demand + 2"24` {
		t.Errorf("the policy became %s", got)
	}
}

func TestFasterWorksOnAFormulaAndOnAStep(t *testing.T) {
	for want, m := range map[string]*model.Model{"faster p1": valued("p1.time=0.7*items", 1), "faster drill": jobShop(t)} {
		if got := named(advise(t, m, "").Changes); !slices.Contains(got, want) {
			t.Errorf("got %v, want %s among them", got, want)
		}
	}
}

func TestAdvicePrefersAMeasuresTarget(t *testing.T) {
	m := valued("q1.target=0.1 run.length=200", 0.3, 0.8)
	m.Measures = []model.Measure{{ID: "q1", To: []string{"p2"}, Target: new(2.0)}}
	a := advise(t, m, "")
	if first := a.Changes[0]; a.Figure != "measures.q1.within_target" || first.ID != "p2" || first.After <= first.Before {
		t.Errorf("on %s it advises %+v", a.Figure, first)
	}
}

func TestTheUserSaysWhichWayAScoreIsBetter(t *testing.T) {
	m := depot(t)
	m.Scores = []model.Score{{ID: "loss", Value: "system.cost"}, {ID: "saving", Value: "-system.cost"}}
	_, err := study.Advise(t.Context(), m, result.Aim{Figure: "scores.loss"}, study.Options{})
	wantText(t, fmt.Sprint(err), "minimize or maximize")
	want := advise(t, m, "system.cost").Changes[0]
	for _, aim := range []result.Aim{{Figure: "scores.loss", Way: result.Lower}, {Figure: "scores.saving", Way: result.Higher}} {
		a := ok(study.Advise(t.Context(), m, aim, study.Options{}))
		if first := a.Changes[0]; a.Way != aim.Way || first.Gain != want.Gain || math.Abs(float64(first.After)) != float64(want.After) {
			t.Errorf("for %v the first is %+v, and for the cost %+v", aim, first, want)
		}
	}
}

func TestARosterIsTheSameForALiveTimeAndIsNeverOfStock(t *testing.T) {
	plain := valued("run.warmup=0 run.length=240 in.every=4 p1.time=70 p1.capacity=20 q1.target=1", 1)
	want := staffIn(ok(study.Roster(t.Context(), plain, eightyAnHour, study.Options{})))
	if got := staffIn(ok(study.Roster(t.Context(), altered(plain, "p1.time=70*open"), eightyAnHour, study.Options{}))); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if staff := trait.RosterStaff(depot(t))["line"]; !slices.Equal(staff, []string{"pump"}) {
		t.Errorf("the staff could be %v", staff)
	}
}
