// Package background is the one way from a goroutine back to the window.
//
// All the window's state belongs to the main goroutine. Slow work goes to a
// [Worker], reads values that nobody changes, and hands back closures that the
// [Loop] runs on the main goroutine. What a superseded job hands back is
// dropped, so no panel has to ask whether an answer is still wanted.
package background

import (
	"context"

	"sluice/internal/fault"
)

// Loop queues a function to run on the main goroutine.
type Loop func(func())

// Guarded is the same loop, but a panic in what it runs reaches failed as an error.
func (loop Loop) Guarded(failed func(error)) Loop {
	return func(f func()) {
		loop(func() {
			if err := fault.Catch(f); err != nil {
				failed(err)
			}
		})
	}
}

// Work is the part of a job that runs off the main goroutine. It may call
// report to have something done on the main goroutine before it ends.
type Work func(ctx context.Context, report Loop) error

// Worker runs one job at a time, and only the newest counts. Its methods are for
// the main goroutine.
type Worker struct {
	loop    Loop
	current *job // nil once it has reported its end or been abandoned
	vacant  chan struct{}
}

type job struct{ cancel context.CancelFunc }

// NewWorker returns an idle worker.
func NewWorker(loop Loop) *Worker {
	vacant := make(chan struct{})
	close(vacant)
	return &Worker{loop: loop, vacant: vacant}
}

// Start abandons the last job and, once that has returned, runs work. Then it
// calls done on the main goroutine. A panic in work reaches done as an error.
func (w *Worker) Start(work Work, done func(error)) {
	w.Abandon()
	ctx, cancel := context.WithCancel(context.Background())
	this := &job{cancel}
	turn, vacant := w.vacant, make(chan struct{})
	w.current, w.vacant = this, vacant

	report := func(f func()) {
		w.loop(func() {
			if w.current == this {
				f()
			}
		})
	}
	go func() {
		defer cancel()
		<-turn
		err := ctx.Err()
		if err == nil {
			err = fault.Try(func() error { return work(ctx, report) })
		}
		close(vacant)
		report(func() {
			w.current = nil
			done(err)
		})
	}()
}

// Stop asks the job to end early. It still reports, and its done is called.
func (w *Worker) Stop() {
	if w.current != nil {
		w.current.cancel()
	}
}

// Abandon stops the job and drops whatever it has yet to report.
func (w *Worker) Abandon() {
	w.Stop()
	w.current = nil
}

// Busy reports whether a job's done is still to come.
func (w *Worker) Busy() bool { return w.current != nil }
