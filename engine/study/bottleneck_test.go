package study_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/modeltest"
	"sluice/internal/phrase"
)

var bottleneckModels = flag.Int("bottleneck.models", 40, "how many generated models TestBottleneckIsWhereAServerHelps tries")

func station(id string, servers int, mean float64) model.Node {
	return model.Node{ID: id, Kind: model.Process, Capacity: modeltest.Places(servers), Time: modeltest.Exponential(mean)}
}

func TestBottleneckIsNamed(t *testing.T) {
	front := model.Node{ID: "line", Kind: model.Queue}
	shared := modeltest.Line(1, 5000, front, station("a", 4, 0.45), model.Node{ID: "next", Kind: model.Queue}, station("b", 4, 0.45))
	shared.Resources = []model.Resource{{ID: "nurse", Units: model.Capacity{Count: 1}}}
	for _, id := range []string{"a", "b"} {
		shared.Node(id).Needs = []model.Need{{Resource: "nurse", Units: 1}}
	}
	// Most wait for the first, but a second server there would only move them on to the next.
	overloaded := modeltest.Line(1, 500, front, station("a", 1, 2), model.Node{ID: "next", Kind: model.Queue}, station("slow", 1, 3))
	// With steady times, a slower second station seldom blocks the first, and still sets the pace.
	steady := modeltest.Line(5, 480, front, station("a", 1, 0), station("second", 1, 0))
	steady.Node("a").Time = &model.Time{Dist: model.Lognormal, Mean: 3.6, SD: 1.5}
	steady.Node("second").Time = &model.Time{Dist: model.Triangular, Min: 2, Mode: 4, Max: 6}
	// Most wait for the press, but during its repairs, when another place would stand still too.
	repaired := modeltest.Line(1, 5000, front, station("desk", 1, 0.6), model.Node{ID: "next", Kind: model.Queue}, station("press", 4, 0.8))
	repaired.Node("press").Breakdowns = &model.Breakdowns{Up: model.Time{Value: 80}, Repair: model.Time{Value: 20}}
	for want, m := range map[string]*model.Model{
		"second": steady,
		"desk":   repaired,
		"last":   modeltest.Line(1, 5000, front, station("a", 1, 0.5), station("b", 1, 0.5), station("last", 1, 0.7)),
		"first":  modeltest.Line(1, 5000, front, station("first", 1, 0.7), station("b", 1, 0.5), station("c", 1, 0.5)),
		"nurse":  shared,
		"slow":   overloaded,
		"":       modeltest.Line(1, 5000, front, station("a", 5, 1)),
	} {
		m.Run.Replications = 10
		r := mustRun(t, m, study.Options{})
		if r.Bottleneck != want {
			t.Errorf("got %q, want %q, from %+v", r.Bottleneck, want, r.Causes)
		}
	}
}

func TestBottleneckCountsThoseWhoAreFailed(t *testing.T) {
	lost := model.Node{ID: "lost", Kind: model.Exit}
	for headline, m := range map[string]*model.Model{
		"The bottleneck is p: 9":                            retrying(),
		"are not served within the run.":                    retrying(),
		"The bottleneck is p2: ":                            with(tandem(0.85, 1.1), "", "q2.patience=2 q2>lost>renege", lost),
		"are lost, giving up in q2. More waiting is for p1": with(tandem(0.85, 1.1), "", "q2.patience=2 q2>lost>renege", lost),
		"are lost, turned away from p2. More waiting":       with(tandem(0.8, 0.5), "p1", "p1>p2 p2>lost>overflow", lost),
		"miss the target. More waiting is for p1":           altered(tandem(0.85, 0.6), "q2.target=1"),
	} {
		wantText(t, phrase.Headline(m, mustRun(t, m, study.Options{})), headline)
	}
}

// Half of those who give up at the second line try again, and the rest go home.
func TestBottleneckCountsRetriesFromWhichOnlySomeReturn(t *testing.T) {
	m := with(tandem(0.85, 0.9), "", "q2.patience=2 q2>later>renege later>q2 later>lost",
		model.Node{ID: "later", Kind: model.Bag, Time: exponential(1)}, model.Node{ID: "lost", Kind: model.Exit, Lost: true})
	if r := mustRun(t, m, study.Options{}); r.Bottleneck != "p2" || r.Harm != result.Unserved || r.Causes[0].ID != "p1" {
		t.Errorf("got %q for %q, from %+v", r.Bottleneck, r.Harm, r.Causes)
	}
}

// Each lane causes less waiting than the desk after them, but together they cause more.
func TestEqualLanesAreOneBottleneck(t *testing.T) {
	m := tandem(2.55, 0.7)
	for _, id := range []string{"b", "c"} {
		m.Nodes = append(m.Nodes, station(id, 1, 2.55))
		m.Links = append(m.Links, model.Link{From: "q1", To: id}, model.Link{From: id, To: "q2"})
	}
	r := mustRun(t, m, study.Options{})
	if r.Causes[0].ID != "p2" || !slices.Equal(r.Lanes, []string{"p1", "b", "c"}) || !slices.Contains(r.Lanes, r.Bottleneck) {
		t.Errorf("got %q and %q, from %+v", r.Bottleneck, r.Lanes, r.Causes)
	}
	wantText(t, phrase.Headline(m, r), "p1, b and c together are the bottleneck: they are 8")
}

// randomLine has two to five stations at various loads, with no buffers, small
// ones or unlimited ones between them. Some share an operator.
func randomLine(random *rand.Rand) *model.Model {
	nodes := []model.Node{{ID: "front", Kind: model.Queue}}
	shared, operatorLoad := random.IntN(3) == 0, 0.0
	for i := range 2 + random.IntN(4) {
		if room := random.IntN(4); i > 0 && room > 0 {
			buffer := model.Node{ID: fmt.Sprint("buffer", i), Kind: model.Queue}
			if room < 3 {
				buffer.Capacity = modeltest.Places(1 + random.IntN(5))
			}
			nodes = append(nodes, buffer)
		}
		servers := 1 + random.IntN(3)
		mean := float64(servers) * (0.3 + 0.6*random.Float64())
		n := station(fmt.Sprint("station", i), servers, mean)
		n.Time = &model.Time{Dist: model.Gamma, Mean: mean, SD: mean * (0.3 + 0.7*random.Float64())}
		if shared && (i == 0 || random.IntN(2) == 0) {
			n.Needs, operatorLoad = []model.Need{{Resource: "operator", Units: 1}}, operatorLoad+mean
		}
		nodes = append(nodes, n)
	}
	m := modeltest.Line(1, 3000, nodes...)
	if shared {
		m.Resources = []model.Resource{{ID: "operator", Units: model.Capacity{Count: int(operatorLoad/0.9) + 1}}}
	}
	m.Run.Warmup, m.Run.Replications = 200, 4
	return m
}

// One more server at the named place should cut the time in the system by at
// least four fifths of what the best place for it does.
func TestBottleneckIsWhereAServerHelps(t *testing.T) {
	skipIfShort(t)
	right, named := 0, 0
	for seed := range uint64(*bottleneckModels) {
		m := randomLine(rand.New(rand.NewPCG(seed, 1)))
		base := mustRun(t, m, study.Options{})
		if base.Bottleneck == "" {
			continue
		}
		cuts := map[string]float64{}
		try := func(id string, servers *int) {
			*servers++
			cuts[id] = base.System.Mean(result.TimeInSystem) - mustRun(t, m, study.Options{}).System.Mean(result.TimeInSystem)
			*servers--
		}
		for _, n := range m.Nodes {
			if n.Kind == model.Process {
				try(n.ID, &n.Capacity.Count)
			}
		}
		for i := range m.Resources {
			try(m.Resources[i].ID, &m.Resources[i].Units.Count)
		}
		named++
		if cuts[base.Bottleneck] >= 0.8*slices.Max(slices.Collect(maps.Values(cuts))) {
			right++
		} else {
			t.Logf("seed %d: named %s, and the cuts are %v", seed, base.Bottleneck, cuts)
		}
	}
	t.Logf("right for %d of the %d models with a bottleneck", right, named)
	if right*100 < named*85 || named < *bottleneckModels/2 {
		t.Error("that is too few")
	}
}
