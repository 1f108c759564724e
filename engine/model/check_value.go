package model

import (
	"fmt"
	"math"
	"slices"
)

// number reports whether a number is absent or in its range.
func (r reporter) number(field string, v *float64, in Range) bool {
	if v == nil {
		return true
	}
	err := in.Check(*v)
	if err != nil {
		r.fail("%s %v", field, err)
	}
	return err == nil
}

// numbers reports only the first that is out of range: a list may be long.
func (r reporter) numbers(field string, values []float64, in Range) bool {
	i := slices.IndexFunc(values, func(v float64) bool { return in.Check(v) != nil })
	return i < 0 || r.number(fmt.Sprintf("%s.%d", field, i), &values[i], in)
}

func (r reporter) filled(field string, values []float64, in Range) bool {
	if len(values) == 0 {
		r.fail("%s is empty; give at least one", field)
		return false
	}
	return r.numbers(field, values, in)
}

func (r reporter) resolvable(field string, period float64) {
	if period < resolution {
		r.fail("%s is shorter than the clock's step, a billionth of the time unit; make it longer", field)
	}
}

func (r reporter) position(coordinates ...*float64) {
	if slices.ContainsFunc(coordinates, func(v *float64) bool { return v != nil && (math.IsNaN(*v) || math.Abs(*v) > maxPosition) }) {
		r.fail("x and y must be from %.0f to %.0f", -maxPosition, maxPosition)
	}
}

func keyword[K ~string](r reporter, field string, word K, choices Choices[K]) {
	if word != "" && choices.Of(word).Value != word {
		r.fail("%s cannot be %.40q here%s", field, word, nearestOf(string(word), choices.names()))
	}
}

func (r reporter) byType(field string, weights map[string]float64) {
	for _, id := range sortedKeys(weights) {
		missing(r, field, "type", id, r.typeIndex)
		r.number(field+"."+id, new(weights[id]), FromZero)
	}
}

func (r reporter) capacity(field string, c Capacity) {
	switch {
	case c.Unlimited:
	case c.Schedule != nil:
		r.schedule(field, c.Schedule, WholeFromZero)
	default:
		r.number(field, new(float64(c.Count)), WholeFromOne)
	}
}

func (r reporter) schedule(field string, s *Schedule, values Range) {
	if len(s.Steps) == 0 {
		r.fail("%s has no steps; give at least one, at time 0", field)
		return
	}
	for i, step := range s.Steps {
		name := fmt.Sprintf("%s.steps.%d", field, i)
		if !r.number(name+".at", &step.At, FromZero) || !r.number(name+".value", &step.Value, values) {
			return
		}
		if i > 0 && step.At <= s.Steps[i-1].At {
			r.fail("%s has a step at %v after one at %v; put the steps in order, each at its own time", field, step.At, s.Steps[i-1].At)
			return
		}
	}
	if s.Steps[0].At != 0 {
		r.fail("%s begins at %v; add a step at time 0", field, s.Steps[0].At)
	}
	if s.Repeat != nil && r.number(field+".repeat", s.Repeat, AboveZero) {
		r.resolvable(field+".repeat", *s.Repeat)
		if last := s.Steps[len(s.Steps)-1].At; last >= *s.Repeat {
			r.fail("%s repeats after %v but has a step at %v; repeat it later, or remove the step", field, *s.Repeat, last)
		}
	}
}

// time checks a time that may differ by type.
func (r reporter) time(field string, t *Time) {
	if t == nil {
		return
	}
	if t.ByType == nil {
		r.plainTime(field, t)
	}
	for _, id := range sortedKeys(t.ByType) {
		missing(r, field, "type", id, r.typeIndex)
		r.plainTime(field+".by_type."+id, new(t.ByType[id]))
	}
}

func (r reporter) plainTime(field string, t *Time) bool {
	before, family := len(r.errors), t.Dist.Family()
	switch {
	case t.ByType != nil:
		r.fail("%s cannot differ by type; give one number or distribution", field)
	case family.Dist != t.Dist:
		r.fail("%s.dist cannot be %.40q%s", field, t.Dist, nearestOf(string(t.Dist), distNames()))
	case t.Dist == Constant:
		r.number(field, &t.Value, FromZero)
	default:
		for _, p := range family.Params {
			if p.List != nil {
				r.filled(field+"."+p.Name, *p.List(t), p.Range)
			} else {
				r.number(field+"."+p.Name, p.Number(t), p.Range)
			}
		}
		if len(r.errors) == before {
			r.consistent(field, t)
		}
	}
	return len(r.errors) == before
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
