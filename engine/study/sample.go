package study

import (
	"sluice/engine/internal/random"
	"sluice/engine/model"
)

// Sample draws n values from a Time, the same ones on every call. It returns
// nil if the Time is invalid or depends on the type.
func Sample(t model.Time, n int) []float64 {
	if t.ByType != nil || !isValid(&t) {
		return nil
	}
	sampler := random.NewSampler(random.NewLaws(&t, nil), random.NewStream(1, 1, 0))
	values := make([]float64, n)
	for i := range values {
		values[i] = sampler.Draw(0)
	}
	return values
}

// isValid tries a time in the least model that can have one.
func isValid(t *model.Time) bool {
	m := model.New()
	m.Nodes = []model.Node{
		{ID: "a", Kind: model.Arrivals, Times: []float64{0}}, {ID: "b", Kind: model.Entry},
		{ID: "c", Kind: model.Bag, Time: t}, {ID: "d", Kind: model.Exit},
	}
	m.Links = []model.Link{{From: "a", To: "b"}, {From: "b", To: "c"}, {From: "c", To: "d"}}
	return m.Check().Err() == nil
}
