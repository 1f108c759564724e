package story

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
)

// outcome is all that came of a model.
type outcome struct {
	model     *model.Model
	result    *result.Result
	scenarios []result.Trial
	visits    map[string][]result.Visit // by node, in the order of leaving
}

// mostVisits ends a run that a fault has made endless before it fills the memory.
const mostVisits = 500_000

func observe(ctx context.Context, m *model.Model, logged bool) (o outcome, err error) {
	o = outcome{model: m, visits: map[string][]result.Visit{}}
	var options study.Options
	if logged {
		options.Visits = func(v result.Visit) error {
			if o.visits[v.Node] = append(o.visits[v.Node], v); len(o.visits[v.Node]) > mostVisits {
				return fmt.Errorf("%s has over %d visits", v.Node, mostVisits)
			}
			return nil
		}
	}
	if o.result, err = study.Run(ctx, m, options); err != nil {
		return o, err
	}
	for _, visits := range o.visits {
		slices.SortFunc(visits, func(a, b result.Visit) int {
			return cmp.Or(a.Replication-b.Replication, cmp.Compare(a.Left, b.Left), cmp.Compare(a.Entity, b.Entity))
		})
	}
	if len(m.Scenarios) > 0 {
		compared, err := study.Compare(ctx, m, study.Options{})
		if err != nil {
			return o, err
		}
		o.scenarios = compared.Scenarios
	}
	return o, nil
}
