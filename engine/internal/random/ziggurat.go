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

// stack is the layers.
type stack struct {
	step  [layers]float64     // the width, for each unit of a 53-bit draw
	core  [layers]float64     // the width of the layer above, within which all is under the curve
	floor [layers + 1]float64 // the height
}

var ziggurat = buildLayers()

func buildLayers() (z stack) {
	var width [layers + 1]float64
	width[1], z.floor[1] = tailStart, math.Exp(-tailStart)
	width[0] = layerArea / z.floor[1]
	for i := 2; i < layers; i++ {
		z.floor[i] = z.floor[i-1] + layerArea/width[i-1]
		width[i] = -math.Log(z.floor[i])
	}
	z.floor[layers] = 1
	for i := range layers {
		z.step[i], z.core[i] = width[i]*0x1p-53, width[i+1]
	}
	return z
}

// place turns a draw into a layer, and a point across it.
func (z *stack) place(drawn uint64) (layer uint64, x float64) {
	return drawn % layers, float64(int64(drawn>>11)) * z.step[drawn%layers]
}

// Exponential draws from the exponential distribution of mean 1.
func (s *Stream) Exponential() float64 {
	layer, x := ziggurat.place(s.Uint64())
	if x < ziggurat.core[layer] {
		return x
	}
	return s.exponentialAtEdge(layer, x)
}

// fillExponential is Exponential for some times, from the last, with a mean of at most longestMean.
func (s *Stream) fillExponential(times []kernel.Time, mean float64) {
	for left := ziggurat.fillFromCores(s, times, mean); left > 0; left = ziggurat.fillFromCores(s, times[:left-1], mean) {
		times[left-1] = kernel.FromUnits(mean * s.Exponential())
	}
}

// fillFromCores stops short of the first draw that falls on an edge, and says how many
// times are left. It calls nothing, so all that it needs stays in registers.
//
//go:noinline
func (z *stack) fillFromCores(s *Stream, times []kernel.Time, mean float64) int {
	state, i := *s, len(times)-1
	for ; i >= 0; i-- {
		layer, x := z.place(state.output())
		if x >= z.core[layer] {
			break
		}
		state, times[i] = state.successor(), kernel.Time(mean*x*float64(kernel.Unit)+0.5)
	}
	*s = state
	return i + 1
}

func (s *Stream) exponentialAtEdge(layer uint64, x float64) float64 {
	if layer == 0 {
		return tailStart + s.Exponential()
	}
	if floor := &ziggurat.floor; floor[layer]+s.Float64()*(floor[layer+1]-floor[layer]) < math.Exp(-x) {
		return x
	}
	return s.Exponential()
}
