package study

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"time"

	"sluice/engine/internal/flow"
)

// mostAhead is how many outcomes for each worker may wait for an earlier one.
const mostAhead = 16

// crew shares replications among workers and hands on their outcomes in order.
type crew struct {
	plan         *flow.Plan
	options      Options
	first, count int
	take         func(*flow.Outcome)

	mu             sync.Mutex
	caughtUp       sync.Cond
	started, taken int
	ahead          []report  // a ring, by position
	underWay       []float64 // by worker: how far its replication has got
	progress       pacer
	err            error
}

type report struct {
	outcome *flow.Outcome
	err     error
}

// replicate runs count replications from the number first, and gives take
// their outcomes one at a time, in order. If some fail, the error is that of
// the lowest number, whichever failed soonest.
func replicate(ctx context.Context, plan *flow.Plan, first, count int, o Options, take func(*flow.Outcome)) error {
	workers := min(count, cmp.Or(max(0, o.Workers), runtime.GOMAXPROCS(0)))
	if o.Visits != nil || o.Trace != nil {
		workers = min(count, 1)
	}
	c := &crew{
		plan: plan, options: o, first: first, count: count, take: take,
		ahead: make([]report, workers*mostAhead), underWay: make([]float64, workers),
		progress: pacer{interval: 100 * time.Millisecond, growth: 1, longest: 100 * time.Millisecond},
	}
	c.caughtUp.L = &c.mu
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			c.work(ctx, worker)
			if c.failed() {
				stop()
			}
		})
	}
	group.Wait()
	if c.err == nil && o.Progress != nil {
		o.Progress(Progress{count, count, 1})
	}
	return c.err
}

func (c *crew) work(ctx context.Context, worker int) {
	observers := flow.Observers{Visit: c.options.Visits, Transition: c.options.Trace}
	if c.options.Progress != nil {
		observers.Progress = func(fraction float64) {
			c.mu.Lock()
			defer c.mu.Unlock()
			c.tell(worker, fraction)
		}
	}
	for position, ok := c.claim(); ok; position, ok = c.claim() {
		r := report{err: ctx.Err()}
		if r.err == nil {
			r.outcome, r.err = flow.New(c.plan, c.first+position, observers).Run(ctx)
		}
		c.hand(worker, position, r)
	}
}

func (c *crew) claim() (position int, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for c.err == nil && c.started-c.taken == len(c.ahead) {
		c.caughtUp.Wait()
	}
	if c.err != nil || c.started == c.count {
		return 0, false
	}
	c.started++
	return c.started - 1, true
}

func (c *crew) hand(worker, position int, r report) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.ahead[position%len(c.ahead)] = r
	for c.err == nil {
		next := &c.ahead[c.taken%len(c.ahead)]
		if c.err = next.err; c.err != nil || next.outcome == nil {
			break
		}
		c.take(next.outcome)
		next.outcome = nil
		c.taken++
	}
	c.caughtUp.Broadcast()
	if c.options.Progress != nil {
		c.tell(worker, 0)
	}
}

func (c *crew) failed() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.err != nil
}

func (c *crew) tell(worker int, fraction float64) {
	c.underWay[worker] = fraction
	c.progress.do(func() {
		done := float64(c.taken)
		for _, part := range c.underWay {
			done += part
		}
		c.options.Progress(Progress{c.taken, c.count, done / float64(c.count)})
	})
}
