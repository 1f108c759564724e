package random

import (
	"sluice/engine/kernel"
	"sluice/engine/model"
)

// Laws is a Time prepared for every entity type. It is read-only, and used
// by all replications. The zero value stands for no Time.
type Laws struct {
	mean   float64 // if all is exponential: the commonest law is worth a short cut
	all    Law
	byType []Law
}

// NewLaws prepares a valid Time, which may be nil.
func NewLaws(t *model.Time, types []model.Type) Laws {
	switch {
	case t == nil:
		return Laws{}
	case t.ByType == nil && t.Dist == model.Exponential:
		return Laws{mean: t.Mean, all: NewLaw(*t)}
	case t.ByType == nil:
		return Laws{all: NewLaw(*t)}
	}
	byType := make([]Law, len(types))
	for i, entityType := range types {
		byType[i] = NewLaw(t.ByType[entityType.ID])
	}
	return Laws{byType: byType}
}

// Exist reports whether there is a Time.
func (l *Laws) Exist() bool { return l.all != nil || l.byType != nil }

// SameForAll reports whether there is a Time that does not depend on the type.
func (l *Laws) SameForAll() bool { return l.all != nil }

// Sampler draws one Time from its own stream.
type Sampler struct {
	stream Stream
	Laws
	position  int
	positions []int // by type
}

// NewSampler joins laws to a stream.
func NewSampler(laws Laws, stream Stream) Sampler {
	return Sampler{Laws: laws, stream: stream, positions: make([]int, len(laws.byType))}
}

// Draw draws for the entity type at this position in the model.
func (s *Sampler) Draw(entityType int) float64 {
	law, position := s.all, &s.position
	if law == nil {
		law, position = s.byType[entityType], &s.positions[entityType]
	}
	return law(&s.stream, position)
}

// BatchSize is how many times are drawn at once.
const BatchSize = 32

// Batch is some times in the reverse of the order drawn.
type Batch [BatchSize]kernel.Time

// Fill makes the next draws of a Time that is the same for all types.
func (s *Sampler) Fill(times *Batch) {
	if s.mean > 0 && s.mean <= longestMean {
		s.stream.fillExponential(times[:], s.mean)
		return
	}
	for i := len(times) - 1; i >= 0; i-- {
		times[i] = kernel.FromUnits(s.all(&s.stream, &s.position))
	}
}
