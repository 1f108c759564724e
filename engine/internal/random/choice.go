package random

import (
	"math"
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

// Pick is a choice among weights that are known only now. It finds none unless
// they are finite, none is negative, and some are above 0.
func (s *Stream) Pick(weights []float64) (position int, found bool) {
	total := 0.0
	for i, w := range weights {
		if total += w; w > 0 {
			position = i // Rounding must not pick a later one.
		} else if w != 0 {
			return 0, false
		}
	}
	drawn := s.Float64() * total
	for i, w := range weights[:position] {
		if drawn -= w; drawn < 0 {
			return i, true
		}
	}
	return position, total > 0 && total <= math.MaxFloat64
}
