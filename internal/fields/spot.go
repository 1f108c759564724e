package fields

import (
	"reflect"
	"slices"
	"strings"
)

// Spot is one value in a model: a field, or an item of a field's list or map.
// A walk reuses its spots, so copy what is to outlast the visit.
type Spot struct {
	*Field
	Outer  *Spot         // nil for a field of the root
	Value  reflect.Value // with any pointer followed; invalid if the spot comes from [Locate]
	Step   string        // in a path: the field's name, a position or a key; empty if inline
	IsItem bool

	slot   reflect.Value // before the pointer is followed
	record reflect.Value // the struct that has the field; invalid for an item
}

// Path leads from the root to the spot, as in "breakdowns.up.mean".
func (s *Spot) Path() string { return strings.Join(s.Steps(), ".") }

// Steps lists the parts of the path.
func (s *Spot) Steps() []string {
	var steps []string
	for _, on := range s.Trail() {
		if on.Step != "" {
			steps = append(steps, on.Step)
		}
	}
	return steps
}

// Trail lists the spots from the root's field down to this one.
func (s *Spot) Trail() []*Spot {
	var trail []*Spot
	for ; s != nil; s = s.Outer {
		trail = append(trail, s)
	}
	slices.Reverse(trail)
	return trail
}

// Unit is that of the spot's numbers.
func (s *Spot) Unit() Unit {
	s = s.source()
	if lacksUnit := unitless[s.Owner]; lacksUnit != nil && s.record.IsValid() && lacksUnit(s.record, s.Name) {
		return Number
	}
	return s.Field.Unit()
}

// Range is that of the spot's numbers.
func (s *Spot) Range() Range { return s.source().Field.Range() }

func (s *Spot) source() *Spot {
	for s.IsOuter() && s.Outer != nil {
		s = s.Outer
	}
	return s
}

// IsSet reports whether the value is given, and not left to its default.
func (s *Spot) IsSet() bool { return s.IsItem || s.isSet(s.slot) }

// Pointer points to the value, for a type switch.
func (s *Spot) Pointer() any { return s.Value.Addr().Interface() }

// Number is the value, if it is a number of any type.
func (s *Spot) Number() (float64, bool) {
	switch v := s.Value; {
	case v.CanFloat():
		return v.Float(), true
	case v.CanInt():
		return float64(v.Int()), true
	case v.CanUint():
		return float64(v.Uint()), true
	}
	return 0, false
}

// Locate follows a path through the declarations of a struct. Names of fields
// may be in any letter case. It gives the last spot that it reached, which may
// be nil, and the steps that lead nowhere from there.
func Locate(t reflect.Type, steps []string) (last *Spot, rest []string) {
	for len(steps) > 0 {
		next, nextType := stepInto(last, t, steps[0])
		if next == nil {
			break
		}
		last, t, steps = next, nextType, steps[1:]
	}
	return last, steps
}

func stepInto(from *Spot, t reflect.Type, step string) (*Spot, reflect.Type) {
	switch t.Kind() {
	case reflect.Slice, reflect.Map:
		return &Spot{Field: from.Field, Outer: from, Step: step, IsItem: true}, pointee(t.Elem())
	case reflect.Struct:
		for _, f := range OfType(t) {
			if f.Inline {
				if inner, innerType := stepInto(&Spot{Field: f, Outer: from}, f.Type, step); inner != nil {
					return inner, innerType
				}
			} else if strings.EqualFold(f.Name, step) {
				return &Spot{Field: f, Outer: from, Step: f.Name}, f.Type
			}
		}
	default:
	}
	return nil, nil
}
