package script_test

import (
	"context"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/engine/script"
)

// twoDesks is M/M/2 at 75% load, through a resource of four units taken in pairs.
func twoDesks(w *script.World) {
	gaps, services, desks := w.Stream("gaps"), w.Stream("services"), w.Resource("desk", 4)
	var customer func(*script.Process)
	customer = func(p *script.Process) {
		w.ActivateAfter(gaps.Exponential(1), "customer", customer)
		arrived := w.Now()
		p.Request(desks, 2)
		p.Work(services.Exponential(1.5))
		w.Tally("time").Add(w.Now() - arrived)
	}
	w.Activate("customer", customer)
}

func TestFiguresMatchTheoryForAnyNumberOfWorkers(t *testing.T) {
	settings := script.Settings{Warmup: 1000, Length: 10_000, Replications: 20, Seed: 1, Workers: 1}
	one, err := script.Run(t.Context(), settings, twoDesks)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]float64{"time.mean": 24.0 / 7, "desk.wait": 27.0 / 14, "desk.queue_length": 27.0 / 14, "desk.utilization": 0.75, "time.count": 10_000} {
		if f := one[name]; !(math.Abs(float64(f.Mean)-want) < 2*float64(f.HalfWidth)) {
			t.Errorf("%s = %v ± %v, want %v", name, f.Mean, f.HalfWidth, want)
		}
	}
	settings.Workers = 3
	if three, _ := script.Run(t.Context(), settings, twoDesks); !reflect.DeepEqual(one, three) {
		t.Error("three workers give other figures than one")
	}
}

func TestSmallRequestDoesNotPassLargeOne(t *testing.T) {
	var granted []float64
	_, err := script.Run(t.Context(), script.Settings{}, func(w *script.World) {
		crane := w.Resource("crane", 3)
		for _, units := range []int{2, 3, 1} {
			w.Activate("job", func(p *script.Process) {
				p.Request(crane, units)
				granted = append(granted, w.Now())
				p.Work(10)
			})
		}
	})
	if want := []float64{0, 10, 20}; err != nil || !slices.Equal(granted, want) {
		t.Errorf("granted at %v (%v), want %v", granted, err, want)
	}
}

func TestFailureNamesProcessAndTime(t *testing.T) {
	for want, deed := range map[string]func(*script.World, *script.Process){
		"boom":                        func(*script.World, *script.Process) { panic("boom") },
		"must be holding to be react": func(_ *script.World, p *script.Process) { p.Reactivate() },
		"must be active to work":      func(w *script.World, _ *script.Process) { w.Activate("other", nil).Work(1) },
		"the process holds 0":         func(w *script.World, p *script.Process) { p.Release(w.Resource("r", 1), 1) },
		"and it has 1":                func(w *script.World, p *script.Process) { p.Request(w.Resource("r", 1), 2) },
		"0 or more, not -1":           func(_ *script.World, p *script.Process) { p.Work(-1) },
		"0 or more, not NaN":          func(_ *script.World, p *script.Process) { p.Work(math.NaN()) },
		"mean":                        func(w *script.World, _ *script.Process) { w.Stream("s").Sampler(model.Time{Dist: model.Exponential}) },
	} {
		_, err := script.Run(t.Context(), script.Settings{}, func(w *script.World) {
			w.ActivateAfter(2.5, "lorry", func(p *script.Process) { deed(w, p) })
		})
		if err == nil || !strings.Contains(err.Error(), `at time 2.5, process "lorry"`) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want the time, the process and %q", err, want)
		}
	}
	_, err := script.Run(t.Context(), script.Settings{}, func(*script.World) { panic(io.EOF) })
	if !errors.Is(err, io.EOF) {
		t.Errorf("a panic in the set-up gives %v", err)
	}
}

func TestEndingUnwindsEveryProcess(t *testing.T) {
	for name, end := range map[string]func(*script.World, context.CancelFunc){
		"length": func(*script.World, context.CancelFunc) {},
		"stop":   func(w *script.World, _ context.CancelFunc) { w.Stop() },
		"cancel": func(_ *script.World, cancel context.CancelFunc) { cancel() },
		"panic":  func(*script.World, context.CancelFunc) { panic("boom") },
	} {
		ctx, cancel := context.WithCancel(t.Context())
		unwound := 0
		_, err := script.Run(ctx, script.Settings{Length: 1e5}, func(w *script.World) {
			twoDesks(w)
			w.ActivateAfter(1e6, "late", func(*script.Process) { t.Error("started after the end") })
			for range 100 {
				w.Activate("sleeper", func(p *script.Process) {
					defer func() { unwound++ }()
					p.Suspend()
				})
			}
			w.ActivateAfter(1, "ender", func(*script.Process) { end(w, cancel) })
		})
		cancel()
		stacks := make([]byte, 1<<20)
		if stacks = stacks[:runtime.Stack(stacks, true)]; unwound != 100 || strings.Contains(string(stacks), "iter.Pull") {
			t.Errorf("%s: %d processes unwound, leaving\n%s", name, unwound, stacks)
		}
		if wantErr := name == "cancel" || name == "panic"; (err != nil) != wantErr {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAProcessCanLookBeforeItJoins(t *testing.T) {
	figures, err := script.Run(t.Context(), script.Settings{Length: 10, Replications: 2}, func(w *script.World) {
		desk, balked := w.Resource("desk", 2), w.Tally("balked")
		for range 5 + w.Replication() {
			w.Activate("customer", func(p *script.Process) {
				if desk.Free() == 0 && desk.Waiting() == 3 {
					balked.Add(float64(balked.Count() + 1))
					return
				}
				p.Request(desk, 1)
				p.Work(1)
			})
		}
	})
	if got := figures["balked.count"].Mean; err != nil || got != 1.5 {
		t.Errorf("%v balked on average (%v), want one of six and two of seven", got, err)
	}
}

func TestAStreamIsASourceForOtherLibraries(t *testing.T) {
	figures, err := script.Run(t.Context(), script.Settings{Length: 1}, func(w *script.World) {
		draws := rand.New(w.Stream("draws"))
		for range 10_000 {
			w.Tally("draw").Add(draws.Float64())
		}
	})
	if got := float64(figures["draw.mean"].Mean); err != nil || !(math.Abs(got-0.5) < 0.01) {
		t.Errorf("the mean is %v (%v)", got, err)
	}
}
