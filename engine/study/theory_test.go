package study_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/modeltest"
)

func TestTheoryAgreesWithSimulation(t *testing.T) {
	loss := tandem(2)
	loss.Nodes = slices.Delete(loss.Nodes, 2, 3)
	loss.Links = []model.Link{{From: "in", To: "door"}, {From: "door", To: "p1"}, {From: "p1", To: "out"}}
	type solved struct {
		formula string
		*model.Model
	}
	cases := []solved{
		{"M/M/3", altered(tandem(2), "p1.capacity=3 q1.target=1")},
		{"M/M/2/6", altered(tandem(2.5), "p1.capacity=2 q1.capacity=4 q1>out>overflow")},
		{"Erlang B", altered(loss, "p1.time=2 p1.capacity=3 p1>out>overflow")},
		{"Sum of the stations", altered(tandem(0.5, 1), "p2.time=0.6")},
		{"Jackson network", altered(tandem(0.4, 3, 0.9), "p2.time=3 p2.capacity=unlimited p3.capacity=2 p3>q1 p3.to.q1.weight=1 p3.to.out.weight=3")},
	}
	for _, time := range []string{
		`"uniform","min":0,"max":1`, `"triangular","min":0,"mode":0.1,"max":1.5`, `"pert","min":0,"mode":0.1,"max":3`,
		`"normal","mean":0.2,"sd":0.6`, `"lognormal","mean":0.5,"sd":0.4`, `"gamma","mean":0.5,"sd":0.7`, `"erlang","mean":0.5,"k":2`,
		`"weibull","shape":1.5,"scale":0.6`, `"discrete","values":[0.1,2],"weights":[4,1]`, `"empirical","values":[0.1,0.2,1.2]`,
	} {
		cases = append(cases, solved{"M/G/1", altered(tandem(1), `p1.time={"dist":`+time+"}")})
	}
	for _, c := range cases {
		c.Run.Length = new(10_000.0)
		r, theory := ok(study.Run(t.Context(), c.Model, study.Options{})), study.Theory(c.Model)
		if theory.Parts[0].Formula != c.formula {
			t.Errorf("got %+v, want %s", theory.Parts[0], c.formula)
		}
		for _, part := range theory.Parts {
			for _, exact := range part.Exact {
				if f, found := r.Find(exact.Figure); !found || !near(f, exact.Value) {
					t.Errorf("%s: %s is %v in theory, and %v ± %v", jsonOf(c.Node("p1")), exact.Figure, exact.Value, f.Mean, f.HalfWidth)
				}
			}
		}
	}
}

// twists are changes to a line of three stations. Some leave it solvable, and
// some put a part or all of it beyond the formulas.
var twists = []string{
	"p1.capacity=2", "p2.capacity=3", "p2.capacity=unlimited", "p2.kind=bag", "p2.kind=bag p2.capacity=2",
	`p2.kind=bag p2.capacity=2 p2.hold=true p2.time=null door.wakes={"bag":"p2"}`,
	"p1.time=0.3", "p2.time=0.4", "p3.time=0.2", "q1.time=0.5", "q2.time=1",
	"q1.target=0.2", "q2.target=0.2", "q3.target=0.1", "q2.discipline=lifo", "q3.discipline=priority",
	"q1.capacity=2 q1>out>overflow", "q3.capacity=1 q3>out>overflow", "q2.capacity=1 q2>q3>overflow", "q3.capacity=1",
	"p1>out>overflow", "p3>out>overflow", "p2>q3>overflow", "q2.patience=1 q2>out>renege",
	"p1>q3", "p1>q3 p1.routing=table", "door>q2 door.routing=table", "door>q3 door.routing=shortest", "q1>p2 q1.routing=table",
	"p3>q3 p3.to.q3.weight=1 p3.to.out.weight=4", "p2>q1 p2.to.q1.weight=1 p2.to.q3.weight=4",
	"in.group=2", "in.first=0", `in.every=null in.rates={"steps":[{"at":0,"value":0.8}]}`,
}

func TestTheoryIsShownOnlyWhereItHolds(t *testing.T) {
	modeltest.Check(t, func(rt *rapid.T) {
		m := tandem(0.4, 0.5, 0.3)
		for _, twist := range rapid.SliceOfNDistinct(rapid.SampledFrom(twists), 1, 6, rapid.ID).Draw(rt, "twists") {
			if next := altered(m, twist); next.Check().Err() == nil {
				m = next
			}
		}
		m.Run.Warmup, m.Run.Length = 50, new(400.0)
		if *fullSize {
			m.Run.Length = new(10_000.0)
		}
		r := mustRun(rt, m, study.Options{})
		for _, part := range study.Theory(m).Parts {
			for _, exact := range part.Exact {
				if f, _ := r.Find(exact.Figure); !(math.Abs(float64(f.Mean)-exact.Value) <= 4*float64(f.HalfWidth)+0.01) {
					rt.Errorf("%s is %v by %s, and %v ± %v", exact.Figure, exact.Value, part.Formula, f.Mean, f.HalfWidth)
				}
			}
		}
	})
}

func TestTheoryIsExact(t *testing.T) {
	wait := study.Theory(altered(tandem(4), "p1.capacity=5")).Parts[1].Exact[0]
	if wait.Figure != "nodes.q1.wait" || math.Abs(wait.Value-erlangWait(4, 5)) > 1e-12 {
		t.Errorf("got %+v", wait)
	}
}

func TestTheorySaysWhyNot(t *testing.T) {
	for changes, want := range map[string]string{
		"in.every=1":                    "exponential gaps",
		"in.group=2":                    "single arrivals",
		"p2.time.mean=1":                "the load on p2 is 100%",
		"p1.time=0.5":                   "the flow after that is not Poisson",
		"p2.time=0.5 p2.capacity=2":     "only one server",
		"q2.capacity=3":                 "entities wait in p1 for room in q2",
		"q1.capacity=3 q1>out>overflow": "turned away at q1",
		"q2.patience=3 q2>out>renege":   "give up",
		"p1>out":                        "is not by table",
		"p2.kind=bag p2.capacity=2 p2.hold=true p2.time=null": "entities are held",
		"p2.time=0.2 p2>q2 p2.routing=table":                  "not Poisson",
	} {
		parts := study.Theory(altered(tandem(0.5, 0.5), changes)).Parts
		wantText(t, parts[0].WhyNot, want)
		wantText(t, parts[2].WhyNot, want)
	}
}

func TestTheoryIsSilentWhereItFails(t *testing.T) {
	line := tandem(0.5, 0.5)
	line.Types, line.Resources = []model.Type{{ID: "red"}, {ID: "blue"}}, []model.Resource{{ID: "staff", Units: model.Capacity{Count: 1}}}
	solves := func(changes, node string) bool {
		m := altered(line, changes)
		ok(0, m.Check().Err())
		parts := study.Theory(m).Parts
		return parts[slices.IndexFunc(parts, func(p result.Solution) bool { return p.Node == node })].Exact != nil
	}
	const system = ""
	if harmless := "p1.label=Desk p1.cost=2 q1.target=1"; !solves(harmless, system) || !solves(harmless, "p1") || !solves(harmless, "p2") {
		t.Fatal("theory does not solve the plain line")
	}
	for first, defeats := range map[string][]string{
		"p1": {
			`p1.breakdowns={"up":50,"repair":1}`, `p1.breakdowns={"up":50,"repair":1,"clock":"busy"}`,
			`p1.needs=[{"resource":"staff"}] p2.needs=[{"resource":"staff"}]`,
			`p1.capacity={"steps":[{"at":0,"value":1},{"at":5,"value":2}],"repeat":10}`,
			`p1.time={"by_type":{"red":0.2,"blue":0.6}} in.mix={"red":1,"blue":1}`, `p1.time={"dist":"sequence","values":[0.2,0.6]}`,
			"p1.time=0.5 p1.capacity=2", "p1.time.mean=1", "p1.kind=bag p1.capacity=1 p1.hold=true",
			"q1.patience=3 q1>out>renege", "q1.time=1 q1.capacity=2 q1>out>overflow", "q2.capacity=1",
			"in.every=1", "in.group=2", "in.limit=100", "in.every=null in.times=[1,2]",
			`in.every=null in.counts={"block":1,"values":[1],"repeat":true}`,
			`in.every=null in.rates={"steps":[{"at":0,"value":1.5},{"at":5,"value":0.5}],"repeat":10}`,
		},
		"p2": {
			"p1.time=0.5", "q1.capacity=2 q1>out>overflow",
			"p1>out p1.routing=rotate", "p1>out p1.routing=first_open", "p1>out p1.routing=shortest",
		},
	} {
		for _, changes := range defeats {
			if solves(changes, first) || solves(changes, "p2") || solves(changes, system) {
				t.Errorf("with %s, theory still solves %s or what depends on it", changes, first)
			}
		}
	}
}

func TestTheoryAndWarmupTakeAnyModel(t *testing.T) {
	modeltest.Check(t, func(rt *rapid.T) {
		m := modeltest.Model().Draw(rt, "model")
		for i := range m.Nodes {
			if n := &m.Nodes[i]; n.Kind == model.Arrivals {
				*n = model.Node{ID: n.ID, Kind: n.Kind, Every: exponential(3), Mix: n.Mix, Routing: n.Routing, Wakes: n.Wakes}
			}
		}
		m.Run.Length = new(60.0)
		for _, part := range study.Theory(m).Parts {
			if (part.WhyNot == "") == (part.Exact == nil) {
				rt.Fatalf("got %+v", part)
			}
		}
		if w := ok(study.SuggestWarmup(t.Context(), m, study.Options{})); w.Advice == "" {
			rt.Fatalf("got %s", jsonOf(w))
		}
	})
}
