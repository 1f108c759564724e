package model

import (
	"fmt"
	"math"
)

// The limits of a model. Anything past one is refused.
const (
	MaxFileSize     = 64 << 20 // bytes of JSON
	MaxNesting      = 32       // levels of JSON objects and lists
	MaxNodes        = 20_000
	MaxLinks        = 100_000
	MaxResources    = 2_000
	MaxScenarios    = 1_000
	MaxTypes        = 200
	MaxReplications = 1_000_000
	MaxRunTime      = 1e9 // time units, warm-up included
	MaxCount        = 1_000_000_000
	maxNumber       = 1e100
	maxValues       = 2_000_000 // in a file, not counting those in lists of numbers
	maxPosition     = 1e9
	resolution      = 1e-9 // of the clock, in time units
)

// Range is the set of values that a number may take.
type Range uint8

// The ranges of a model's numbers. None has infinities or NaN.
const (
	FromZero Range = iota
	AboveZero
	WholeFromZero
	WholeFromOne
)

// Check says what is wrong with a value, or returns nil.
func (r Range) Check(v float64) error {
	whole := r == WholeFromZero || r == WholeFromOne
	least := "of 0 or more"
	fits := v >= 0
	if r == AboveZero || r == WholeFromOne {
		least, fits = "above 0", v > 0
	}
	switch {
	case whole && (!fits || v != math.Trunc(v)):
		return fmt.Errorf("must be a whole number %s, not %v", least, v)
	case !fits:
		return fmt.Errorf("must be a number %s, not %v", least, v)
	case whole && v > MaxCount:
		return fmt.Errorf("must be at most %d, not %v", MaxCount, v)
	case v > maxNumber:
		return fmt.Errorf("must be at most %v, not %v", maxNumber, v)
	}
	return nil
}

// checkSize refuses a model with too many parts.
func (m *Model) checkSize() Problems {
	var problems Problems
	for _, list := range []struct {
		name        string
		count, most int
	}{
		{"nodes", len(m.Nodes), MaxNodes},
		{"links", len(m.Links), MaxLinks},
		{"types", len(m.Types), MaxTypes},
		{"resources", len(m.Resources), MaxResources},
		{"scenarios", len(m.Scenarios), MaxScenarios},
	} {
		if list.count > list.most {
			problems = append(problems, Problem{Message: list.name + " " + tooMany(list.count, list.most)})
		}
	}
	return problems
}

func tooMany(count, most int) string {
	return fmt.Sprintf("has %d items, which is more than the limit of %d", count, most)
}
