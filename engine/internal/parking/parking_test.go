package parking

import (
	"context"
	"testing"

	"sluice/engine/internal/flow"
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/internal/modeltest"
)

func TestALotKeepsToItsLimits(t *testing.T) {
	plan, err := flow.Compile(modeltest.Line(1, 1e6, model.Node{ID: "walk", Kind: model.Bag, Time: modeltest.Exponential(3)}))
	if err != nil {
		t.Fatal(err)
	}
	one := flow.New(plan, 1, flow.Observers{}).Bytes()
	for name, c := range map[string]struct {
		Limits
		reached, widest int64
		most            int
	}{
		"a short run":    {Limits{1000, 50, 1 << 30}, 1999, 1999, 0},
		"a long one":     {Limits{1000, 50, 1 << 30}, 20_000, 1000, 20},
		"few":            {Limits{1000, 8, 1 << 30}, 20_000, 5001, 8},
		"little memory":  {Limits{1000, 50, 5 * one}, 20_000, 10_001, 4},
		"no room at all": {Limits{1000, 50, one / 2}, 20_000, 20_000, 0},
	} {
		lot := New(c.Limits, func() *flow.Sim { return flow.New(plan, 1, flow.Observers{Journeys: true}) })
		lot.Reached(c.reached)
		ctx, stop := context.WithCancel(t.Context())
		taken := false
		lot.Tend(ctx, func() {
			for i := range len(lot.parked) + 1 {
				if gap := lot.eventsAt(i) - lot.eventsAt(i-1); gap > c.widest || len(lot.parked) > c.most {
					t.Errorf("%s: %d are parked, with a gap of %d", name, len(lot.parked), gap)
				}
			}
			if taken || lot.Take(0, kernel.FromUnits(5000), func(*flow.Sim) bool { return true }).Sim == nil {
				stop()
			}
			taken = true
		})
		stop()
	}
}
