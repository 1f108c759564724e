package study

import (
	"context"
	"encoding/json"
	"errors"

	"sluice/engine/internal/crew"
	"sluice/engine/internal/flow"
	"sluice/engine/internal/outcome"
	"sluice/engine/internal/summary"
	"sluice/engine/model"
	"sluice/engine/result"
)

// batch is the replications of several trials in one list: all of the first
// trial's, then all of the second's. A trial is compiled only for its turn.
type batch struct {
	model   *model.Model
	trials  []result.Trial
	charted bool // the results keep their Detail
	open    map[int]*variant
}

// variant is a trial under way.
type variant struct {
	plan *flow.Plan
	sum  *summary.Summary
	err  error
}

func newBatch(m *model.Model, trials []result.Trial) *batch {
	return &batch{model: m.Recalculated(), trials: trials, open: map[int]*variant{}}
}

func baseTrial() result.Trial {
	return result.Trial{ID: model.BaseScenario, Set: map[string]json.RawMessage{}}
}

func (b *batch) size() int { return len(b.trials) * b.model.Run.Replications }

func (b *batch) variantAt(position int) *variant {
	trial := position / b.model.Run.Replications
	if b.open[trial] == nil {
		v := &variant{}
		if v.plan, v.err = b.compile(b.trials[trial]); v.err == nil {
			v.sum = summary.New(v.plan)
		}
		b.open[trial] = v
	}
	return b.open[trial]
}

func (b *batch) compile(t result.Trial) (*flow.Plan, error) {
	if b.charted {
		return flow.Compile(b.model)
	}
	m, err := b.model.With(model.Scenario{Set: t.Set})
	if err != nil {
		return nil, err
	}
	if m.Run.Replications != b.model.Run.Replications {
		return nil, errors.New("the number of replications cannot vary, because they are compared in pairs")
	}
	plan, err := flow.Compile(m)
	if err == nil {
		plan.Charting.Replications = 0
	}
	return plan, err
}

func (b *batch) job(position int) crew.Job {
	if v := b.variantAt(position); v.err == nil {
		return crew.Job{Plan: v.plan, Number: position%b.model.Run.Replications + 1}
	}
	return crew.Job{}
}

// take marks a trial with its first failure, and lets the others go on.
func (b *batch) take(position int, outcome *outcome.Outcome, failure error) error {
	switch v := b.variantAt(position); {
	case v.err != nil:
	case failure != nil:
		v.err = failure
	default:
		v.sum.Add(outcome)
	}
	if each := b.model.Run.Replications; (position+1)%each == 0 {
		b.close(position / each)
	}
	return nil
}

func (b *batch) close(trial int) {
	v, t := b.open[trial], &b.trials[trial]
	delete(b.open, trial)
	if v.err != nil {
		t.Error = v.err.Error()
	} else if t.Result = conclude(v.plan, v.sum); t.Result != nil && !b.charted {
		t.Result.Detail = result.Detail{}
	}
}

// run fails only when ctx ends.
func (b *batch) run(ctx context.Context, o Options) error {
	err := o.do(ctx, crew.Work{Count: b.size(), Job: b.job, Take: b.take})
	for trial := range b.open {
		b.close(trial)
	}
	return err
}
