package study_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sluice/assets"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/phrase"
)

// What is said of staff, machines, belts and vehicles is true, or is not said.

func TestHeadlinesSayWhereTheTimeGoes(t *testing.T) {
	p := plant{t: t}
	line := func(resources, node string) *model.Model { return p.with(resources, "in q p out", queue("q"), node) }
	truck := func(units int, speed float64) string {
		return fmt.Sprintf(`{"id": "trucks", "units": %d, "home": "here", "speed": %g}`, units, speed)
	}
	haul := task("p", 0.1, `"resource": "trucks"`, `, "site": "here", "carries_to": "there"`)
	fails := func(up, repair float64) string {
		return fmt.Sprintf(`, "breakdowns": {"up": %s, "repair": %g, "each": true, "needs": [{"resource": "fitter"}]}`, around(up), repair)
	}
	lunches := `{"id": "fitter", "units": {"steps": [{"at": 0, "value": 1}, {"at": 20, "value": 0}], "repeat": 30}}`
	for _, c := range []struct {
		m    *model.Model
		want []string
	}{
		{line("", machine("p", 1, 0.4, `, "changeover": {"time": 0.8}`)), []string{"The bottleneck is p: 40% busy and 40% changing over, and"}},
		{line("", machine("p", 1, 0.3, `, "cleanup": 0.5`)), []string{"30% busy and 50% cleaning up"}},
		{line(staff("agents", 2), task("p", 0.8, `"resource": "agents", "cleanup": 0.8`, "")), []string{"The bottleneck is agents: 80% busy", "is during wrap-up."}},
		{line(truck(1, 28), haul), []string{"The bottleneck is trucks", "Travelling empty takes 44% of the busy time of trucks."}},
		{line(truck(30, 5), haul), []string{"No one place is the bottleneck", "wait for trucks to come"}},
		{line("", `{"id": "p", "kind": "queue", "conveyor": {"length": 5, "speed": 1.25, "spacing": 1}}`), []string{"The bottleneck is p: carrying 80% of what"}},
		{line(staff("fitter", 1), machine("p", 8, 3.6, fails(40, 8))), []string{"The bottleneck is fitter", "Downtime at p is", "of that is spent waiting for fitter."}},
		{line(lunches, machine("p", 1, 0.8, fails(60, 3))), []string{"The bottleneck is p", "Of the downtime at p,", "is spent waiting for fitter."}},
		{assets.Example{ID: "contact-centre"}.Model(), []string{"one more of Bilingual team could take that work too"}},
	} {
		headline := phrase.Headline(c.m, mustRun(t, c.m, study.Options{}))
		for _, want := range c.want {
			wantText(t, headline, want)
		}
	}
}

func TestGrowthIsSeenOutsideAndBeforeBelts(t *testing.T) {
	p := plant{t: t}
	for limit, build := range map[string]func(load float64) *model.Model{
		"nurses": func(load float64) *model.Model {
			return p.with(staff("nurses", 2), "in q p out", queue("q"), task("p", 2*load, `"resource": "nurses"`, ""))
		},
		"agents": func(load float64) *model.Model {
			return p.with(staff("agents", 3)+","+staff("spare", 1), "in q p out", queue("q"),
				task("p", 2*load, fmt.Sprintf(`"any": ["agents", "spare"], "cleanup": %g`, 2*load), ""))
		},
		"shared": func(load float64) *model.Model {
			return p.with(staff("shared", 2), "in q1 p1 q2 p2 out", queue("q1"), queue("q2"),
				task("p1", load, `"resource": "shared"`, ""), task("p2", load, `"resource": "shared"`, ""))
		},
		"belt": func(load float64) *model.Model {
			return p.with("", "in q belt p out", queue("q"), machine("p", 2, 0.5, ""),
				fmt.Sprintf(`{"id": "belt", "kind": "queue", "conveyor": {"length": 5, "speed": %g, "spacing": 1}}`, 1/load))
		},
		"press": func(load float64) *model.Model {
			return p.with("", "in q press out", queue("q"), machine("press", 1, load/2, fmt.Sprintf(`, "changeover": {"time": %g}`, load)))
		},
	} {
		if grows := ofSort(mustRun(t, build(1.15), study.Options{}), result.WarnGrows); len(grows) == 0 || grows[0].Limit != limit {
			t.Errorf("%s at 115%%: %v", limit, grows)
		}
		if grows := ofSort(mustRun(t, altered(build(0.985), "run.warmup=0"), study.Options{}), result.WarnGrows); len(grows) > 0 {
			t.Errorf("%s at 98.5%%: %v", limit, grows)
		}
	}
}

func TestLoadsAreForeseenOutside(t *testing.T) {
	p := plant{t: t}
	for _, need := range []string{`"resource": "all"`, `"any": ["x", "y"]`} {
		m := p.with(staff("x", 1)+","+staff("y", 1)+","+staff("all", 2), "in q p out", queue("q"), task("p", 2.4, need, ""))
		wantText(t, fmt.Sprint(m.Check()), "is 120%, so this Queue grows")
		if problems := altered(m, "p.time=1.9").Check(); problems != nil {
			t.Errorf("%s: %v", need, problems)
		}
	}
}

func TestNewDeadlocksComeWithARemedy(t *testing.T) {
	p := plant{t: t}
	loop := p.with("", "in q belt p out; p belt", queue("q"), machine("p", 1, 2, ""),
		`{"id": "belt", "kind": "queue", "pull": "link_order", "conveyor": {"length": 2, "speed": 2, "spacing": 1}}`)
	for want, m := range map[string]*model.Model{
		"There is a jam on belt. Let fewer onto the loop": altered(loop, "p.routing=table p.to.out.weight=1 p.to.belt.weight=1"),
		"Some wait to have bed at p2": p.with(staff("bed", 1)+","+staff("chair", 1), "in q1 p1 q2 p2 out; in q3 p3 q4 p4 out", queue("q1"), queue("q2"), queue("q3"), queue("q4"),
			task("p1", 1, `"resource": "chair", "until": "p2"`, ""), task("p2", 1, `"resource": "bed"`, ""),
			task("p3", 1, `"resource": "bed", "until": "p4"`, ""), task("p4", 1, `"resource": "chair"`, "")),
	} {
		r := mustRun(t, m, study.Options{})
		wantText(t, phrase.Headline(m, r), want)
		wantText(t, fmt.Sprint(r.Warnings), want)
	}
}

func TestTheoryIsSilentOnMachinesAndBelts(t *testing.T) {
	p := plant{t: t}
	for _, node := range []string{
		machine("p", 1, 0.4, `, "changeover": {"time": 0.8}`), machine("p", 1, 0.4, `, "cleanup": 0.2`), task("p", 0.5, `"resource": "x"`, ""),
		`{"id": "p", "kind": "queue", "conveyor": {"length": 5, "speed": 2, "spacing": 1}}`,
	} {
		m := p.with(staff("x", 1), "in q p out", queue("q"), node)
		m.Distances = nil
		for _, part := range study.Theory(m).Parts {
			if len(part.Exact) > 0 {
				t.Errorf("%s: %v", node, part.Exact)
			}
		}
	}
}

func TestAdviceTriesStaffAndMachinesAndNothingInvalid(t *testing.T) {
	skipIfShort(t)
	p, short := plant{t: t}, func(id string) *model.Model {
		return altered(assets.Example{ID: id}.Model(), "run.replications=5 run.length=240")
	}
	for m, want := range map[*model.Model][]result.Action{
		short("contact-centre"): {result.Train, result.HalfWrapUp, result.OneMore},
		short("bottling-line"):  {result.HalfChangeover, result.HalfDowntime, result.FasterBelt, result.LongerBelt},
		short("warehouse"):      {result.FasterTravel},
		altered(p.with(staff("x", 2)+","+staff("y", 1), "in q1 p1 q2 p2 out", queue("q1"), queue("q2"), task("p1", 0.5, `"any": ["x", "y"]`, ""),
			machine("p2", 2, 0.8, `, "cleanup": 0.5, "needs": [{"resource": "y"}]`)), "run.length=100"): {result.HalfCleanup, result.Train},
	} {
		found := ok(study.Advise(t.Context(), m, result.Aim{}, study.Options{}))
		for _, c := range slices.Concat(found.Changes, found.Spare, found.Others) {
			if want = slices.DeleteFunc(want, func(a result.Action) bool { return a == c.Action }); c.Finding == result.Fails {
				t.Errorf("%s: %s at %s fails: %s", m.Name, c.Action, c.ID, c.Error)
			}
		}
		if len(want) > 0 {
			t.Errorf("%s: %v are not tried", m.Name, want)
		}
	}
}

// Wrap-up is work like any other, and two who can stand in for each other are one team.
func TestRostersCountWrapUpAndStandIns(t *testing.T) {
	skipIfShort(t)
	p := plant{t: t}
	needed := func(resources, need string, talk float64, goal result.RosterGoal) string {
		m := p.with(resources, "in q p out", `{"id": "q", "kind": "queue", "target": 0.5}`, strings.Replace(task("p", 1, need, ""), around(1), fmt.Sprint(talk), 1))
		goal.Share, goal.Period = 0.8, 120
		return fmt.Sprint(staffIn(ok(study.Roster(t.Context(), altered(m, "run.warmup=0 run.length=120"), goal, study.Options{}))))
	}
	plain := needed(staff("x", 9), `"resource": "x"`, 4, result.RosterGoal{})
	wrapped := needed(staff("x", 9), `"resource": "x", "cleanup": 2`, 2, result.RosterGoal{})
	helped := needed(staff("x", 9)+","+staff("y", 2), `"any": ["x", "y"]`, 4, result.RosterGoal{Staff: "x"})
	if plain != "[6]" || wrapped != plain || helped != "[4]" {
		t.Errorf("it takes %s, %s with wrap-up and %s with two helpers", plain, wrapped, helped)
	}
}

func TestChangesReachTablesAndDistances(t *testing.T) {
	m := assets.Example{ID: "bottling-line"}.Model()
	m.Distances = []model.Distance{{From: "a", To: "b", Length: 10}}
	m = altered(m, "filler.changeover.table=*=0.5 distances.0.length=+=5")
	if rinse, length := m.Node("filler").Changeover.Table["cola"]["water"].Value, m.Distances[0].Length; rinse != 20 || length != 15 {
		t.Errorf("the rinse takes %v, and the distance is %v", rinse, length)
	}
	wantText(t, fmt.Sprint(m.Set("distances.1.length", "3")), "there is no distance 1")
}
