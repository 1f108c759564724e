// Package background is the one way from a goroutine back to the window.
//
// All the window's state belongs to the main goroutine. Slow work runs in a
// [Lane], on values that nobody changes, and hands back closures that the
// [Loop] runs on the main goroutine. What a superseded job hands back is
// dropped, so no panel has to ask whether an answer is still wanted.
package background

import (
	"cmp"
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

// Lane runs one job at a time, and only the newest counts. Its methods are for
// the main goroutine.
type Lane struct {
	loop    Loop
	current *job // nil once it has reported its end or been abandoned
	vacant  chan struct{}
}

type job struct{ cancel context.CancelFunc }

// NewLane returns an idle lane.
func NewLane(loop Loop) *Lane {
	vacant := make(chan struct{})
	close(vacant)
	return &Lane{loop: loop, vacant: vacant}
}

// Start abandons the last job and, once that has returned, runs work. Then it
// calls done on the main goroutine. A panic in work reaches done as an error.
func (l *Lane) Start(work Work, done func(error)) {
	l.Abandon()
	ctx, cancel := context.WithCancel(context.Background())
	this := &job{cancel}
	turn, vacant := l.vacant, make(chan struct{})
	l.current, l.vacant = this, vacant

	report := func(f func()) {
		l.loop(func() {
			if l.current == this {
				f()
			}
		})
	}
	go func() {
		defer cancel()
		<-turn
		err := guard(ctx, work, report)
		close(vacant)
		report(func() {
			l.current = nil
			done(err)
		})
	}()
}

// Stop asks the job to end early. It still reports, and its done is called.
func (l *Lane) Stop() {
	if l.current != nil {
		l.current.cancel()
	}
}

// Abandon stops the job and drops whatever it has yet to report.
func (l *Lane) Abandon() {
	l.Stop()
	l.current = nil
}

// Busy reports whether a job's done is still to come.
func (l *Lane) Busy() bool { return l.current != nil }

func guard(ctx context.Context, work Work, report Loop) error {
	err := ctx.Err()
	if err != nil {
		return err
	}
	crash := fault.Catch(func() { err = work(ctx, report) })
	return cmp.Or(crash, err)
}
