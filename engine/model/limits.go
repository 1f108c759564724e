package model

import (
	"fmt"
	"reflect"

	"sluice/engine/internal/jsontree"
	"sluice/internal/fields"
	"sluice/internal/limit"
)

// The limits of a model. Anything past one is refused.
const (
	MaxFileSize     = 64 << 20            // bytes of JSON
	MaxNesting      = jsontree.MaxNesting // levels of JSON objects and lists
	MaxNodes        = 20_000
	MaxLinks        = 100_000
	MaxResources    = 2_000
	MaxScenarios    = 1_000
	MaxTypes        = 200
	MaxReplications = 1_000_000
	MaxRunTime      = 1e9 // time units, warm-up included
	MaxCount        = fields.MaxCount
	maxAllNumbered  = 10 * limit.Numbered
	maxPosition     = 1e9
	resolution      = 1e-9 // of the clock, in time units
)

// Range is the set of values that a number may take.
type Range uint8

// The ranges of a model's numbers. None has infinities or NaN.
const (
	FromZero      = Range(fields.FromZero)
	AboveZero     = Range(fields.AboveZero)
	WholeFromZero = Range(fields.WholeFromZero)
	WholeFromOne  = Range(fields.WholeFromOne)
)

// Check says what is wrong with a value, or returns nil.
func (r Range) Check(v float64) error { return fields.Range(r).Check(v) }

// mostOf limits the lists of a model, by the type of their items.
var mostOf = map[reflect.Type]int{
	reflect.TypeFor[Node]():     MaxNodes,
	reflect.TypeFor[Link]():     MaxLinks,
	reflect.TypeFor[Type]():     MaxTypes,
	reflect.TypeFor[Resource](): MaxResources,
	reflect.TypeFor[Scenario](): MaxScenarios,

	reflect.TypeFor[Parameter](): limit.Values,
	reflect.TypeFor[Variable]():  limit.Values,
	reflect.TypeFor[Attribute](): limit.Attributes,
	reflect.TypeFor[Measure]():   limit.Measures,
	reflect.TypeFor[Score]():     limit.Measures,
	reflect.TypeFor[Group]():     limit.Groups,
	reflect.TypeFor[RouteStep](): limit.RouteSteps,
	reflect.TypeFor[Distance]():  limit.Distances,
}

// checkSize refuses a model with too many parts.
func (m *Model) checkSize() (problems Problems) {
	fields.Walk(m, func(s *fields.Spot) bool {
		if s.Type.Kind() != reflect.Slice {
			return false
		}
		if most, limited := mostOf[s.Type.Elem()]; limited && s.Value.Len() > most {
			problems = append(problems, Problem{Message: s.Name + " " + tooMany(s.Value.Len(), most)})
		}
		return false
	})
	return problems
}

func tooMany(count, most int) string {
	return fmt.Sprintf("has %d items, which is more than the limit of %d", count, most)
}
