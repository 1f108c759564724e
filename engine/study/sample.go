package study

import (
	"slices"

	"sluice/engine/internal/flow"
	"sluice/engine/internal/random"
	"sluice/engine/model"
	"sluice/internal/fields"
)

// Sample draws n values from a Time, the same ones on every call. It returns
// nil if the Time is invalid or depends on the type.
func Sample(t model.Time, n int) []float64 {
	if t.Check() != nil {
		return nil
	}
	sampler := random.NewSampler(random.NewLaws(&t, nil), random.NewStream(1, 1, 0))
	values := make([]float64, n)
	for i := range values {
		values[i] = sampler.Draw(0)
	}
	return values
}

// SampleFormula draws n values of a formula, the same ones on every call, for
// new entities of each of a model's types in turn. They may be negative. It
// returns nil if the formula is invalid or fails, or reads a node or resource.
func SampleFormula(m *model.Model, f model.Formula, n int) []float64 {
	alone := &model.Model{
		TimeUnit: m.TimeUnit, Run: model.Run{Replications: 1, Seed: 1, Start: m.Run.Start}, Parameters: m.Parameters, Variables: m.Variables,
		Nodes: []model.Node{
			{ID: "-1", Kind: model.Arrivals, Times: []float64{}}, {ID: "-2", Kind: model.Entry}, {ID: "-3", Kind: model.Queue}, {ID: "-4", Kind: model.Exit},
		},
		Links:      []model.Link{{From: "-1", To: "-2"}, {From: "-2", To: "-3"}, {From: "-3", To: "-4"}},
		Attributes: []model.Attribute{{ID: m.FreeID("sampled"), Value: &model.Time{Formula: f}}},
	}
	for _, t := range m.Types {
		t.Route = nil
		alone.Types = append(alone.Types, t)
	}
	for _, a := range slices.Backward(m.Attributes) { // One that is not needed may read a node.
		if fields.References(alone, fields.Value)[a.ID] {
			alone.Attributes = slices.Insert(alone.Attributes, 0, a)
		}
	}
	plan, err := flow.Compile(alone)
	if err != nil {
		return nil
	}
	if drawn := flow.SampleAttribute(plan, n); len(drawn) == n {
		return drawn
	}
	return nil
}
