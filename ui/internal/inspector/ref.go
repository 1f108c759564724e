package inspector

import (
	"cmp"
	"reflect"
	"slices"

	"sluice/engine/model"
	"sluice/internal/fields"
)

// A ref stands for one value in each of the selected things. It finds them by
// identity, so an edit that comes late still reaches what it was meant for.
type ref[T any] struct {
	page     *page         // not embedded: the compiler would copy its methods for every T, which takes minutes
	key      string        // names the value's controls
	path     string        // for [model.Model.Set]; empty if no scenario can change the value
	name     string        // in words
	short    string        // where its section says the rest of its name; empty if that is all of it
	declared *fields.Field // nil unless it is a field of the model's
	values   []T           // read-only
	source   *source[T]    // nil unless the values may be formulas

	// visit calls a function on each value in a model, which it may change.
	visit func(*model.Model, func(*T))
}

// edit changes every value, as one undo step.
func (r ref[T]) edit(change func(*T)) {
	r.page.doc.Edit(r.stepName(), func(m *model.Model) { r.visit(m, change) })
}

func (r ref[T]) set(value T) { r.edit(func(v *T) { *v = value }) }

func (r ref[T]) put(m *model.Model, value T) { r.visit(m, func(v *T) { *v = value }) }

func (r ref[T]) stepName() string { return "Change " + midSentence(r.name) }

func (r ref[T]) first() T { return r.values[0] }

func (r ref[T]) single() bool { return len(r.values) == 1 }

func (r ref[T]) some(test func(T) bool) bool { return slices.ContainsFunc(r.values, test) }

func (r ref[T]) all(test func(T) bool) bool { return !r.some(func(v T) bool { return !test(v) }) }

func (r ref[T]) named(name string) ref[T] {
	r.name, r.short = name, ""
	return r
}

// partOf names a value after the one that it is part of: "Service time: most likely".
func (r ref[T]) partOf(whole, short string) ref[T] {
	r.name, r.short = whole+": "+midSentence(short), short
	return r
}

func (r ref[T]) caption() string { return cmp.Or(r.short, r.name) }

func (r ref[T]) help() string { return r.declared.Help }

// fixed keeps the value out of scenarios.
func (r ref[T]) fixed() ref[T] {
	r.path = ""
	return r
}

// common is what all the values have in common, and whether they do.
func common[T any, U comparable](r ref[T], of func(T) U) (value U, same bool) {
	if len(r.values) == 0 {
		return value, false
	}
	first := of(r.first())
	if slices.ContainsFunc(r.values[1:], func(v T) bool { return of(v) != first }) {
		return value, false
	}
	return first, true
}

// as is the same value seen another way, such as with its default filled in.
func as[T, U any](r ref[T], get func(T) U, set func(*T, U)) ref[U] {
	seen := ref[U]{page: r.page, key: r.key, path: r.path, name: r.name, short: r.short, declared: r.declared, values: make([]U, len(r.values))}
	for i, v := range r.values {
		seen.values[i] = get(v)
	}
	seen.visit = func(m *model.Model, change func(*U)) {
		r.visit(m, func(whole *T) {
			v := get(*whole)
			change(&v)
			set(whole, v)
		})
	}
	return seen
}

// part is a part of the value, with its name in the model's JSON. If that is a
// field, the part takes its label.
func part[T, U any](r ref[T], jsonName string, get func(T) U, set func(*T, U)) ref[U] {
	p := as(r, get, set)
	if whole := reflect.TypeFor[T](); whole.Kind() == reflect.Struct {
		if p.declared = fields.Named(fields.OfType(whole), jsonName); p.declared != nil {
			p = p.named(p.declared.Label)
			p.source = fieldSource(r, p.declared, get, set)
		}
	}
	p.key += "." + jsonName
	if p.path != "" {
		p.path += "." + jsonName
	}
	return p
}

// field is a part that can be pointed at.
func field[T, U any](r ref[T], jsonName string, at func(*T) *U) ref[U] {
	return part(r, jsonName, func(v T) U { return *at(&v) }, func(v *T, u U) { *at(v) = u })
}

// where keeps the values that pass a test.
func where[T any](r ref[T], test func(T) bool) ref[T] {
	visit := r.visit
	r.source = nil
	r.values = slices.DeleteFunc(slices.Clone(r.values), func(v T) bool { return !test(v) })
	r.visit = func(m *model.Model, change func(*T)) {
		visit(m, func(v *T) {
			if test(*v) {
				change(v)
			}
		})
	}
	return r
}

// given is the optional values that are there.
func given[T any](r ref[*T]) ref[T] {
	return as(where(r, isSet), func(p *T) T { return *p }, func(p **T, v T) { *p = &v })
}

func isSet[T any](p *T) bool { return p != nil }

func itself[T any](v T) T { return v }

func orZero[T any](p *T) (v T) {
	if p != nil {
		v = *p
	}
	return v
}
