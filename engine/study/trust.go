package study

import (
	"context"

	"sluice/engine/internal/flow"
	"sluice/engine/internal/outcome"
	"sluice/engine/internal/theory"
	"sluice/engine/internal/trust"
	"sluice/engine/model"
	"sluice/engine/result"
)

// SuggestWarmup runs the model from time 0 and applies MSER-5 to the number of
// entities present. It runs nothing if the model starts empty by design.
func SuggestWarmup(ctx context.Context, m *model.Model, o Options) (*result.Warmup, error) {
	plan, err := flow.Compile(m)
	if err != nil {
		return nil, err
	}
	pilot, whyNot, err := trust.NewPilot(plan)
	if err != nil {
		return nil, err
	}
	if pilot == nil {
		return &result.Warmup{Time: result.Null(), Advice: whyNot}, nil
	}
	err = o.do(ctx, replications(pilot.Plan, pilot.Plan.Model.Run.Replications, func(found *outcome.Outcome) error {
		pilot.Add(found)
		return nil
	}))
	if err != nil && ctx.Err() == nil {
		return nil, err
	}
	return pilot.Advice(), err
}

// Theory gives the exact long-run figures of the model and of each Process and
// Bag, where M/M/c, M/M/c/K, Erlang B, M/G/1 or a Jackson network applies, and
// otherwise says why not. It runs nothing.
func Theory(m *model.Model) *result.Theory {
	if m.Check().Err() != nil {
		return &result.Theory{Parts: []result.Solution{{WhyNot: "No exact formula applies, because the model has errors."}}}
	}
	return theory.Solve(m)
}
