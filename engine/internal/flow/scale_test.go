package flow

import (
	"fmt"
	"runtime"
	"testing"

	"sluice/assets"
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/internal/modeltest"
)

const endless = model.MaxRunTime

// warmed returns a replication that has run for a while.
func warmed(t testing.TB, m *model.Model, until float64) *Sim {
	t.Helper()
	return warmedWith(t, m, until, Observers{})
}

func warmedWith(t testing.TB, m *model.Model, until float64, o Observers) *Sim {
	t.Helper()
	plan, err := Compile(m)
	if err != nil {
		t.Fatal(err)
	}
	s := New(plan, 1, o)
	if err := s.RunThrough(t.Context(), kernel.FromUnits(until)); err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *Sim) runEvents(t testing.TB, events int64) {
	if err := s.guarded(t.Context(), func() { s.loop(kernel.Never, s.events+events) }); err != nil || s.outcome != nil {
		t.Fatalf("the run ended early: %v", err)
	}
}

func stations(count int) *model.Model {
	var nodes []model.Node
	for i := range count {
		nodes = append(nodes, model.Node{ID: fmt.Sprint("line", i), Kind: model.Queue},
			model.Node{ID: fmt.Sprint("desk", i), Kind: model.Process, Time: modeltest.Exponential(0.7)})
	}
	return modeltest.Line(1, endless, nodes...)
}

func servers(count int) *model.Model {
	return modeltest.Line(1/(0.9*float64(count)), endless, model.Node{ID: "line", Kind: model.Queue},
		model.Node{ID: "desk", Kind: model.Process, Capacity: modeltest.Places(count), Time: modeltest.Exponential(1)})
}

// longLine keeps a fixed number going round one desk, so its line has that length.
func longLine(discipline model.Discipline, impatient bool) func(int) *model.Model {
	return func(count int) *model.Model {
		m := modeltest.Line(1e-3, endless, model.Node{ID: "line", Kind: model.Queue, Discipline: discipline},
			model.Node{ID: "desk", Kind: model.Process, Time: modeltest.Exponential(1)})
		m.Types = []model.Type{{ID: "a"}, {ID: "b", Priority: 1}}
		m.Nodes[0].Limit, m.Nodes[0].Mix = new(int64(count+1)), model.Mix{"a": 1, "b": 1}
		m.Links[len(m.Links)-1].To = "line"
		if impatient {
			m.Node("line").Patience = modeltest.Exponential(4 * float64(count))
			m.Nodes = append(m.Nodes, model.Node{ID: "walk", Kind: model.Bag, Time: &model.Time{Value: 1}})
			m.Links = append(m.Links, model.Link{From: "line", To: "walk", Role: model.Renege}, model.Link{From: "walk", To: "line"})
		}
		return m
	}
}

func lanes(routing model.Routing, pull model.Pull) func(int) *model.Model {
	return func(count int) *model.Model { return fan(count, routing, pull, endless) }
}

// BenchmarkScale gives the cost of an event in a large model over that in a
// small one. They take turns, and each side's best turn counts.
func BenchmarkScale(b *testing.B) {
	for _, c := range []struct {
		name         string
		model        func(int) *model.Model
		small, large int
		warmup       float64
	}{
		{"stations", stations, 10, 1000, 4000},
		{"servers", servers, 10, 10_000, 20},
		{"line-fifo", longLine(model.FIFO, false), 10, 100_000, 1e6},
		{"line-lifo", longLine(model.LIFO, false), 10, 100_000, 1e6},
		{"line-priority", longLine(model.ByPriority, false), 10, 100_000, 1e6},
		{"line-patience", longLine(model.FIFO, true), 10, 100_000, 1e6},
		{"line-order", shortestFirst, 10, 100_000, 1e6},
		{"condition", gated, 10, 10_000, 100},
		{"rejoin", rejoined, 10, 100_000, 5e5},
		{"batch-by", batchedBy, 10, 100_000, 5e5},
		{"places", numberedPlaces, 10, 10_000, 50},
		{"units", numberedUnits(false), 10, 10_000, 20},
		{"units-same", numberedUnits(true), 10, 10_000, 20},
		{"conveyor", conveyed, 10, 10_000, 5e4},
		{"links-rotate", lanes(model.Rotate, model.PullRotate), 10, 100, 4000},
		{"links-shortest", lanes(model.Shortest, model.PullLongestWaiting), 10, 100, 4000},
		{"links-first", lanes(model.FirstOpen, model.PullLinkOrder), 10, 100, 4000},
	} {
		b.Run(c.name, func(b *testing.B) {
			const turn = 50_000
			sims := []*Sim{warmed(b, c.model(c.small), c.warmup), warmed(b, c.model(c.large), c.warmup)}
			best := bestTurns(b, sims, turn)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(best[0])/turn, "ns/event")
			b.ReportMetric(float64(best[1])/float64(best[0]), "large/small")
		})
	}
}

// BenchmarkMemory gives the heap in use after a million entities, and after a hundred million.
func BenchmarkMemory(b *testing.B) {
	for b.Loop() {
		s := warmed(b, servers(10), 0)
		for _, millions := range []int64{1, 100} {
			s.runEvents(b, 2*(millions*1e6-s.created))
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/1e6, fmt.Sprintf("MB-at-%dM", millions))
		}
	}
}

func TestSteadyStateAllocatesNothing(t *testing.T) {
	models := map[string]*model.Model{
		"stations": stations(10), "patience": longLine(model.ByPriority, true)(100),
		"formulas": formulaMM1(endless), "conditions": gated(100), "order": shortestFirst(100),
		"rejoin": rejoined(100), "batches": batchedBy(100),
		"places": numberedPlaces(10), "units": porters(10, true), "conveyor": conveyed(100),
	}
	for _, example := range assets.Examples() {
		if m := example.Model(); !m.Run.Drains() && example.ID != "urgent-care" { // Its queues grow.
			m.Run.Length, models[example.ID] = new(endless-m.Run.Warmup), m
		}
	}
	for name, m := range models {
		s := warmed(t, m, 0)
		s.runEvents(t, max(200_000, 4000*int64(len(m.Nodes)))) // Each node has a histogram to fill.
		// A new record, such as a longest line or a shortest wait, may still allocate.
		if count := testing.AllocsPerRun(1, func() { s.runEvents(t, 100_000) }); count > 50 {
			t.Errorf("%s: %v allocations in 100,000 events", name, count)
		}
	}
}
