package fields

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Formulas holds the formulas that stand for a struct's numbers. The struct has
// it as a field with the tag `json:"-"`. It is immutable, and comparable.
//
// Each number holds what its formula last gave, so code that knows no formulas
// reads a true value. If such code writes another number, the formula is gone.
type Formulas struct{ list *[]Formula }

// Formula is one of a struct's [Formulas].
type Formula struct {
	Key   string // the field's name, then any position or key: "mean", "values.2"
	Text  string
	Value float64 // the number that is there while the formula stands
	Live  bool    // only a run can work it out, and Value means nothing
}

// NewFormulas makes a table.
func NewFormulas(list []Formula) Formulas {
	if len(list) == 0 {
		return Formulas{}
	}
	slices.SortStableFunc(list, func(a, b Formula) int { return strings.Compare(a.Key, b.Key) })
	return Formulas{&list}
}

func (f Formula) field() string {
	name, _, _ := strings.Cut(f.Key, ".")
	return name
}

// Inside is the steps from the formula's field to its number.
func (f Formula) Inside() []string { return strings.Split(f.Key, ".")[1:] }

// TakesFormulas reports whether a struct's numbers can be formulas.
func TakesFormulas(t reflect.Type) bool {
	return t.Field(t.NumField()-1).Type == reflect.TypeFor[Formulas]()
}

// tableOf points to the table of an addressable struct, and is nil if it has none.
func tableOf(record reflect.Value) *Formulas {
	table, _ := reflect.TypeAssert[*Formulas](record.Field(record.NumField() - 1).Addr())
	return table
}

// FormulasIn lists the formulas that stand for the numbers of one field of an addressable struct.
func (f *Field) FormulasIn(record reflect.Value) (standing []Formula) {
	table := tableOf(record)
	if table == nil || table.list == nil {
		return nil
	}
	if uses := unions[record.Type()]; uses != nil && !uses(record, f.Name) {
		return nil
	}
	for _, one := range *table.list {
		if one.field() != f.Name {
			continue
		}
		if value, found := numberAt(f.In(record), one.Inside()); found && value == one.Value {
			standing = append(standing, one)
		}
	}
	return standing
}

// SetFormulasIn replaces the formulas of one field, and writes their values to its numbers.
func (f *Field) SetFormulasIn(record reflect.Value, list []Formula) {
	table := tableOf(record)
	if table == nil {
		return
	}
	var all []Formula
	if table.list != nil {
		all = slices.DeleteFunc(slices.Clone(*table.list), func(old Formula) bool { return old.field() == f.Name })
	}
	for _, one := range list {
		if putNumber(f.In(record), one.Inside(), one.Value) {
			all = append(all, one)
		}
	}
	*table = NewFormulas(all)
}

// FormulaAt gives the formula that stands for one of a struct's numbers, if any does.
func FormulaAt[T any](record *T, key string) (Formula, bool) {
	for _, one := range Named(Of[T](), Formula{Key: key}.field()).FormulasIn(reflect.ValueOf(record).Elem()) {
		if one.Key == key {
			return one, true
		}
	}
	return Formula{}, false
}

// PutFormula has a formula stand for a number that a struct has already, or with
// no text leaves the number by itself. The number follows once the model is recalculated.
func PutFormula[T any](record *T, key, text string) {
	v, f := reflect.ValueOf(record).Elem(), Named(Of[T](), Formula{Key: key}.field())
	list := slices.DeleteFunc(f.FormulasIn(v), func(old Formula) bool { return old.Key == key })
	fresh := Formula{Key: key, Text: text}
	if value, found := numberAt(f.In(v), fresh.Inside()); found && text != "" {
		fresh.Value = value
		list = append(list, fresh)
	}
	f.SetFormulasIn(v, list)
}

// Formulas lists those that stand for the spot's own numbers: itself, or the items of its list.
func (s *Spot) Formulas() []Formula {
	field := s
	for field.IsItem {
		field = field.Outer
	}
	if !field.record.IsValid() || field == s {
		return s.ownFormulas()
	}
	return slices.DeleteFunc(field.ownFormulas(), func(f Formula) bool { return f.Inside()[0] != s.Step })
}

func (s *Spot) ownFormulas() []Formula {
	if !s.record.IsValid() {
		return nil
	}
	return s.FormulasIn(s.record)
}

// KeepingFormulas changes the numbers of a field, and leaves its formulas standing.
func (s *Spot) KeepingFormulas(change func()) {
	standing := s.ownFormulas()
	if change(); standing == nil {
		return
	}
	for i, one := range standing {
		standing[i].Value, _ = numberAt(s.slot, one.Inside())
	}
	s.SetFormulasIn(s.record, standing)
}

// inside gives the item of a list or map. It is invalid if there is none.
func inside(v reflect.Value, step string) reflect.Value {
	switch v.Kind() {
	case reflect.Map:
		return v.MapIndex(reflect.ValueOf(step))
	case reflect.Slice:
		if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < v.Len() {
			return v.Index(i)
		}
	default:
	}
	return reflect.Value{}
}

func numberAt(slot reflect.Value, steps []string) (float64, bool) {
	v := reflect.Indirect(slot)
	for _, step := range steps {
		v = inside(v, step)
	}
	return (&Spot{Value: v}).Number()
}

func putNumber(slot reflect.Value, steps []string, value float64) bool {
	if old, found := numberAt(slot, steps); !found || old == value {
		return found
	}
	v := reflect.Indirect(slot)
	for i, step := range steps {
		if v.Kind() == reflect.Map && i == len(steps)-1 {
			v.SetMapIndex(reflect.ValueOf(step), reflect.ValueOf(value))
			return true
		}
		v = inside(v, step)
	}
	v.Set(reflect.ValueOf(value).Convert(v.Type()))
	return true
}

// LiveAt is the formula that a run works out for one of a struct's numbers, if there is one.
func LiveAt[T any](record *T, key string) string {
	if f, has := FormulaAt(record, key); has && f.Live {
		return f.Text
	}
	return ""
}
