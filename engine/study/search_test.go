package study_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/modeltest"
)

var cheapestPromptService = result.Goal{
	Figure: "system.cost", Require: []result.Requirement{{Figure: "nodes.q1.within_target", AtLeast: true, Bound: 0.9}},
}

func staffed(load float64) *model.Model { return altered(tandem(load), "p1.cost=1 q1.target=2") }

func TestSearchFindsTheLeastStaffingOfErlangC(t *testing.T) {
	// With a load of 4, one server fewer falls short by only half a point.
	for _, c := range []struct {
		load   float64
		values string
		count  uint64
	}{{4, "1..10", seeds(4, 200)}, {8.5, "1..100", seeds(4, 200)}, {2, "1..6", seeds(20, 200)}} {
		load, values, count := c.load, c.values, c.count
		least := int(load) + 1
		for 1-chanceOfWaiting(load, least)*math.Exp(-(float64(least)-load)*2/load) < 0.9 {
			least++
		}
		m, right := staffed(load), uint64(0)
		for seed := range count {
			m.Run.Seed = 10 * seed
			found := ok(study.Search(t.Context(), m, varying(m, "p1.capacity="+values), cheapestPromptService, study.Options{}))
			if string(found.Best.Set["p1.capacity"]) == fmt.Sprint(least) {
				right++
			}
		}
		if t.Logf("load %v: %d servers for %d of %d seeds", load, least, right, count); 20*right < 19*count {
			t.Fail()
		}
	}
}

func TestSearchTradesAServerForManySeats(t *testing.T) {
	// By M/M/c/K, 5 servers need 12 seats to lose under 0.8%, and 6 servers need 7.
	m := altered(staffed(4), "p1.capacity=8 q1.capacity=2 q1.cost=0.02 q1>out>overflow")
	goal := result.Goal{Figure: "system.cost", Require: []result.Requirement{{Figure: "system.lost", Bound: 8}}}
	found := ok(study.Search(t.Context(), m, varying(m, "p1.capacity=1..9", "q1.capacity=1..24"), goal, study.Options{}))
	if string(found.Best.Set["p1.capacity"]) != "5" {
		t.Errorf("got %s", jsonOf(found.Best.Set))
	}
}

// unbalancedLine has five stations, with buffers q2 to q5, and never lacks work.
func unbalancedLine() *model.Model {
	return altered(tandem(1, 0.8, 1.25, 0.9, 1.1), "in.every=0.7 q1.capacity=5 q1>out>overflow run.replications=30 "+
		"q2.capacity=3 q3.capacity=3 q4.capacity=3 q5.capacity=3 q2.cost=1 q3.cost=1 q4.cost=1 q5.cost=1")
}

func TestSearchSharesBuffersNearlyAsWellAsTryingAll(t *testing.T) {
	skipIfShort(t)
	m := unbalancedLine()
	// The truth is an exhaustive search, on other random numbers.
	all := altered(m, fmt.Sprint("run.seed=999 run.replications=", seeds(10, 300)))
	for a := 1; a <= 9; a++ {
		for b := 1; a+b <= 10; b++ {
			for c := 1; a+b+c <= 11; c++ {
				s := scenarioOf(fmt.Sprint(a, b, c, 12-a-b-c), "q2.capacity", fmt.Sprint(a))
				s.Set["q3.capacity"], s.Set["q4.capacity"], s.Set["q5.capacity"] = fmt.Append(nil, b), fmt.Append(nil, c), fmt.Append(nil, 12-a-b-c)
				all.Scenarios = append(all.Scenarios, s)
			}
		}
	}
	truth, best := map[string]float64{}, 0.0
	for _, trial := range ok(study.Compare(t.Context(), all, study.Options{})).Scenarios {
		truth[jsonOf(trial.Set)] = trial.Result.System.Mean(result.Throughput)
		best = max(best, truth[jsonOf(trial.Set)])
	}
	exhaustive := len(all.Scenarios) * m.Run.Replications
	factors := varying(m, "q2.capacity=1..9", "q3.capacity=1..9", "q4.capacity=1..9", "q5.capacity=1..9")
	for name, goal := range map[string]result.Goal{
		"budget": {Figure: "system.throughput", Maximize: true, Budget: new(12.0)},
		"cost":   {Figure: "system.throughput", Maximize: true, Require: []result.Requirement{{Figure: "system.cost", Bound: 12}}},
	} {
		worst, most := 1.0, 0
		for seed := range seeds(1, 20) {
			m.Run.Seed = 10 * seed
			found := ok(study.Search(t.Context(), m, factors, goal, study.Options{}))
			worst, most = min(worst, truth[jsonOf(found.Best.Set)]/best), max(most, found.Replications)
		}
		if t.Logf("by %s: at worst %.2f%% below the best, with %d of %d replications", name, 100*(1-worst), most, exhaustive); worst < 0.995 || 5*most > exhaustive {
			t.Fail()
		}
	}
}

func TestSearchConfirmsOnFreshNumbersWithAnyWorkers(t *testing.T) {
	m := staffed(4)
	factors := varying(m, "p1.capacity=0..9")
	found := ok(study.Search(t.Context(), m, factors, cheapestPromptService, study.Options{Workers: 1}))
	if jsonOf(found) != jsonOf(ok(study.Search(t.Context(), m, factors, cheapestPromptService, study.Options{Workers: 5}))) {
		t.Error("the number of workers matters")
	}
	fresh := altered(m, "run.seed=2 p1.capacity="+string(found.Best.Set["p1.capacity"]))
	if jsonOf(found.Best.Result) != jsonOf(ok(study.Run(t.Context(), fresh, study.Options{}))) {
		t.Error("the best's result is not that of the next seed")
	}
	if last := found.Tried[len(found.Tried)-1]; len(found.Tried) != 10 || last.Verdict != result.Unusable {
		t.Errorf("tried %d, the last being %+v", len(found.Tried), last)
	}
}

func TestSearchSaysWhatItCannotSettle(t *testing.T) {
	m := staffed(4)
	search := func(values string, bound float64) *result.Search {
		goal := result.Goal{Figure: "System.Cost", Require: []result.Requirement{{Figure: "nodes.q1.wait", Bound: bound}}}
		return ok(study.Search(t.Context(), m, varying(m, "p1.capacity="+values), goal, study.Options{}))
	}
	if found := search("3..5", 0.1); found.Best != nil || !strings.Contains(found.Notes[0], "cannot be met with the values tried. The nearest is p1.capacity = 5") {
		t.Errorf("got %v", found.Notes)
	} else if len(found.Remarks) != 1 || string(found.Remarks[0].Set["p1.capacity"]) != "5" {
		t.Errorf("got %s", found.Remarks)
	}
	found := search("5..8", erlangWait(4, 6))
	wantText(t, strings.Join(found.Notes, " "), "too close to call")
	if most := slices.MaxFunc(found.Tried, func(a, b result.Candidate) int { return a.Replications - b.Replications }); string(most.Set["p1.capacity"]) != "6" {
		t.Errorf("the most replications went to %s", most.Set)
	}
}

// afternoon has three servers until 240, which just cope, and as many after it as the search gives.
func afternoon(t *testing.T, drain bool) *model.Model {
	return modeltest.Decode(t, fmt.Sprintf(`{"format": 1, "run": {"replications": 10, "length": 480, "drain": %v},
		"nodes": [{"id": "in", "kind": "arrivals", "every": {"dist": "exponential", "mean": 1}}, {"id": "door", "kind": "entry"},
			{"id": "q", "kind": "queue", "target": 5},
			{"id": "p", "kind": "process", "time": {"dist": "exponential", "mean": 2}, "cost": 1,
				"capacity": {"steps": [{"at": 0, "value": 3}, {"at": 240, "value": 3}]}},
			{"id": "out", "kind": "exit"}],
		"links": [{"from": "in", "to": "door"}, {"from": "door", "to": "q"}, {"from": "q", "to": "p"}, {"from": "p", "to": "out"}]}`, drain))
}

func cheapest(required ...result.Requirement) result.Goal {
	return result.Goal{Figure: "system.cost", Require: required}
}

func TestSearchNeverWinsByLeavingPeopleOut(t *testing.T) {
	const shift = "p.capacity.steps.1.value=0..5"
	prompt := result.Requirement{Figure: "nodes.q.within_target", AtLeast: true, Bound: 0.8}
	atMost := func(path string, bound float64) result.Requirement {
		return result.Requirement{Figure: path, Bound: bound}
	}
	impatient := altered(staffed(4), "q1.patience=1 q1>out>renege")
	seated := altered(staffed(4), "p1.capacity=5 q1.capacity=1 q1>out>overflow")
	for name, c := range map[string]struct {
		model      *model.Model
		vary, want string
		goal       result.Goal
	}{
		"a target, drained":    {afternoon(t, true), shift, "3", cheapest(prompt)},
		"a target":             {afternoon(t, false), shift, "3", cheapest(prompt)},
		"a mean wait":          {afternoon(t, false), shift, "3", cheapest(atMost("nodes.q.wait", 3))},
		"a percentile":         {afternoon(t, true), shift, "3", cheapest(atMost("nodes.q.wait_p95", 8))},
		"a time in system":     {afternoon(t, true), shift, "3", cheapest(atMost("system.time_in_system", 5))},
		"a few stranded":       {altered(afternoon(t, true), "p.capacity.steps.1.at=470"), "p.capacity.steps.1.value=0,3", "3", cheapest(atMost("system.wait", 3))},
		"giving up":            {impatient, "p1.capacity=1,2,6,9", "6", cheapest(atMost("system.wait", 1))},
		"turning away":         {seated, "q1.capacity=1,2,40", "40", result.Goal{Figure: "system.wait"}},
		"a line upstream":      {altered(tandem(2, 2), "p1.cost=1 p2.capacity=3 q2.target=5"), "p1.capacity=1,3", "3", cheapest(result.Requirement{Figure: "nodes.q2.within_target", AtLeast: true, Bound: 0.8})},
		"losses allowed":       {impatient, "p1.capacity=1,2,6,9", "1", cheapest(atMost("system.wait", 1), atMost("system.lost", 1e6))},
		"a throughput stated":  {seated, "q1.capacity=1,2,40", "1", result.Goal{Figure: "system.wait", Require: []result.Requirement{{Figure: "system.throughput", AtLeast: true}}}},
		"all that is afforded": {impatient, "p1.capacity=1,2,6,9", "2", result.Goal{Figure: "nodes.q1.wait", Require: []result.Requirement{atMost("system.cost", 2)}}},
	} {
		factors := varying(c.model, c.vary)
		found := ok(study.Search(t.Context(), c.model, factors, c.goal, study.Options{}))
		if found.Best == nil || string(found.Best.Set[factors[0].Path]) != c.want {
			t.Errorf("%s: want %s, got %s: %v", name, c.want, jsonOf(found.Tried[0].Set), found.Notes)
		}
	}
}

func TestSearchSaysWhomItRuledOutAndWarnsOfTheBest(t *testing.T) {
	m, goal := afternoon(t, true), cheapest(result.Requirement{Figure: "system.wait", Bound: 3})
	notes := func(values string) string {
		return strings.Join(ok(study.Search(t.Context(), m, varying(m, "p.capacity.steps.1.value="+values), goal, study.Options{})).Notes, " ")
	}
	wantText(t, notes("0,3"), "Ruled out: p.capacity.steps.1.value = 0 looks good only because 49% of")
	wantText(t, notes("0,1"), "cannot be met")
	wantText(t, notes("0"), "Warning for the best: Many are unfinished")
}

func TestSearchRunsItsFinalistsAlikeAndVouchesOnEnough(t *testing.T) {
	m := staffed(4)
	found := ok(study.Search(t.Context(), m, varying(m, "p1.capacity=4..12"), cheapestPromptService, study.Options{}))
	const within = "nodes.q1.within_target"
	finalists := slices.DeleteFunc(slices.Clone(found.Tried), func(c result.Candidate) bool { return !c.Finalist })
	for _, c := range finalists {
		fresh := ok(study.Run(t.Context(), altered(m, "run.seed=2 p1.capacity="+string(c.Set["p1.capacity"])), study.Options{}))
		if want, _ := fresh.Find(within); c.Compared[within].Mean != want.Mean {
			t.Errorf("%s is compared at %v, want %v", c.Set, c.Compared[within].Mean, want.Mean)
		}
	}
	for _, c := range found.Tried {
		if c.Verdict == result.Meets && c.Unproven != (c.Replications < 30) || c.Finalist && c.Unproven {
			t.Errorf("%s meets on %d replications, and unproven is %v", c.Set, c.Replications, c.Unproven)
		}
	}
	if len(finalists) != 5 {
		t.Errorf("there are %d finalists", len(finalists))
	}
}

func TestSearchRefusesAGoalThatMakesNoSense(t *testing.T) {
	m := tandem(0.5)
	for want, goal := range map[string]result.Goal{
		`did you mean "nodes.q1.wait"?`: {Figure: "nodes.q1.wiat"},
		"nothing has a cost":            {Figure: "system.cost"},
		"give that Queue a target":      {Figure: "nodes.q1.within_target"},
		"more than the budget":          {Figure: "system.wait", Budget: new(1.0)},
	} {
		_, err := study.Search(t.Context(), m, varying(m, "p1.capacity=2..3"), goal, study.Options{})
		problems, _ := errors.AsType[model.Problems](err)
		wantText(t, problems.Error(), want)
	}
}

func TestStoppedSearchKeepsWhatItTried(t *testing.T) {
	m := staffed(4)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	found, err := study.Search(ctx, m, varying(m, "p1.capacity=5..9"), cheapestPromptService,
		study.Options{Workers: 1, Progress: func(study.Progress) { stop() }})
	if !errors.Is(err, context.Canceled) || found.Best != nil || len(found.Tried) != 1 {
		t.Errorf("got %v, %s", err, jsonOf(found))
	}
}
