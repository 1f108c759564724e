package study

import (
	"context"
	"time"

	"sluice/engine/internal/flow"
	"sluice/engine/internal/summary"
	"sluice/engine/model"
	"sluice/engine/result"
)

// Options tunes a run. The zero value uses every core and reports nothing. No
// two of its functions are called at once.
type Options struct {
	Workers int // the most replications to run at once; 0 for one on each core

	// Progress is called a few times a second, and at the end.
	Progress func(Progress)
	// Partial is given the figures of the replications finished so far: soon
	// after the first, and then at growing intervals.
	Partial func(*result.Result)

	// Visits is given each row of the visit log, and Trace each change of an
	// entity's state. Either makes the run use one worker, so that they come in
	// a fixed order. An error stops the run.
	Visits func(result.Visit) error
	Trace  func(result.Transition) error
}

// Progress says how far some work has got.
type Progress struct {
	Done, Total int     // replications
	Fraction    float64 // from 0 to 1; it also moves within a long replication
}

// Run runs a model. If the model is invalid the error is [model.Problems]. If
// ctx ends first, Run returns its error with the result of the replications
// that had finished, which is nil if none had.
func Run(ctx context.Context, m *model.Model, o Options) (*result.Result, error) {
	plan, err := flow.Compile(m)
	if err != nil {
		return nil, err
	}
	sum := summary.New(plan)
	partials := pacer{interval: 20 * time.Millisecond, growth: 2, longest: time.Second}
	err = replicate(ctx, plan, 1, m.Run.Replications, o, func(outcome *flow.Outcome) {
		sum.Add(outcome)
		if o.Partial != nil && sum.Count() < m.Run.Replications {
			partials.do(func() { o.Partial(sum.Result()) })
		}
	})
	if err != nil && ctx.Err() == nil {
		return nil, err
	}
	return sum.Result(), err
}

// pacer does a task at once the first time, and from then on only at intervals.
type pacer struct {
	interval, longest time.Duration
	growth            time.Duration
	due               time.Time
}

func (p *pacer) do(task func()) {
	start := time.Now()
	if start.Before(p.due) {
		return
	}
	task()
	p.due = time.Now().Add(max(p.interval, 4*time.Since(start))) // A slow task takes at most a fifth of the time.
	p.interval = min(p.interval*p.growth, p.longest)
}
