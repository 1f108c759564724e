package story

import (
	"cmp"
	"iter"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
)

// A keyword is a field, such as "Node.patience", or one value of a field that
// has a choice of them, such as "Node.discipline=lifo". The fields of Time,
// Capacity, Level, Quantity and Weight stand for the ways of writing those.

// mixAsID is the one way of writing that has no field of its own.
const mixAsID = "Mix.id"

var choices = map[reflect.Type][]string{
	reflect.TypeFor[model.Kind]():       valuesOf(model.Kinds),
	reflect.TypeFor[model.Routing]():    valuesOf(model.Routings),
	reflect.TypeFor[model.Pull]():       valuesOf(model.Pulls),
	reflect.TypeFor[model.Discipline](): valuesOf(model.Disciplines),
	reflect.TypeFor[model.Role]():       valuesOf(model.Roles),
	reflect.TypeFor[model.Rule]():       valuesOf(model.Rules),
	reflect.TypeFor[model.Ending]():     valuesOf(model.Endings),
	reflect.TypeFor[model.Clock]():      valuesOf(model.Clocks),
	reflect.TypeFor[model.TimeUnit]():   valuesOf(model.TimeUnits),
	reflect.TypeFor[model.Dist]():       dists(),
}

func valuesOf[K ~string](list model.Choices[K]) (values []string) {
	for _, choice := range list {
		values = append(values, string(choice.Value))
	}
	return values
}

func dists() (values []string) {
	for _, family := range model.Families {
		values = append(values, string(family.Dist))
	}
	return values
}

func withValue(field, value string) string { return field + "=" + cmp.Or(value, "none") }

// fieldsOf yields the fields of a struct that the model file has, by keyword.
func fieldsOf(owner reflect.Type) iter.Seq2[string, reflect.StructField] {
	return func(yield func(string, reflect.StructField) bool) {
		for field := range owner.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if field.IsExported() && name != "-" && !yield(owner.Name()+"."+cmp.Or(name, field.Name), field) {
				return
			}
		}
	}
}

func allKeywords(t *testing.T) map[string]bool {
	keywords, seen := map[string]bool{mixAsID: true}, map[reflect.Type]bool{}
	var visit func(reflect.Type)
	visit = func(owner reflect.Type) {
		if seen[owner] {
			return
		}
		seen[owner] = true
		switch owner.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Map:
			visit(owner.Elem())
		case reflect.String:
			if owner.PkgPath() != "" && owner != reflect.TypeFor[model.Formula]() {
				t.Errorf("%v is a new sort of keyword: add its values to choices", owner)
			}
		case reflect.Struct:
			for name, field := range fieldsOf(owner) {
				if choices[field.Type] == nil {
					keywords[name] = true
					visit(field.Type)
				}
				for _, value := range choices[field.Type] {
					keywords[withValue(name, value)] = true
				}
			}
		}
	}
	visit(reflect.TypeFor[model.Model]())
	return keywords
}

// uses finds the fields within a value that use a keyword.
func uses(v reflect.Value, keyword string) (found []reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		return uses(v.Elem(), keyword)
	case reflect.Slice:
		for _, item := range v.Seq2() {
			found = append(found, uses(item, keyword)...)
		}
	case reflect.Struct:
		for name, field := range fieldsOf(v.Type()) {
			value := v.FieldByIndex(field.Index)
			if isUse(name, value, keyword) {
				found = append(found, value)
			}
			found = append(found, uses(value, keyword)...)
		}
	}
	return found
}

func isUse(field string, value reflect.Value, keyword string) bool {
	if mix, isMix := value.Interface().(model.Mix); isMix && keyword == mixAsID {
		return strings.HasPrefix(string(must(mix.MarshalJSON())), `"`)
	}
	if choices[value.Type()] != nil {
		return withValue(field, value.String()) == keyword
	}
	return field == keyword && !value.IsZero()
}

func TestEveryKeywordHasAStory(t *testing.T) {
	keywords := allKeywords(t)
	untold := maps.Clone(keywords)
	for _, s := range Read(t, "testdata") {
		for _, keyword := range slices.Concat(s.Keywords, s.Looks, s.Marks) {
			if !keywords[keyword] {
				t.Errorf("%s: there is no keyword %s", s.Name, keyword)
			}
			delete(untold, keyword)
		}
	}
	for _, keyword := range slices.Sorted(maps.Keys(untold)) {
		t.Errorf("%s has no story: the README says how to add one", keyword)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
