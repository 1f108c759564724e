package random

import (
	"sort"

	"gonum.org/v1/gonum/floats"
)

// Choice picks a position by weight. It holds the running sums of the weights.
type Choice []float64

// NewChoice prepares a choice. At least one weight is above 0.
func NewChoice(weights []float64) Choice {
	for len(weights) > 1 && weights[len(weights)-1] == 0 { // Rounding must not pick these.
		weights = weights[:len(weights)-1]
	}
	return floats.CumSum(make([]float64, len(weights)), weights)
}

// Draw picks a position.
func (c Choice) Draw(s *Stream) int {
	last := len(c) - 1
	drawn := s.Float64() * c[last]
	return sort.Search(last, func(i int) bool { return drawn < c[i] })
}
