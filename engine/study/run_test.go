package study_test

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/modeltest"
)

func mustRun(t rapid.TB, m *model.Model, o study.Options) *result.Result {
	t.Helper()
	r, err := study.Run(context.Background(), m, o)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func bytesOf(t rapid.TB, r *result.Result) string {
	t.Helper()
	text, err := json.Marshal([]any{r, r.Detail})
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func singleDesk(meanGap, length float64) *model.Model {
	return modeltest.Line(meanGap, length,
		model.Node{ID: "line", Kind: model.Queue, Label: "Waiting room"},
		model.Node{ID: "desk", Kind: model.Process, Time: modeltest.Exponential(1)})
}

func TestWorkersAndObserversChangeNoByte(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		m := modeltest.Model().Draw(t, "model")
		m.Run.Replications = 5
		want := bytesOf(t, mustRun(t, m, study.Options{Workers: 1}))
		for _, o := range []study.Options{
			{Workers: 3, Partial: func(*result.Result) {}, Progress: func(study.Progress) {}},
			{Visits: func(result.Visit) error { return nil }, Trace: func(result.Transition) error { return nil }},
		} {
			if got := bytesOf(t, mustRun(t, m, o)); got != want {
				t.Fatalf("with %+v the result differs", o)
			}
		}
	})
}

func TestFiguresAddUp(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		m := modeltest.Model().Draw(t, "model")
		m.Run.Replications = 1
		r := mustRun(t, m, study.Options{})
		population := 0.0
		for id, figures := range r.Nodes {
			if inside := figures.Mean(result.Population); inside > 0 {
				population += inside
			}
			shares := 0.0
			for _, share := range result.PlaceShares {
				shares += figures.Mean(share)
			}
			for _, optional := range []result.Measure{result.Changeover, result.Cleanup} {
				if f, has := figures[optional]; has {
					shares += float64(f.Mean)
				}
			}
			if math.Abs(shares-1) > 1e-9 {
				t.Errorf("the shares of %s sum to %v", id, shares)
			}
		}
		all := r.System.Mean(result.Population)
		packs := slices.ContainsFunc(m.Nodes, func(n model.Node) bool { return n.Collect.Ending() == model.Pack })
		if riders, rounding := all-population, 1e-9*(1+all); riders < -rounding || riders > rounding && !packs {
			t.Errorf("the nodes hold %v on average, and the system %v", population, all)
		}
	})
}

func TestAnotherNodeDisturbsNoStream(t *testing.T) {
	m := singleDesk(1.25, 500)
	want := mustRun(t, m, study.Options{}).Nodes["line"].Mean(result.Wait)
	m.Nodes = slices.Insert(m.Nodes, 0,
		model.Node{ID: "others", Kind: model.Arrivals, Every: modeltest.Exponential(1)},
		model.Node{ID: "side", Kind: model.Entry}, model.Node{ID: "park", Kind: model.Bag, Time: modeltest.Exponential(1)})
	m.Links = append(m.Links, model.Link{From: "others", To: "side"}, model.Link{From: "side", To: "park"}, model.Link{From: "park", To: "out"})
	if got := mustRun(t, m, study.Options{}).Nodes["line"].Mean(result.Wait); got != want {
		t.Errorf("the wait went from %v to %v", want, got)
	}
}

func TestTraceShowsTheStatesOfEachEntity(t *testing.T) {
	m := singleDesk(1, 10)
	m.Nodes[0].Every, m.Nodes[0].Times, m.Node("desk").Time = nil, []float64{0, 1}, &model.Time{Value: 2}
	var got []string
	mustRun(t, m, study.Options{Trace: func(change result.Transition) error {
		if change.Entity == 2 {
			got = append(got, change.Time.String()+" "+change.To)
		}
		return nil
	}})
	if want := "1 pending, 1 active, 1 blocked, 2 active, 2 pending, 4 active, 4 non-existent"; strings.Join(got, ", ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRunsThatCannotGoOnNameTheirNodes(t *testing.T) {
	standstill := singleDesk(1, 10)
	standstill.Node("desk").Time = &model.Time{Value: 1e-12}
	standstill.Node("desk").Routing = model.FirstOpen
	standstill.Links = slices.Insert(standstill.Links, 0, model.Link{From: "desk", To: "line"})
	for want, m := range map[string]*model.Model{
		`entities present is reached, with 999999 in Queue "Waiting room" (line)`: singleDesk(0.001, 1e6),
		`"Waiting room" (line)`: standstill,
	} {
		if r, err := study.Run(t.Context(), m, study.Options{}); r != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestStoppingKeepsWhatIsFinished(t *testing.T) {
	m := singleDesk(1.25, 100)
	m.Run.Replications = 1000
	ctx, stop := context.WithCancel(t.Context())
	r, err := study.Run(ctx, m, study.Options{Workers: 1, Partial: func(*result.Result) { stop() }})
	if !errors.Is(err, context.Canceled) || r == nil || r.Replications != 1 {
		t.Errorf("got %v and %v", r, err)
	}
	if _, err := study.Run(t.Context(), m, study.Options{Visits: func(result.Visit) error { return io.ErrShortWrite }}); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("a failing visit log gives %v", err)
	}
}

func TestArrivalsFollowTheirSchedule(t *testing.T) {
	perHour := []float64{0, 30, 0.5, 0, 120, 6}
	rates := &model.Schedule{Repeat: new(360.0)}
	for hour, count := range perHour {
		rates.Steps = append(rates.Steps, model.Step{At: 60 * float64(hour), Value: count / 60})
	}
	for name, source := range map[string]model.Node{
		"rates":  {Rates: rates},
		"counts": {Counts: &model.Counts{Block: 60, Values: perHour, Repeat: true}},
		"even":   {Counts: &model.Counts{Block: 60, Values: perHour, Repeat: true, Even: true}},
	} {
		m := modeltest.Line(1, 3600, model.Node{ID: "hall", Kind: model.Bag, Time: &model.Time{Value: 1}})
		source.ID, source.Kind = "source", model.Arrivals
		m.Nodes[0], m.Run.Replications = source, 50
		got := mustRun(t, m, study.Options{}).Detail.Cycle.System.Arrivals
		for hour, want := range perHour {
			slack := 4 * math.Sqrt(want/500)
			if name != "rates" && want != 0.5 {
				slack = 1e-9
			}
			if count := 60 * float64(got[hour].Mean); !(math.Abs(count-want) <= slack) {
				t.Errorf("%s: %v arrive in hour %d, want %v", name, count, hour, want)
			}
		}
	}
}

func TestTargetAndCost(t *testing.T) {
	// Waits of 0, 3 and 6; the fourth gives up after 7. The desk works 2 past its shift.
	m := modeltest.Decode(t, `{"format": 1, "run": {"length": 20},
		"resources": [{"id": "nurse", "units": 2, "cost": 5}],
		"nodes": [{"id": "a", "kind": "arrivals", "times": [0, 0, 0, 0]}, {"id": "in", "kind": "entry"},
			{"id": "line", "kind": "queue", "target": 3, "patience": 7},
			{"id": "desk", "kind": "process", "time": 3, "cost": 10, "needs": [{"resource": "nurse"}],
				"capacity": {"steps": [{"at": 0, "value": 1}, {"at": 7, "value": 0}]}},
			{"id": "out", "kind": "exit"}],
		"links": [{"from": "a", "to": "in"}, {"from": "in", "to": "line"}, {"from": "line", "to": "desk"},
			{"from": "desk", "to": "out"}, {"from": "line", "to": "out", "role": "renege"}]}`)
	r := mustRun(t, m, study.Options{})
	if within, cost := r.Nodes["line"].Mean(result.WithinTarget), r.System.Mean(result.Cost); within != 0.5 || cost != 2*5+10*9.0/20 {
		t.Errorf("within target %v, cost %v", within, cost)
	}
}

func TestWithinTargetOfAllCountsThoseNeverServed(t *testing.T) {
	// The desk serves the first at once, and closes. Two more wait from 2 and 9, and at 9.5 one finds no room.
	for run, want := range map[string]float64{
		`{"length": 9.2}`:               1.0 / 2,
		`{"length": 10}`:                1.0 / 3,
		`{"length": 13}`:                1.0 / 4,
		`{"length": 10, "drain": true}`: 1.0 / 4,
		`{"length": 9, "warmup": 1}`:    0,
	} {
		m := modeltest.Decode(t, `{"format": 1, "run": `+run+`,
			"nodes": [{"id": "a", "kind": "arrivals", "times": [0, 2, 9, 9.5]}, {"id": "in", "kind": "entry"},
				{"id": "line", "kind": "queue", "target": 3, "capacity": 2},
				{"id": "desk", "kind": "process", "time": 1, "capacity": {"steps": [{"at": 0, "value": 1}, {"at": 1, "value": 0}]}},
				{"id": "out", "kind": "exit"}],
			"links": [{"from": "a", "to": "in"}, {"from": "in", "to": "line"}, {"from": "line", "to": "desk"},
				{"from": "desk", "to": "out"}, {"from": "line", "to": "out", "role": "overflow"}]}`)
		if got := mustRun(t, m, study.Options{}).Nodes["line"].Mean(result.WithinTargetOfAll); !(math.Abs(got-want) < 1e-12) {
			t.Errorf("%s: %v of all are within target, want %v", run, got, want)
		}
	}
}

func TestDrainEndsWhenShiftsNeverOverlap(t *testing.T) {
	m := modeltest.Decode(t, `{"format": 1,
		"resources": [{"id": "day", "units": {"steps": [{"at": 0, "value": 1}, {"at": 5, "value": 0}], "repeat": 10}},
			{"id": "night", "units": {"steps": [{"at": 0, "value": 0}, {"at": 5, "value": 1}], "repeat": 10}}],
		"nodes": [{"id": "a", "kind": "arrivals", "times": [2, 4]}, {"id": "in", "kind": "entry"}, {"id": "line", "kind": "queue"},
			{"id": "desk", "kind": "process", "time": 3, "needs": [{"resource": "day"}, {"resource": "night"}]}, {"id": "out", "kind": "exit"}],
		"links": [{"from": "a", "to": "in"}, {"from": "in", "to": "line"}, {"from": "line", "to": "desk"}, {"from": "desk", "to": "out"}]}`)
	if got := mustRun(t, m, study.Options{}).Nodes["desk"].Mean(result.Population); got != 0.5 {
		t.Errorf("population %v, want 0.5 over a window that closes at 4", got)
	}
}
