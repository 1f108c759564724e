package script

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"sluice/engine/kernel"
)

// askEvery is the number of events between looks at the context.
const askEvery = 1 << 12

// World is one replication.
type World struct {
	kernel      kernel.Kernel
	ctx         context.Context
	seed        uint64
	replication int

	warmup, end kernel.Time
	pause       kernel.Time // events from here on wait for the loop
	events      int
	stopped     bool
	failure     error

	runners, idle []*runner
	resources     map[string]*Resource
	tallies       map[string]*Tally
	streams       map[string]*Stream
}

func newWorld(ctx context.Context, s Settings, replication int) *World {
	w := &World{
		ctx: ctx, seed: s.Seed, replication: replication, warmup: kernel.FromUnits(s.Warmup), end: kernel.Never,
		resources: map[string]*Resource{}, tallies: map[string]*Tally{}, streams: map[string]*Stream{},
	}
	if s.Length > 0 {
		w.end = w.warmup + kernel.FromUnits(s.Length)
	}
	w.kernel.Init()
	return w
}

// Now is the clock's time.
func (w *World) Now() float64 { return w.kernel.Now().Units() }

// Replication is the number of this replication, from 1.
func (w *World) Replication() int { return w.replication }

// Stop ends the replication as soon as the running process waits or finishes.
func (w *World) Stop() { w.stopped, w.pause = true, 0 }

func (w *World) run(setUp func(*World)) (map[string]float64, error) {
	defer w.unwind()
	w.failure = w.ctx.Err()
	w.guard("", func() { setUp(w) })
	if w.warmup > 0 {
		w.runUntil(w.warmup)
		w.forget()
	}
	w.runUntil(w.end)
	return w.values(), w.failure
}

// runUntil runs the events before a time, and takes the clock there.
func (w *World) runUntil(end kernel.Time) {
	w.pause = end
	for !w.stopped && w.failure == nil {
		t := w.kernel.Peek()
		if t == nil || t.At() >= end {
			if end < kernel.Never {
				w.kernel.Advance(end)
			}
			return
		}
		w.fire(t)
		w.runners[t.ID].resume()
	}
}

func (w *World) fire(t *kernel.Timer) {
	w.kernel.Fire(t)
	if w.events++; w.events%askEvery == 0 && w.ctx.Err() != nil {
		w.failure = w.ctx.Err()
		w.Stop()
	}
}

func (w *World) unwind() {
	w.Stop()
	for i := 0; i < len(w.runners); i++ { // A deferred call may add runners.
		w.runners[i].stop()
	}
}

// errUnwinding carries an unfinished process out of its body.
var errUnwinding = errors.New("the run has ended")

// guard turns a panic in the user's code into the run's failure.
func (w *World) guard(process string, code func()) {
	defer func() {
		var cause error
		switch value := recover().(type) {
		case nil:
			return
		case *kernel.Misuse:
			cause = errors.New(value.What)
		case error:
			cause = value
		default:
			cause = fmt.Errorf("%v", value)
		}
		if w.failure == nil && !errors.Is(cause, errUnwinding) {
			w.failure = &Failure{w.replication, w.Now(), process, cause, string(debug.Stack())}
		}
	}()
	code()
}

func duration(units float64) kernel.Time {
	if !(units >= 0) {
		panic(fmt.Errorf("a time must be 0 or more, not %v", units))
	}
	return kernel.FromUnits(units)
}
