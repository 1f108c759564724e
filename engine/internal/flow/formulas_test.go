package flow

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"sluice/engine/model"
	"sluice/internal/modeltest"
)

func plainMM1(length float64) *model.Model {
	return modeltest.Line(1/0.9, length, model.Node{ID: "line", Kind: model.Queue},
		model.Node{ID: "desk", Kind: model.Process, Time: modeltest.Exponential(1)})
}

// formulaMM1 draws each customer's work as an attribute, and both its times are formulas.
func formulaMM1(length float64) *model.Model {
	m := plainMM1(length)
	m.Parameters = []model.Parameter{{ID: "rate", Value: 0.9}, {ID: "pace", Value: 2}}
	m.Attributes = []model.Attribute{{ID: "work", Value: &model.Time{Formula: "exponential(pace)"}}}
	m.Node("source").Every, m.Node("desk").Time = &model.Time{Formula: "exponential(1 / rate)"}, &model.Time{Formula: "work / pace"}
	return m
}

// gated sends customers through a gate that each one's service opens and shuts,
// while a crowd in the same Bag waits on a personal condition that never changes.
func gated(crowd int) *model.Model {
	m := modeltest.Line(1, endless, model.Node{ID: "hall", Kind: model.Bag, Time: &model.Time{}},
		model.Node{ID: "desk", Kind: model.Bag, Time: modeltest.Exponential(0.7)})
	m.Types = []model.Type{{ID: "busy"}, {ID: "idle"}}
	m.Variables = []model.Variable{{ID: "called"}}
	m.Links[2].If, m.Links[2].While = "type = busy", "count(desk) < 1 + mod(number, 2)"
	m.Nodes = append(m.Nodes, model.Node{ID: "crowd", Kind: model.Arrivals, Times: make([]float64, crowd), Mix: model.Mix{"idle": 1}})
	m.Links = append(m.Links, model.Link{From: "crowd", To: "door"}, model.Link{From: "hall", To: "out", While: "called >= number"})
	return m
}

func shortestFirst(count int) *model.Model {
	m := longLine(model.FIFO, false)(count)
	m.Node("line").Discipline, m.Node("line").OrderBy = "", model.Formula(fmt.Sprintf("now + uniform(0, %d)", count))
	return m
}

// BenchmarkFormulas gives the speed of M/M/1 written with an attribute and
// formulas, as a share of the plain model's. Each side's best turn counts.
func BenchmarkFormulas(b *testing.B) {
	const turn = 50_000
	sims := []*Sim{warmed(b, plainMM1(endless), 1000), warmed(b, formulaMM1(endless), 1000)}
	best := bestTurns(b, sims, turn)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(best[0])/float64(best[1]), "formulas/plain")
}

func bestTurns(b *testing.B, sims []*Sim, events int64) []time.Duration {
	best := []time.Duration{time.Hour, time.Hour}
	for b.Loop() {
		for i, s := range sims {
			start := time.Now()
			s.runEvents(b, events)
			best[i] = min(best[i], time.Since(start))
		}
	}
	return best
}

func figuresOf(t *testing.T, m *model.Model) (map[string]float64, error) {
	t.Helper()
	plan, err := Compile(m)
	if err != nil {
		t.Fatal(err)
	}
	o, err := New(plan, 1, Observers{}).Run(t.Context())
	figures := map[string]float64{}
	for i := 0; err == nil && i < len(plan.Slots); i++ {
		figures[plan.Slots[i].String()] = o.Values[i]
	}
	return figures, err
}

func TestAFormulaDrawsWhatItsDistributionWould(t *testing.T) {
	m := plainMM1(2000)
	want, _ := figuresOf(t, m)
	m.Node("source").Every, m.Node("desk").Time = &model.Time{Formula: "exponential(1 / 0.9)"}, &model.Time{Formula: "exponential(1)"}
	if got, err := figuresOf(t, m); err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
}

func TestOneFormulaDisturbsNoOthersDraws(t *testing.T) {
	m := formulaMM1(2000)
	want, _ := figuresOf(t, m)
	m.Attributes = append([]model.Attribute{{ID: "mood", Value: &model.Time{Formula: "normal(0, 1)"}}}, m.Attributes...)
	m.Node("line").Set = []model.Formula{"mood = mood + poisson(3)"}
	if got, err := figuresOf(t, m); err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
}

func TestAConditionIsNotWorkedOutUntilWhatItReadsChanges(t *testing.T) {
	s := warmed(t, gated(1000), 100)
	hall, _ := s.nodes[2].sifter.(*chooser)
	crowds, asked := hall.ways[1].while, 0
	work := crowds.work
	crowds.work = func(v *values) float64 {
		asked++
		return work(v)
	}
	if s.runEvents(t, 10_000); asked > 0 || hall.node.waiting < 1000 {
		t.Errorf("the condition was worked out %d times, for %d waiting", asked, hall.node.waiting)
	}
	s.values.variables[0].set(s.Now(), 400)
	if s.settle(); asked < 1000 || s.nodes[4].left < 400 || hall.node.waiting > 700 {
		t.Errorf("after a change it was worked out %d times, and %d still wait", asked, hall.node.waiting)
	}
}

func TestARunStopsWithThePlaceAndTheValues(t *testing.T) {
	byType := func(text model.Formula) *model.Time {
		return &model.Time{ByType: map[string]model.Time{"b": {Formula: text}}}
	}
	for want, spoil := range map[string]func(*model.Model){
		`at time 1: in Process "desk", time "items - count(line, desk) - 2" gives -1, which is negative, for entity 1; it read items = 2, count(line, ...) = 1`: func(m *model.Model) {
			m.Node("desk").Time = &model.Time{Formula: "items - count(line, desk) - 2"}
		},
		`in Queue "line", set.0 "items = 1 / (items - 2)" gives no finite number`: func(m *model.Model) {
			m.Node("line").Set = []model.Formula{"items = 1 / (items - 2)"}
		},
		`in Arrivals "source", group "now / 2" gives 0.5, which is not a whole number`: func(m *model.Model) {
			m.Node("source").Group = &model.Time{Formula: "now / 2"}
		},
		`in attribute "items", value "uniform(3, 1)" gives no finite number`: func(m *model.Model) {
			m.Attributes[0].Value = &model.Time{Formula: "uniform(3, 1)"}
		},
		`Process "desk" has no time for type "a"`: func(m *model.Model) { m.Links[1].If, m.Node("desk").Time = "items > 1", byType("items") },
		`of type "a", has no way out of Process "desk"`: func(m *model.Model) {
			m.Links[1].If, m.Links[3].Only = "items > 1", []string{"b"}
		},
		`has no step in hand`: func(m *model.Model) { m.Links[1].If, m.Node("desk").Time = "items > 1", &model.Time{Formula: "step"} },
		`groups of Arrivals "source" are always empty`: func(m *model.Model) {
			m.Node("source").Every, m.Node("source").Group = &model.Time{Formula: "0 * now"}, &model.Time{Formula: "0 * now"}
		},
		`entities pass through Queue "line", Process "desk" without end`: func(m *model.Model) {
			m.Node("desk").Time = &model.Time{Formula: "0 * items"}
			m.Links = append(m.Links, model.Link{From: "desk", To: "line", If: "items > 1"})
		},
	} {
		m := plainMM1(10)
		m.Types, m.Node("source").Every = []model.Type{{ID: "a"}, {ID: "b"}}, &model.Time{Value: 1}
		m.Attributes = []model.Attribute{{ID: "items", Value: &model.Time{Value: 2}}}
		spoil(m)
		if _, err := figuresOf(t, m); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestTheTimesOfABreakdownSeeItsOwnState(t *testing.T) {
	m := plainMM1(100)
	m.Node("desk").Breakdowns = &model.Breakdowns{Up: model.Time{Formula: "7 + down(desk)"}, Repair: model.Time{Formula: "2 + down(desk)"}}
	if got, err := figuresOf(t, m); err != nil || got["nodes.desk.down"] != 0.3 {
		t.Errorf("it is down for %v (%v)", got["nodes.desk.down"], err)
	}
}

func TestAMeasureOfWholeNumbersHasWholePercentiles(t *testing.T) {
	m := plainMM1(1000)
	m.Measures = []model.Measure{{ID: "items", To: []string{"out"}, Value: "sequence(-7, -3, -3, 40, 127)"}}
	if got, err := figuresOf(t, m); err != nil || got["measures.items.p50"] != -3 || got["measures.items.p90"] != 127 {
		t.Errorf("got %v (%v)", got, err)
	}
}

func TestAScoreCanReadOnlyFiguresThatThereAre(t *testing.T) {
	m := plainMM1(10)
	m.Scores = []model.Score{{ID: "gain", Value: "1 + nodes.line.utilization"}}
	if _, err := Compile(m); err == nil || !strings.Contains(err.Error(), `Score "gain": value: at character 5`) {
		t.Errorf("got %v", err)
	}
}

func TestEmptyGroupsAtTheEndDoNotLengthenARun(t *testing.T) {
	m := staffed(t, "1, 2, 50", "", `{"id": "desk", "kind": "process", "time": 3}`)
	m.Run.Length, m.Nodes[0].Group = nil, &model.Time{Dist: model.Live, Formula: "now < 10"}
	if o, err := warmed(t, m, 0).Run(t.Context()); err != nil || o.End.Units() != 7 {
		t.Errorf("the run ends at %v (%v), and not as the last leaves, at 7", o.End.Units(), err)
	}
}
