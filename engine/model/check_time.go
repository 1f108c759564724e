package model

import (
	"slices"

	"sluice/internal/fields"
)

// Check says why a time cannot be drawn from by itself, or returns nil. One
// that differs by type cannot, nor can a formula. The error is [Problems].
func (t Time) Check() error {
	c := new(checker)
	if t.Formula != "" {
		c.at("").fail("time is a formula, which only a model can work out")
	}
	c.at("").plainTime("time", &t, FromZero)
	return c.errors.Err()
}

func (r reporter) time(s *fields.Spot, t *Time) {
	switch {
	case s.Range().IsWhole():
		r.wholeDraws(s.Path(), t, Range(s.Range()))
	case s.HasNoEntity() || t.ByType == nil:
		r.plainTime(s.Path(), t, Range(s.Range()))
	default:
		s.Walk(func(part *fields.Spot) bool {
			for _, id := range part.IDs() {
				r.reference(part, id)
				r.plainTime(part.Path()+"."+id, new(t.ByType[id]), Range(s.Range()))
			}
			return false
		})
	}
}

// wholeDraws checks a Time that stands for a count.
func (r reporter) wholeDraws(field string, t *Time, in Range) {
	switch {
	case t.ByType == nil && t.Formula != "":
	case t.ByType == nil && t.Dist == Constant:
		r.number(field, &t.Value, in)
	case t.Dist != Discrete && t.Dist != Sequence:
		r.fail("%s must be a whole number, or a discrete or sequence distribution of them", field)
	case r.numbers(field+".values", t.Values, in):
		r.plainTime(field, t, FromZero)
	}
}

// plainTime checks a Time that is the same for all types, and whose draws are in a range.
func (r reporter) plainTime(field string, t *Time, draws Range) {
	before, family := len(r.errors), t.Dist.Family()
	switch {
	case t.ByType != nil:
		r.fail("%s cannot differ by type; give one number or distribution", field)
	case t.Formula != "":
	case family.Dist != t.Dist:
		r.fail("%s.dist cannot be %.40q%s", field, t.Dist, nearestOf(string(t.Dist), spellingsOf[Dist]()))
	case t.Dist == Constant:
		r.number(field, &t.Value, draws)
	default:
		for _, p := range family.Params {
			if draws == anyNumber && slices.Contains([]string{"min", "mode", "max", "values"}, p.Name) {
				p.Range = draws
			}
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
	case t.Dist == Piecewise && len(t.Weights) != len(t.Values)-1:
		r.fail("%s has %d values but %d weights; give one weight for each interval between values", field, len(t.Values), len(t.Weights))
	case t.Dist == Piecewise && !slices.IsSorted(t.Values):
		r.fail("%s has values that fall; put them in rising order", field)
	case (t.Dist == Discrete || t.Dist == Piecewise) && slices.Max(t.Weights) == 0:
		r.fail("%s has only weights of 0; give some value a weight above 0", field)
	}
}

// instant reports whether every draw is 0 on the clock.
func instant(average float64) bool { return average >= 0 && average < resolution/2 }
