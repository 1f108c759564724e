package study

import (
	"context"
	"errors"

	"sluice/engine/internal/flow"
	"sluice/engine/internal/outcome"
	"sluice/engine/internal/theory"
	"sluice/engine/internal/trust"
	"sluice/engine/model"
	"sluice/engine/result"
)

// SuggestWarmup runs the model from time 0 and applies MSER-5 to the number of
// entities present. It calls a run steady only if one several times as long
// agrees. It runs nothing if the model starts empty by design.
func SuggestWarmup(ctx context.Context, m *model.Model, o Options) (*result.Warmup, error) {
	plan, err := flow.Compile(m)
	if err != nil {
		return nil, err
	}
	if o.Progress != nil {
		report, last := o.Progress, Progress{}
		o.Progress = func(p Progress) { last = p; report(p) }
		defer func() {
			if last.Total > 0 && ctx.Err() == nil {
				report(Progress{last.Total, last.Total, 1})
			}
		}()
	}
	// A line that plainly grows is found first, since a longer run of it may not fit in memory.
	w, err := runPilot(ctx, plan, 1, o, 0, 0.2)
	if err != nil || !w.Time.Known() {
		return w, err
	}
	return runPilot(ctx, plan, trust.LookAhead, o, 0.2, 0.95)
}

// runPilot reports its progress between two fractions, which the pilot's least replications span.
func runPilot(ctx context.Context, plan *flow.Plan, lengths int, o Options, from, to float64) (*result.Warmup, error) {
	pilot, whyNot, err := trust.NewPilot(plan, lengths)
	if err != nil {
		return nil, err
	}
	if pilot == nil {
		return &result.Warmup{Time: result.Null(), Advice: whyNot}, nil
	}
	if report, least := o.Progress, pilot.Plan.Model.Run.Replications; report != nil {
		o.Progress = func(p Progress) {
			report(Progress{p.Done, max(p.Done, least), from + (to-from)*min(1, p.Fraction*float64(p.Total)/float64(least))})
		}
	}
	work := replications(pilot.Plan, trust.MostReplications, func(found *outcome.Outcome) error {
		if pilot.Add(found); pilot.Sure() {
			return errEnough
		}
		return nil
	})
	switch err := o.do(ctx, work); {
	case err == nil || errors.Is(err, errEnough):
		return pilot.Advice(), nil
	case ctx.Err() != nil:
		return pilot.Advice(), err
	default:
		return nil, err
	}
}

// Theory gives the exact long-run figures of the model and of each Process and
// Bag, where M/M/c, M/M/c/K, Erlang B, M/G/1 or a Jackson network applies, and
// otherwise says why not. It runs nothing.
func Theory(m *model.Model) *result.Theory {
	if m.Check().Err() != nil {
		return &result.Theory{Parts: []result.Solution{{WhyNot: "No exact formula applies, because the model has errors."}}}
	}
	return theory.Solve(m.Recalculated())
}
