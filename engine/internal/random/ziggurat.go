package random

import (
	"math"

	"sluice/engine/kernel"
)

// The exponential density is covered by 256 layers of equal area, after
// Marsaglia and Tsang. This beats math/rand's, which calls its source through
// an interface and keeps only 32 bits of each draw.
const (
	layers    = 256
	tailStart = 7.69711747013104972
	layerArea = 3.949659822581572e-3
)

// longestMean keeps every draw but those of the tail short of Never.
const longestMean = float64(kernel.MaxTime/kernel.Unit) / tailStart

type layer struct {
	step float64 // its width for each unit of a 53-bit draw
	core float64 // the width of the layer above, within which all is under the curve
}

var ziggurat, layerFloor = buildLayers()

func buildLayers() (all [layers]layer, floor [layers + 1]float64) {
	var width [layers + 1]float64
	width[1], floor[1] = tailStart, math.Exp(-tailStart)
	width[0] = layerArea / floor[1]
	for i := 2; i < layers; i++ {
		floor[i] = floor[i-1] + layerArea/width[i-1]
		width[i] = -math.Log(floor[i])
	}
	floor[layers] = 1
	for i := range all {
		all[i] = layer{width[i] * 0x1p-53, width[i+1]}
	}
	return all, floor
}

// Exponential draws from the exponential distribution of mean 1.
func (s *Stream) Exponential() float64 {
	drawn := s.Uint64()
	layer := &ziggurat[drawn%layers]
	x := float64(int64(drawn>>11)) * layer.step
	if x < layer.core {
		return x
	}
	return s.exponentialAtEdge(drawn%layers, x)
}

// fillExponential is Exponential for a batch of times, with a mean of at most
// longestMean. The inner loop calls nothing, so all that it needs stays in registers.
func (s *Stream) fillExponential(times *Batch, mean float64) {
	for i := uint(len(times)) - 1; i < BatchSize; i-- {
		state := *s
		for {
			drawn := state.output()
			state = state.successor()
			layer := &ziggurat[drawn%layers]
			x := float64(int64(drawn>>11)) * layer.step
			if x >= layer.core {
				*s = state
				times[i] = kernel.FromUnits(mean * s.exponentialAtEdge(drawn%layers, x))
				break
			}
			times[i] = kernel.Time(mean*x*float64(kernel.Unit) + 0.5)
			if i--; i >= BatchSize {
				*s = state
				return
			}
		}
	}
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
