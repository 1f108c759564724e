package fields

import (
	"fmt"
	"math"
)

// Range is the set of values that a number may take.
type Range uint8

// The ranges. A field with one of the last two has a check of its own, or needs none.
const (
	FromZero Range = iota
	AboveZero
	WholeFromZero
	WholeFromOne
	Any
	AnyWhole
)

// The greatest numbers in a range.
const (
	MaxCount  = 1_000_000_000
	maxNumber = 1e100
)

var ranges = map[string]Range{
	"": FromZero, "from 0": FromZero, "above 0": AboveZero, "whole from 0": WholeFromZero, "whole from 1": WholeFromOne, "any": Any,
}

// IsWhole reports whether the range has only whole numbers.
func (r Range) IsWhole() bool { return r == WholeFromZero || r == WholeFromOne || r == AnyWhole }

func (r Range) whole() Range {
	switch r {
	case FromZero:
		return WholeFromZero
	case AboveZero:
		return WholeFromOne
	case Any:
		return AnyWhole
	default:
		return r
	}
}

// Check says what is wrong with a value, or returns nil.
func (r Range) Check(v float64) error {
	least, fits := "of 0 or more", v >= 0
	if r == AboveZero || r == WholeFromOne {
		least, fits = "above 0", v > 0
	}
	switch {
	case r == AnyWhole && v != math.Trunc(v):
		return fmt.Errorf("must be a whole number, not %v", v)
	case r == Any && !(math.Abs(v) <= maxNumber):
		return fmt.Errorf("must be a number from %v to %v, not %v", -maxNumber, maxNumber, v)
	case r == Any || r == AnyWhole:
	case r.IsWhole() && (!fits || v != math.Trunc(v)):
		return fmt.Errorf("must be a whole number %s, not %v", least, v)
	case !fits:
		return fmt.Errorf("must be a number %s, not %v", least, v)
	case r.IsWhole() && v > MaxCount:
		return fmt.Errorf("must be at most %d, not %v", MaxCount, v)
	case v > maxNumber:
		return fmt.Errorf("must be at most %v, not %v", maxNumber, v)
	}
	return nil
}
