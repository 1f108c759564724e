package study_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/modeltest"
	"sluice/internal/warning"
)

var growthOperations = flag.Uint64("growth.operations", 30, "how many generated models of each sort TestGrowthOfOperations tries")

// with adds nodes and makes changes, after cutting the links out of one node.
func with(m *model.Model, cut, changes string, nodes ...model.Node) *model.Model {
	m = m.Clone()
	m.Nodes = append(m.Nodes, nodes...)
	m.Links = slices.DeleteFunc(m.Links, func(l model.Link) bool { return l.From == cut })
	return altered(m, changes)
}

func sharing(m *model.Model, id string, units int, changes string) *model.Model {
	m.Resources = append(m.Resources, model.Resource{ID: id, Units: model.Capacity{Count: units}})
	return altered(m, changes)
}

// retrying has a server with twice the work that it can do, and no Queue: those who find it busy try again.
func retrying() *model.Model {
	m := modeltest.Line(1, 500, station("p", 1, 2))
	m.Run.Replications = 10
	return with(m, "", "p>orbit>overflow orbit>p", model.Node{ID: "orbit", Kind: model.Bag, Time: exponential(5)})
}

func ofSort(r *result.Result, sort result.WarningSort) []result.Warning {
	return slices.DeleteFunc(warning.All(r), func(w result.Warning) bool { return w.Sort != sort })
}

func TestBoundedLinesGetNoWarning(t *testing.T) {
	lost, gate := model.Node{ID: "lost", Kind: model.Exit}, model.Node{ID: "gate", Kind: model.Bag, Hold: true, Capacity: modeltest.Places(10)}
	for name, m := range map[string]*model.Model{
		"paced": altered(tandem(1), "in.every=1 p1.time=1"),
		"cards": sharing(with(tandem(1, 2, 2), "", "p1.time=0 q1.capacity=20 q1>lost>overflow", lost), "cards", 6, `p1.needs=[{"resource":"cards","until":"p3"}]`),
		"gate": with(tandem(2), "door", `door>gate gate>q1 gate>lost>overflow tick>bell bell>echo echo>rung bell.wakes={"bag":"gate","count":1}`, gate, lost,
			model.Node{ID: "tick", Kind: model.Arrivals, Every: &model.Time{Value: 4}}, model.Node{ID: "bell", Kind: model.Entry},
			model.Node{ID: "echo", Kind: model.Queue}, model.Node{ID: "rung", Kind: model.Exit}),
	} {
		if problems, r := m.Check(), mustRun(t, m, study.Options{}); len(problems)+len(r.Warnings) > 0 {
			t.Errorf("%s: %v, and then %q", name, problems, r.Warnings)
		}
	}
}

func TestForecastAllowsForRepairsAndForThoseWhoNeverGiveUp(t *testing.T) {
	const mixed = `q1.patience={"by_type":{"hasty":5}} q1>lost>renege `
	for _, c := range []struct{ changes, want string }{
		{`p1.time.mean=0.9 p1.breakdowns={"up":30,"repair":10}`, "is 120%"},
		{`p1.time.mean=0.9 p1.breakdowns={"up":3000,"repair":1000}`, ""},
		{mixed + `in.mix={"keen":3,"hasty":1}`, "is 120%"},
		{mixed + `in.mix={"keen":1,"hasty":1}`, ""},
	} {
		m := tandem(1.6)
		if strings.HasPrefix(c.changes, mixed) {
			m.Types, m.Nodes = []model.Type{{ID: "keen"}, {ID: "hasty"}}, append(m.Nodes, model.Node{ID: "lost", Kind: model.Exit})
		}
		m = altered(m, c.changes)
		problems, grows := m.Check(), ofSort(mustRun(t, m, study.Options{}), result.WarnGrows)
		if want := min(1, len(c.want)); len(problems) != want || len(grows) != want {
			t.Errorf("%s: %v, and then %+v", c.changes, problems, grows)
		}
		wantText(t, problems.Error(), c.want)
	}
}

func TestForecastGivesWayToTheRun(t *testing.T) {
	// So many give up in the first line that the second copes.
	m := with(tandem(0.95, 1.05), "", "q1.patience=1 q1>lost>renege", model.Node{ID: "lost", Kind: model.Exit})
	if problems, r := m.Check(), mustRun(t, m, study.Options{}); len(problems) != 1 || !problems[0].Grows || len(r.Warnings) > 0 {
		t.Errorf("%v, and then %q", problems, r.Warnings)
	}
}

func TestGrowthNamesTheLineAndItsLimit(t *testing.T) {
	const needs = `.needs=[{"resource":"worker"}] `
	shared := sharing(tandem(0.2, 1.5), "worker", 1, "p1"+needs+"p2"+needs)
	for _, c := range []struct {
		m           *model.Model
		line, limit string
	}{
		{shared, "q1", "worker"},
		{retrying(), "orbit", "p"},
		{altered(tandem(0.5, 1.3), "q2.capacity=2"), "q1", "p2"},
		{altered(tandem(1.5), "run.drain=true"), "q1", "p1"},
	} {
		found := ofSort(mustRun(t, c.m, study.Options{}), result.WarnGrows)
		if len(found) != 1 || found[0].Nodes[0] != c.line || found[0].Limit != c.limit {
			t.Fatalf("got %+v, want %s and %s", found, c.line, c.limit)
		}
		wantText(t, found[0].Text, "in "+c.line+" is still growing")
		wantText(t, found[0].Text, "since the load on "+c.limit)
	}
	wantText(t, shared.Check().Error(), `Queue "q1": the load on "worker" is 170%`)
}

// No forecast sees this load, since the second line is limited.
func TestGrowthIsSeenThoughServersIdleUntilTheFirstArrive(t *testing.T) {
	m := with(tandem(0.3, 1), "door", "run.warmup=0 run.length=300 door>walk walk>q1 q2.capacity=1 p2.time=1.15",
		model.Node{ID: "walk", Kind: model.Path, Time: &model.Time{Value: 50}})
	if found := ofSort(mustRun(t, m, study.Options{}), result.WarnGrows); len(found) != 1 || found[0].Limit != "p2" {
		t.Errorf("got %+v", found)
	}
}

func TestLongDrainIsSaidToThinTheBusyShare(t *testing.T) {
	m := altered(tandem(1, 1), `run.warmup=0 run.length=480 run.drain=true in.every=1 p1.time=0.85 p2.time=0.9 `+
		`p2.capacity={"steps":[{"at":0,"value":1},{"at":470,"value":0}],"repeat":1440}`)
	found := ofSort(mustRun(t, m, study.Options{}), result.WarnAfterHours)
	if len(found) != 1 {
		t.Fatalf("got %+v", found)
	}
	wantText(t, found[0].Text, "the figure for p1 is 28%, though that work would fill 85% of the open hours")
	if found := ofSort(mustRun(t, altered(m, "p2.capacity=1"), study.Options{}), result.WarnAfterHours); len(found) > 0 {
		t.Errorf("with no night: %+v", found)
	}
}

// growsInTheLongRun gives the nodes that, after 40 times the run's length on
// other random numbers, hold at least 1% of all who came. Retries cost the square
// of the length, so a model that has them stops at 5 times if a node then holds 5%.
func growsInTheLongRun(t *testing.T, m *model.Model) map[string]bool {
	holding := func(lengths, share float64) map[string]bool {
		long := m.Clone()
		long.Run.Length, long.Run.Replications, long.Run.Seed = new(lengths**m.Run.Length), 2, m.Run.Seed+1<<32
		r, full := mustRun(t, long, study.Options{}), map[string]bool{}
		for id, f := range r.Nodes {
			if f.Mean(result.PresentAtEnd) >= share*r.System.Mean(result.Created) {
				full[id] = true
			}
		}
		return full
	}
	if slices.ContainsFunc(m.Nodes, func(n model.Node) bool { return n.Kind == model.Bag }) {
		if grows := holding(5, 0.05); len(grows) > 0 {
			return holding(5, 0.02)
		}
	}
	return holding(40, 0.01)
}

func TestGrowthOfOperations(t *testing.T) {
	skipIfShort(t)
	var given, untrue, overloaded, growing, warned, uncleared int
	for i := range 2 * *growthOperations {
		seed, isOverloaded := *firstSeed+i, i%2 == 1
		m := modeltest.Operation(seed)
		if isOverloaded {
			m, _ = modeltest.OperationAt(seed, 1.1+0.3*rand.New(rand.NewPCG(seed, 3)).Float64())
		}
		r := mustRun(t, m, study.Options{})
		warnings := ofSort(r, result.WarnGrows)
		if len(warnings) == 0 && !isOverloaded {
			continue
		}
		grows := growsInTheLongRun(t, m)
		for _, w := range warnings {
			if given++; !slices.ContainsFunc(w.Nodes, func(id string) bool { return grows[id] }) {
				untrue++
				t.Logf("seed %d: %v grow, but: %s", seed, grows, w.Text)
			}
		}
		if isOverloaded {
			overloaded++
		}
		switch {
		case !isOverloaded || len(grows) == 0:
			continue
		case len(warnings) > 0:
			warned++
		case len(ofSort(r, result.WarnUncleared)) > 0:
			uncleared++
			t.Logf("seed %d: only uncleared: %v", seed, grows)
		default:
			t.Logf("seed %d: silent: %v", seed, grows)
		}
		growing++
	}
	t.Logf("%d of %d warnings are untrue. Of %d models above 110%%, %d grow: %d are said to, and %d more not to have cleared",
		untrue, given, overloaded, growing, warned, uncleared)
	if untrue > 1+given/100 || 100*warned < 85*growing || growing == 0 {
		t.Fail()
	}
}
