// Package crew divides replications among workers and hands on their outcomes
// in order, so that nothing depends on how many workers there are.
package crew

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"time"

	"sluice/engine/internal/flow"
	"sluice/engine/internal/outcome"
	"sluice/internal/fault"
)

// mostAhead is how many outcomes for each worker may wait for an earlier one.
const mostAhead = 16

// Job is one replication. One with no Plan is skipped.
type Job struct {
	Plan   *flow.Plan
	Number int
}

// Work is a numbered list of jobs. No two of its functions are called at once.
type Work struct {
	Count int
	// Job is asked for each position in order, some way ahead of Take.
	Job func(position int) Job
	// Take is given each job's outcome or failure in order: neither, if it was
	// skipped. An error stops the work.
	Take func(position int, found *outcome.Outcome, failure error) error

	Workers   int                              // 0 for one on each core
	Progress  func(done int, fraction float64) // optional; called a few times a second, and at the end
	Observers flow.Observers                   // of visits and transitions; either makes it use one worker
}

type crew struct {
	Work
	mu             sync.Mutex
	caughtUp       sync.Cond
	started, taken int
	ahead          []report  // a ring, by position
	underWay       []float64 // by worker: how far its replication has got
	progress       Pacer
	err            error
}

type report struct {
	made    bool
	outcome *outcome.Outcome
	err     error
}

// Do does the work. Its error is Take's, ctx's, or that of a worker's panic.
func (w Work) Do(ctx context.Context) error {
	workers := min(w.Count, cmp.Or(max(0, w.Workers), runtime.GOMAXPROCS(0)))
	if w.Observers.Visit != nil || w.Observers.Transition != nil {
		workers = min(w.Count, 1)
	}
	c := &crew{
		Work: w, ahead: make([]report, workers*mostAhead), underWay: make([]float64, workers),
		progress: Pacer{Interval: 100 * time.Millisecond, Longest: 100 * time.Millisecond},
	}
	c.caughtUp.L = &c.mu
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			// No caller could recover from a panic on this goroutine.
			if c.leave(fault.Catch(func() { c.work(ctx, worker) })) != nil {
				stop()
			}
		})
	}
	group.Wait()
	if c.err == nil && w.Progress != nil {
		w.Progress(w.Count, 1)
	}
	return c.err
}

func (c *crew) work(ctx context.Context, worker int) {
	observers := c.Observers
	if c.Progress != nil {
		observers.Progress = func(fraction float64) {
			c.mu.Lock()
			defer c.mu.Unlock()
			c.tell(worker, fraction)
		}
	}
	for position, job, ok := c.claim(); ok; position, job, ok = c.claim() {
		r := report{made: true, err: ctx.Err()}
		if r.err == nil && job.Plan != nil {
			r.outcome, r.err = flow.New(job.Plan, job.Number, observers).Run(ctx)
		}
		c.hand(ctx, worker, position, r)
	}
}

func (c *crew) claim() (position int, job Job, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for c.err == nil && c.started-c.taken == len(c.ahead) {
		c.caughtUp.Wait()
	}
	if c.err != nil || c.started == c.Count {
		return 0, Job{}, false
	}
	c.started++
	return c.started - 1, c.Job(c.started - 1), true
}

func (c *crew) hand(ctx context.Context, worker, position int, r report) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.ahead[position%len(c.ahead)] = r
	for c.err == nil && c.ahead[c.taken%len(c.ahead)].made {
		next := &c.ahead[c.taken%len(c.ahead)]
		if next.err != nil && ctx.Err() != nil {
			c.err = next.err
			break
		}
		c.err = c.Take(c.taken, next.outcome, next.err)
		*next = report{}
		c.taken++
	}
	c.caughtUp.Broadcast()
	if c.Progress != nil && c.err == nil {
		c.tell(worker, 0)
	}
}

// leave notes how a worker ended, and returns the error of the whole work.
func (c *crew) leave(err error) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.err = cmp.Or(err, c.err)
	c.caughtUp.Broadcast()
	return c.err
}

func (c *crew) tell(worker int, fraction float64) {
	c.underWay[worker] = fraction
	c.progress.Do(func() {
		done := float64(c.taken)
		for _, part := range c.underWay {
			done += part
		}
		c.Progress(c.taken, done/float64(c.Count))
	})
}
