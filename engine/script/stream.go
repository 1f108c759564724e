package script

import (
	"fmt"

	"sluice/engine/internal/random"
	"sluice/engine/model"
)

// Stream is a source of random numbers. It depends only on the seed, the
// replication and its name, so give each purpose its own. It is also a Source
// for math/rand/v2 and for gonum's distributions.
type Stream struct{ draws random.Stream }

// Stream returns the stream with this name, which is made when first asked for.
func (w *World) Stream(name string) *Stream {
	if w.streams[name] == nil {
		w.streams[name] = &Stream{random.NewStream(w.seed, w.replication, random.KeyOf(name))}
	}
	return w.streams[name]
}

// Uint64 draws 64 random bits.
func (s *Stream) Uint64() uint64 { return s.draws.Uint64() }

// IntN draws a whole number from 0 to n-1.
func (s *Stream) IntN(n int) int {
	if n < 1 {
		panic(fmt.Errorf("there is no whole number from 0 to %d", n-1))
	}
	return s.draws.IntN(n)
}

// Uniform draws from least, included, to most, excluded.
func (s *Stream) Uniform(least, most float64) float64 { return least + (most-least)*s.draws.Float64() }

// Exponential draws from the exponential distribution with this mean.
func (s *Stream) Exponential(mean float64) float64 { return mean * s.draws.Exponential() }

// Sampler returns a function that draws from any distribution that a drawn
// model can use.
func (s *Stream) Sampler(t model.Time) func() float64 {
	if err := t.Check(); err != nil {
		panic(err)
	}
	law, position := random.NewLaw(t), 0
	return func() float64 { return law(&s.draws, &position) }
}
