package fields

import (
	"reflect"
	"slices"
)

// What types have announced, as the program started.
var (
	keywords = map[reflect.Type][]Choice{}
	unions   = map[reflect.Type]func(record reflect.Value, field string) bool{}
	unitless = map[reflect.Type]func(record reflect.Value, field string) bool{}
)

// Choice is one value of a keyword.
type Choice struct{ Value, Label, Help string }

// Keyword announces that a type has these values, the default first.
func Keyword[K ~string](choices []Choice) { keywords[reflect.TypeFor[K]()] = choices }

// ChoicesOf lists the values of a keyword. It is nil for any other type.
func ChoicesOf(t reflect.Type) []Choice { return keywords[t] }

// Choices lists the keywords that the field may have. It is nil if it is no keyword.
func (f *Field) Choices() []Choice {
	if f.only == nil {
		return keywords[f.Type]
	}
	return slices.DeleteFunc(slices.Clone(keywords[f.Type]), func(c Choice) bool { return !slices.Contains(f.only, c.Value) })
}

// Union announces that a struct uses only some of its fields at a time. A walk
// passes over the others.
func Union[T any](uses func(record *T, field string) bool) {
	unions[reflect.TypeFor[T]()] = onValues(uses)
}

// Unitless announces that some of a struct's fields have their declared unit only at times.
func Unitless[T any](lacksUnit func(record *T, field string) bool) {
	unitless[reflect.TypeFor[T]()] = onValues(lacksUnit)
}

func onValues[T any](test func(record *T, field string) bool) func(reflect.Value, string) bool {
	return func(v reflect.Value, field string) bool {
		record, _ := reflect.TypeAssert[*T](v.Addr())
		return test(record, field)
	}
}
