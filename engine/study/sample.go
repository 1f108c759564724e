package study

import (
	"sluice/engine/internal/random"
	"sluice/engine/model"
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
