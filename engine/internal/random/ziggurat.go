package random

import "math"

// The exponential density is covered by 256 layers of equal area, after
// Marsaglia and Tsang. This beats math/rand's, which calls its source through
// an interface and keeps only 32 bits of each draw.
const (
	layers    = 256
	tailStart = 7.69711747013104972
	layerArea = 3.949659822581572e-3
)

var layerWidth, layerFloor = buildLayers()

func buildLayers() (width, floor [layers + 1]float64) {
	width[1], floor[1] = tailStart, math.Exp(-tailStart)
	width[0] = layerArea / floor[1]
	for i := 2; i < layers; i++ {
		floor[i] = floor[i-1] + layerArea/width[i-1]
		width[i] = -math.Log(floor[i])
	}
	floor[layers] = 1
	return width, floor
}

// Exponential draws from the exponential distribution of mean 1.
func (s *Stream) Exponential() float64 {
	drawn := s.Uint64()
	layer := drawn % layers
	x := fraction(drawn) * layerWidth[layer]
	if x < layerWidth[layer+1] {
		return x
	}
	return s.exponentialAtEdge(layer, x)
}

// fillExponential is Exponential in a loop that keeps the stream in registers.
func (s *Stream) fillExponential(draws []float64, mean float64) {
	state := *s
	for i := range draws {
		drawn := state.output()
		state = state.successor()
		layer := drawn % layers
		x := fraction(drawn) * layerWidth[layer]
		if x >= layerWidth[layer+1] {
			*s = state
			x = s.exponentialAtEdge(layer, x)
			state = *s
		}
		draws[i] = mean * x
	}
	*s = state
}

func (s *Stream) exponentialAtEdge(layer uint64, x float64) float64 {
	if layer == 0 {
		return tailStart + s.Exponential()
	}
	if layerFloor[layer]+s.Float64()*(layerFloor[layer+1]-layerFloor[layer]) < math.Exp(-x) {
		return x
	}
	return s.Exponential()
}
