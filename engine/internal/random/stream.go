// Package random holds the random streams and the distributions drawn from them.
//
// A [Stream] is named by a seed, a replication and a [Key], and by nothing else,
// so that no stream is disturbed by another. A [Law] is a distribution prepared
// once for all replications; a [Sampler] joins laws to a stream for one replication.
package random

import (
	"hash/fnv"
	"math"
	"math/bits"
	"math/rand/v2"
)

// Key names what a stream is for.
type Key uint64

// KeyOf makes a key from a name, such as a node's id.
func KeyOf(name string) Key {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(name)) // A hash never fails to write.
	return Key(hash.Sum64())
}

// For is the key of one purpose under this key.
func (k Key) For(purpose uint64) Key { return Key(scramble(uint64(k)) + purpose) }

// Stream is Blackman and Vigna's xoshiro256++ generator. It is a [rand.Source].
type Stream struct{ a, b, c, d uint64 }

// NewStream starts the stream with this name.
func NewStream(seed uint64, replication int, key Key) Stream {
	a := scramble(scramble(scramble(seed)+uint64(replication)) + uint64(key))
	b := scramble(a + seed)
	c := scramble(b + uint64(replication))
	return Stream{a, b, c, scramble(c + uint64(key))}
}

// scramble is one step of SplitMix64.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Uint64 draws 64 random bits.
func (s *Stream) Uint64() uint64 {
	drawn := s.output()
	*s = s.successor()
	return drawn
}

func (s Stream) output() uint64 { return bits.RotateLeft64(s.a+s.d, 23) + s.a }

func (s Stream) successor() Stream {
	c, d := s.c^s.a, s.d^s.b
	return Stream{s.a ^ d, s.b ^ c, c ^ s.b<<17, bits.RotateLeft64(d, 45)}
}

// Float64 draws uniformly from 0, included, to 1, excluded.
func (s *Stream) Float64() float64 { return fraction(s.Uint64()) }

// IntN draws a whole number from 0 to n-1.
func (s *Stream) IntN(n int) int {
	drawn, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(drawn)
}

// Normal draws from the standard normal distribution.
func (s *Stream) Normal() float64 { return rand.New(s).NormFloat64() }

// Gamma draws from the gamma distribution of scale 1, by Marsaglia and Tsang's
// method. Unlike gonum's, it allocates nothing.
func (s *Stream) Gamma(shape float64) float64 {
	if shape < 1 {
		return s.Gamma(shape+1) * math.Exp(-s.Exponential()/shape)
	}
	d := shape - 1.0/3
	c := 1 / math.Sqrt(9*d)
	for {
		x := s.Normal()
		v := 1 + c*x
		if v <= 0 {
			continue
		}
		v *= v * v
		if u := s.Float64(); u < 1-0.0331*x*x*x*x || math.Log(u) < x*x/2+d*(1-v+math.Log(v)) {
			return d * v
		}
	}
}

// fraction uses the top 53 bits.
func fraction(drawn uint64) float64 { return float64(int64(drawn>>11)) * 0x1p-53 }
