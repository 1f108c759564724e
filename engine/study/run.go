package study

import (
	"context"
	"errors"
	"fmt"
	"time"

	"sluice/engine/internal/crew"
	"sluice/engine/internal/flow"
	"sluice/engine/internal/outcome"
	"sluice/engine/internal/summary"
	"sluice/engine/internal/trust"
	"sluice/engine/model"
	"sluice/engine/result"
)

// Options tunes a run. The zero value uses every core and reports nothing. No
// two of its functions are called at once. Partial, Visits and Trace apply only
// to [Run] and [RunUntil].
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
	return run(ctx, plan, plan.Model.Run.Replications, o, never)
}

func never(*outcome.Outcome) bool { return false }

// errEnough ends work that has what it came for.
var errEnough = errors.New("enough replications")

// run runs up to count replications, or until enough says so.
func run(ctx context.Context, plan *flow.Plan, count int, o Options, enough func(*outcome.Outcome) bool) (*result.Result, error) {
	sum := summary.New(plan)
	partials := crew.Pacer{Interval: 20 * time.Millisecond, Longest: time.Second}
	work := replications(plan, count, func(found *outcome.Outcome) error {
		if sum.Add(found); enough(found) {
			return errEnough
		}
		if o.Partial != nil && sum.Count() < count {
			partials.Do(func() { o.Partial(sum.Result()) })
		}
		return nil
	})
	work.Observers = flow.Observers{Visit: o.Visits, Transition: o.Trace}
	switch err := o.do(ctx, work); {
	case err == nil || errors.Is(err, errEnough):
		return conclude(plan, sum), nil
	case ctx.Err() != nil:
		return conclude(plan, sum), err
	default:
		return nil, err
	}
}

// replications is the work of one plan, which ends at the first failure.
func replications(plan *flow.Plan, count int, take func(*outcome.Outcome) error) crew.Work {
	return crew.Work{
		Count: count,
		Job:   func(position int) crew.Job { return crew.Job{Plan: plan, Number: position + 1} },
		Take: func(_ int, found *outcome.Outcome, failure error) error {
			if failure != nil {
				return failure
			}
			return take(found)
		},
	}
}

func (o Options) do(ctx context.Context, work crew.Work) error {
	work.Workers = o.Workers
	if o.Progress != nil {
		work.Progress = func(done int, fraction float64) { o.Progress(Progress{done, work.Count, fraction}) }
	}
	return work.Do(ctx)
}

// conclude gives the result, if there is one, with the reasons to doubt it.
func conclude(plan *flow.Plan, sum *summary.Summary) *result.Result {
	r := sum.Result()
	if r != nil {
		trust.Warn(plan.Model, plan.Warnings, r)
	}
	return r
}

// FigurePaths names every figure that a run of the model has, as
// [result.Result.Find] does. It is nil if the model is invalid.
func FigurePaths(m *model.Model) []string {
	plan, err := flow.Compile(m)
	if err != nil {
		return nil
	}
	return plan.Paths()
}

// FigurePath gives the proper spelling of a figure's path, or says why a run of
// the model has no such figure.
func FigurePath(m *model.Model, typed string) (string, error) {
	plan, err := flow.Compile(m)
	if err != nil {
		return "", err
	}
	slot, err := plan.SlotOf(typed)
	if err != nil {
		return "", refusal("%v", err)
	}
	return plan.Slots[slot].String(), nil
}

func refusal(format string, args ...any) error {
	return model.Problems{{Message: fmt.Sprintf(format, args...)}}
}
