package model

import (
	"fmt"
	"math"
	"slices"

	"sluice/internal/fields"
)

// anyNumber is the range of an attribute or a variable.
const anyNumber = Range(fields.Any)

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

func (r reporter) filled(field string, values []float64) bool {
	if len(values) == 0 {
		r.fail("%s is empty; give at least one", field)
	}
	return len(values) > 0
}

// resolvable leaves a period of 0 or less to the check of its range.
func (r reporter) resolvable(field string, period float64) {
	if period > 0 && period < resolution {
		r.fail("%s is shorter than the clock's step, a billionth of the time unit; make it longer", field)
	}
}

func (r reporter) position(coordinates ...*float64) {
	if slices.ContainsFunc(coordinates, func(v *float64) bool { return v != nil && (math.IsNaN(*v) || math.Abs(*v) > maxPosition) }) {
		r.fail("x and y must be from %.0f to %.0f", -maxPosition, maxPosition)
	}
}

func (r reporter) capacity(field string, c Capacity) {
	switch {
	case c.Unlimited:
	case c.Schedule != nil:
		r.schedule(field, c.Schedule, WholeFromZero)
	default:
		r.number(field, new(c.Most()), WholeFromOne)
	}
}

func (r reporter) schedule(field string, s *Schedule, values Range) {
	if len(s.Steps) == 0 {
		r.fail("%s has no steps; give at least one, at time 0", field)
		return
	}
	for i, step := range s.Steps {
		name := fmt.Sprintf("%s.steps.%d", field, i)
		if !r.number(name+".at", &step.At, FromZero) || (!step.isUnlimited() || values == anyNumber) && !r.number(name+".value", &step.Value, values) {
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
