package study

import (
	"context"
	"math"
	"time"

	"sluice/engine/internal/crew"
	"sluice/engine/internal/flow"
	"sluice/engine/internal/search"
	"sluice/engine/model"
	"sluice/engine/result"
)

// Search looks among the combinations of the factors' values for the one that
// best meets a goal, and confirms it on the seed after the model's. The total
// in its progress is an estimate, which may grow.
func Search(ctx context.Context, m *model.Model, factors []result.Factor, goal result.Goal, o Options) (*result.Search, error) {
	m = m.Recalculated()
	if err := m.Check().Err(); err != nil {
		return nil, err
	}
	if err := checkFactors(factors); err != nil {
		return nil, err
	}
	for _, r := range goal.Require {
		if math.IsNaN(r.Bound) || math.IsInf(r.Bound, 0) {
			return nil, refusal("the bound on %s must be a finite number, not %v", r.Figure, r.Bound)
		}
	}
	if goal.Budget != nil && model.FromZero.Check(*goal.Budget) != nil {
		return nil, refusal("the budget must be a number of 0 or more, not %v", *goal.Budget)
	}
	stages := stages{
		Options: o, expected: 100*len(factors) + 3*m.Run.Replications,
		pacer: crew.Pacer{Interval: 100 * time.Millisecond, Longest: 100 * time.Millisecond},
	}
	found, err := search.Find(ctx, search.Task{
		Model: m, Factors: factors, Goal: goal,
		Do: func(work crew.Work) error { return stages.next(work.Count).do(ctx, work) },
		Confirm: func(winner *model.Model) (*result.Result, error) {
			plan, err := flow.Compile(winner)
			if err != nil {
				return nil, err
			}
			plan.Charting.Replications = 0
			r, err := run(ctx, plan, winner.Run.Replications, stages.next(winner.Run.Replications), never)
			if r != nil {
				r.Detail = result.Detail{}
			}
			return r, err
		},
	})
	if err == nil && o.Progress != nil {
		o.Progress(Progress{found.Replications, found.Replications, 1})
	}
	return found, err
}

// stages shows the many batches of a search as one piece of work.
type stages struct {
	Options
	begun, expected int
	pacer           crew.Pacer
}

func (s *stages) next(count int) Options {
	before := s.begun
	s.begun += count
	if s.Progress == nil {
		return Options{Workers: s.Workers}
	}
	return Options{Workers: s.Workers, Progress: func(p Progress) {
		s.pacer.Do(func() {
			done := float64(before) + p.Fraction*float64(count)
			total := max(float64(s.expected), done+float64(s.expected)/4) // So the fraction never falls.
			s.Progress(Progress{before + p.Done, int(total), done / total})
		})
	}}
}
