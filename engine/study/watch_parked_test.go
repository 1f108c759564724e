package study

import (
	"context"
	"encoding/json"
	"runtime"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"sluice/assets"
	"sluice/engine/internal/parking"
	"sluice/internal/modeltest"
	"sluice/internal/rewind"
)

// prepared starts Prepare, and gives a function that waits until it has been idle.
func prepared(ctx context.Context, w *Watcher) (await func()) {
	ready := make(chan struct{}, 1)
	go rewind.Prepare(ctx, w, func() {
		select {
		case ready <- struct{}{}:
		default:
		}
	})
	return func() { <-ready }
}

func TestAParkedRunShowsWhatAFreshOneDoes(t *testing.T) {
	shown := func(w *Watcher, entity int64) string {
		story, known := w.Story(entity)
		text, _ := json.Marshal([]any{w.Snapshot(), story, known})
		return string(text)
	}
	modeltest.Check(t, func(t *rapid.T) {
		m := modeltest.Model().Draw(t, "model")
		w, err := Watch(m, 1)
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		if err != nil || w.Seek(ctx, 1e9) != nil {
			t.Skip("it does not run to its end")
		}
		end := w.Snapshot()
		w.lot = parking.New(parking.Limits{Gap: max(2, end.Events/6), Count: 20, Bytes: 1 << 30}, w.start)
		w.lot.Reached(end.Events)
		prepared(ctx, w)()
		entity, moment := rapid.Int64Range(0, 12).Draw(t, "followed"), end.Time*0.9
		w.Follow(entity)
		for range 4 {
			fresh, _ := Watch(m, 1)
			fresh.Follow(entity)
			if w.Seek(ctx, moment) != nil || fresh.Seek(ctx, moment) != nil {
				t.Fatal("a seek failed")
			}
			if got, want := shown(w, entity), shown(fresh, entity); got != want {
				t.Fatalf("at %v it shows\n%s\nwant\n%s", moment, got, want)
			}
			moment = end.Time * float64(rapid.IntRange(0, 100).Draw(t, "percent")) / 100
		}
	})
}

// The plant runs for 10 million events. Each turn goes back a little further, and
// none waits for the run that it used to be replaced.
func BenchmarkSeekBackInALongRun(b *testing.B) {
	examples := assets.Examples()
	m := examples[slices.IndexFunc(examples, func(e assets.Example) bool { return e.ID == "bicycle-plant" })].Model()
	m.Run.Length, m.Run.Drain = new(1e8), false
	w, err := Watch(m, 1)
	if err != nil {
		b.Fatal(err)
	}
	began := time.Now()
	for moment := 0.0; w.sim.Events() < 1e7 && err == nil; moment += 100 {
		err = w.Seek(b.Context(), moment)
	}
	end, run := w.Snapshot().Time, time.Since(began)
	prepared(b.Context(), w)()
	preparing := time.Since(began) - run
	var heap runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&heap)

	const turns = 23
	var worst time.Duration
	for turn := 1; b.Loop(); turn++ {
		began := time.Now()
		if err := w.Seek(b.Context(), end*(1-float64(turn%turns)/turns)-1); err != nil {
			b.Fatal(err)
		}
		w.Snapshot()
		worst = max(worst, time.Since(began))
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
	b.ReportMetric(run.Seconds(), "run-s")
	b.ReportMetric(preparing.Seconds(), "preparing-s")
	b.ReportMetric(float64(heap.HeapAlloc>>20), "heap-MB")
}
