package model

import (
	"slices"

	"sluice/internal/fields"
)

// Check says why a time cannot be drawn from by itself, or returns nil. One
// that differs by type cannot. The error is [Problems].
func (t Time) Check() error {
	c := new(checker)
	c.at("").plainTime("time", &t)
	return c.errors.Err()
}

func (r reporter) time(s *fields.Spot, t *Time) {
	switch {
	case s.Range().IsWhole():
		r.wholeDraws(s.Path(), t, Range(s.Range()))
	case s.Untyped || t.ByType == nil:
		r.plainTime(s.Path(), t)
	default:
		s.Walk(func(part *fields.Spot) bool {
			for _, id := range part.IDs() {
				r.reference(part, id)
				r.plainTime(part.Path()+"."+id, new(t.ByType[id]))
			}
			return false
		})
	}
}

// wholeDraws checks a Time that stands for a count.
func (r reporter) wholeDraws(field string, t *Time, in Range) {
	switch {
	case t.ByType == nil && t.Dist == Constant:
		r.number(field, &t.Value, in)
	case t.Dist != Discrete && t.Dist != Sequence:
		r.fail("%s must be a whole number, or a discrete or sequence distribution of them", field)
	case r.numbers(field+".values", t.Values, in):
		r.plainTime(field, t)
	}
}

func (r reporter) plainTime(field string, t *Time) {
	before, family := len(r.errors), t.Dist.Family()
	switch {
	case t.ByType != nil:
		r.fail("%s cannot differ by type; give one number or distribution", field)
	case family.Dist != t.Dist:
		r.fail("%s.dist cannot be %.40q%s", field, t.Dist, nearestOf(string(t.Dist), spellingsOf[Dist]()))
	case t.Dist == Constant:
		r.number(field, &t.Value, FromZero)
	default:
		for _, p := range family.Params {
			if name := field + "." + p.Name; p.List == nil {
				r.number(name, p.Number(t), p.Range)
			} else if r.filled(name, *p.List(t)) {
				r.numbers(name, *p.List(t), p.Range)
			}
		}
		if len(r.errors) == before {
			r.consistent(field, t)
		}
	}
}

// consistent checks a distribution's parameters against each other.
func (r reporter) consistent(field string, t *Time) {
	peaked := t.Dist == Triangular || t.Dist == PERT
	switch {
	case (peaked || t.Dist == Uniform) && t.Min > t.Max:
		r.fail("%s has a min of %v, above its max of %v; put them in order", field, t.Min, t.Max)
	case peaked && (t.Mode < t.Min || t.Mode > t.Max):
		r.fail("%s has a most likely value (mode) of %v; it must be from the min, %v, to the max, %v", field, t.Mode, t.Min, t.Max)
	case t.Dist == Discrete && len(t.Weights) != len(t.Values):
		r.fail("%s has %d values but %d weights; give each value one weight", field, len(t.Values), len(t.Weights))
	case t.Dist == Discrete && slices.Max(t.Weights) == 0:
		r.fail("%s has only weights of 0; give some value a weight above 0", field)
	}
}

// instant reports whether every draw is 0 on the clock.
func instant(average float64) bool { return average >= 0 && average < resolution/2 }
