package fields

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	"sluice/internal/formula"
	"sluice/internal/words"
)

// Field is the declaration of one field of a struct. It is read-only.
type Field struct {
	Name               string // as in JSON
	Label, Short, Help string
	On                 []string // the kinds of node that have it; nil outside a node's behaviour
	Refers             Referent
	Default            string
	Vary               string
	Unless             string // the field that can stand in for a required one
	Implies            string // the one id that an empty list defines

	Required, Looks, Inline, Untyped, Partial, Assigns, Column bool

	Owner reflect.Type // the struct that has it
	Type  reflect.Type // with any pointer followed

	index     int
	unit      Unit
	within    Range
	only      []string
	omitEmpty bool
	since     []novelty
	reads     string
	defines   formula.Sort
}

// Unit says how a number changes with the model's time unit.
type Unit string

// The units.
const (
	Number Unit = "number" // it does not change
	Time   Unit = "time"
	Rate   Unit = "rate"  // per time unit, but known to people by the hour
	Speed  Unit = "speed" // per time unit
	outer  Unit = "outer"
)

// Referent is what an id names.
type Referent string

// The referents.
const (
	Node     Referent = "node"
	Resource Referent = "resource"
	Type     Referent = "type"
	Value    Referent = "value" // a parameter, variable or attribute

	// Only a score's figures name these, and a group another group.
	Group   Referent = "group"
	Measure Referent = "measure"
	Score   Referent = "score"
)

// Of lists the declarations of a struct's fields, in order.
func Of[T any]() []*Field { return OfType(reflect.TypeFor[T]()) }

var declarations sync.Map // from reflect.Type to []*Field

// OfType is [Of] for a type that is known only at run time.
func OfType(t reflect.Type) []*Field {
	cached, _ := declarations.Load(t)
	all, ok := cached.([]*Field)
	if !ok {
		for f := range t.Fields() {
			if f.Type != reflect.TypeFor[Formulas]() {
				all = append(all, declare(t, f))
			} else {
				demand(f.Index[0] == t.NumField()-1 && f.Tag.Get("json") == "-", t, f, `it comes last, with json:"-"`)
			}
		}
		declarations.Store(t, all)
	}
	return all
}

// Named finds a declaration by its name in JSON. It is nil if there is none.
func Named(all []*Field, name string) *Field {
	if i := slices.IndexFunc(all, func(f *Field) bool { return f.Name == name }); i >= 0 {
		return all[i]
	}
	return nil
}

// Names lists the names of some fields.
func Names(all []*Field) []string {
	names := make([]string, len(all))
	for i, f := range all {
		names[i] = f.Name
	}
	return names
}

func declare(owner reflect.Type, s reflect.StructField) *Field {
	tag := s.Tag.Get
	name, omit, _ := strings.Cut(tag("json"), ",")
	plain := strings.ReplaceAll(name, "_", " ")
	f := &Field{
		Name: name, Label: cmp.Or(tag("label"), words.Capitalised(plain)), Short: cmp.Or(tag("short"), plain), Help: tag("help"),
		On: listIn(tag("on")), Refers: Referent(tag("refers")), Default: tag("default"), Vary: tag("vary"), Unless: tag("unless"),
		Owner: owner, Type: pointee(s.Type), index: s.Index[0], unit: Unit(tag("unit")), only: listIn(tag("only")), omitEmpty: omit == "omitempty",
	}
	sort, implied, _ := strings.Cut(tag("defines"), " or ")
	f.reads, f.defines, f.Implies = tag("reads"), formula.SortCalled(sort), implied
	flags := map[string]*bool{
		"required": &f.Required, "looks": &f.Looks, "inline": &f.Inline, "untyped": &f.Untyped, "partial": &f.Partial,
		"assignment": &f.Assigns, "column": &f.Column,
	}
	for _, word := range listIn(tag("is")) {
		demand(flags[word] != nil, owner, s, "is: "+word)
		*flags[word] = true
	}
	var known bool
	f.within, known = ranges[tag("range")]
	demand(known, owner, s, "range")
	f.since, known = noveltiesIn(tag("since"))
	demand(known, owner, s, "since")
	_, known = places[f.reads]
	demand(known || f.reads == "outer", owner, s, "reads")
	demand(sort == "" || f.defines != 0, owner, s, "defines")
	demand(name != "", owner, s, "json")
	demand(slices.Contains([]Referent{"", Node, Resource, Type, Value}, f.Refers), owner, s, "refers")
	demand(slices.Contains([]Unit{Number, Time, Rate, Speed, outer}, f.unit) || f.unit == "" && (f.Looks || !needsUnit(f.Type)), owner, s, "unit")
	return f
}

func demand(sound bool, owner reflect.Type, s reflect.StructField, tag string) {
	if !sound {
		panic(fmt.Sprintf("fields: %v.%s has a wrong or missing tag (%s)", owner, s.Name, tag))
	}
}

// needsUnit reports whether a type is, or holds, a fraction with no unit of its own.
func needsUnit(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Float64:
		return true
	case reflect.Pointer, reflect.Slice, reflect.Map:
		return needsUnit(t.Elem())
	case reflect.Struct:
		for f := range t.Fields() {
			if Unit(f.Tag.Get("unit")) == outer {
				return true
			}
		}
	default:
	}
	return false
}

// Unit is the declared unit. For a field that takes it from the field around
// it, ask the [Spot].
func (f *Field) Unit() Unit { return cmp.Or(f.unit, Number) }

// isRequiredIn reports whether a struct cannot do without the field.
func (f *Field) isRequiredIn(record reflect.Value) bool {
	if f.Unless == "" {
		return f.Required
	}
	other := reflect.Indirect(Named(OfType(f.Owner), f.Unless).In(record))
	return !other.IsValid() || other.Len() == 0
}

// IsOuter reports whether the field takes its unit and range from the one around it.
func (f *Field) IsOuter() bool { return f.unit == outer }

// Range is the declared range, narrowed to whole numbers if the type is an integer.
func (f *Field) Range() Range {
	if zero := reflect.Zero(f.Type); zero.CanInt() || zero.CanUint() {
		return f.within.whole()
	}
	return f.within
}

// IsFormula reports whether the field's text is a formula, or its list or map holds such texts.
func (f *Field) IsFormula() bool {
	t := f.Type
	if t.Kind() == reflect.Slice || t.Kind() == reflect.Map {
		t = t.Elem()
	}
	return f.reads != "" && t.Kind() == reflect.String
}

// MayBeLive reports whether a formula for the field's number may read more than parameters.
func (f *Field) MayBeLive() bool { return f.reads != "" }

// IsOn reports whether a kind of node has the field.
func (f *Field) IsOn(kind string) bool {
	return f.On == nil || f.On[0] == "any" || slices.Contains(f.On, kind)
}

func pointee(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}

func listIn(tag string) []string {
	if tag == "" {
		return nil
	}
	return strings.Fields(tag)
}
