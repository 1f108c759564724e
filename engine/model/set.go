package model

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Get gives, as JSON, the value at a path such as "tellers.time.max"; see
// [Model.Set]. A field that is not set is null, but a capacity is its default.
func (m *Model) Get(path string) (json.RawMessage, error) {
	_, _, v, err := m.find(path, false)
	if err != nil {
		return nil, pathProblem(path, err)
	}
	return v.compact(), nil
}

// Set changes one value. The path begins with the id of a node, resource or
// type, or with "run", and goes on through fields and list positions:
//
//	tellers.capacity
//	desk.capacity.steps.2.value
//	triage.to.xray.weight
//	run.length
//
// The value is JSON or a bare word; null removes a field. Set checks the form,
// as [Decode] does. If it fails, the error is [Problems] and nothing has changed.
func (m *Model) Set(path, value string) error {
	if err := m.set(path, strings.TrimSpace(value)); err != nil {
		return pathProblem(path, err)
	}
	return nil
}

// With returns a copy of the model with a scenario's changes, and no scenarios.
// The changes are made in the order of their paths. The error is [Problems].
func (m *Model) With(s Scenario) (*Model, error) {
	changed := *m
	changed.Scenarios = nil
	own := changed.Clone()
	if problems := own.apply(s); problems != nil {
		return nil, problems
	}
	return own, nil
}

func (m *Model) apply(s Scenario) Problems {
	var problems Problems
	for _, path := range sortedKeys(s.Set) {
		if err := m.set(path, string(s.Set[path])); err != nil {
			problems = append(problems, pathProblem(path, err)...)
		}
	}
	return problems
}

func pathProblem(path string, err error) Problems {
	if problems, ok := errors.AsType[Problems](err); ok {
		return problems
	}
	return Problems{{Place: fmt.Sprintf("%.200s", path), Message: err.Error()}}
}

// find gives the value at a path, and the whole value of the field that holds it.
func (m *Model) find(path string, add bool) (t target, whole, v *value, err error) {
	if t, err = m.resolve(path); err != nil {
		return t, nil, nil, err
	}
	if add && len(t.inside) == 0 { // The old value, which may be long, is not needed.
		whole = t.rooted(&value{})
		return t, whole, whole, nil
	}
	whole, err = t.read()
	v = whole
	for i := 0; i < len(t.inside) && err == nil; i++ {
		v, err = v.child(t.inside[i], add)
	}
	return t, whole, v, err
}

func (m *Model) set(path, text string) error {
	t, whole, v, err := m.find(path, true)
	if err != nil {
		return err
	}
	if t.name == "id" {
		return errors.New("an id cannot be changed")
	}
	if err := v.assign(text); err != nil {
		return err
	}
	if fields, inObject := v.parent.data.(object); inObject && v.data == nil {
		v.parent.data = slices.DeleteFunc(fields, func(f *value) bool { return f == v })
	}
	if whole.data == nil {
		return t.remove()
	}
	fresh := reflect.New(t.field.Type())
	problems := decode(whole, fresh.Interface())
	if _, isNumber := v.data.(json.Number); problems != nil && isNumber {
		if v.data = text; decode(whole, fresh.Interface()) == nil { // A label or an id may be all digits.
			problems = nil
		}
	}
	if problems != nil {
		return problems
	}
	t.field.Set(fresh.Elem())
	return nil
}

func (t target) remove() error {
	if slices.Contains([]string{"kind", "from", "to", "units", "replications", "seed"}, t.name) {
		return fmt.Errorf("%s cannot be removed; give it a value", t.name)
	}
	t.field.SetZero()
	return nil
}

// assign replaces the value with JSON or a bare word.
func (v *value) assign(text string) error {
	if text == "" || !strings.ContainsAny(text[:1], `{["`) {
		v.data = scalarOf(text)
		return nil
	}
	parsed, err := parse([]byte(text))
	if err == nil {
		// Its children still point to parsed, which must stand in the same place.
		v.data, parsed.parent, parsed.name = parsed.data, v.parent, v.name
	}
	return err
}

func scalarOf(word string) any {
	switch lower := strings.ToLower(word); lower {
	case "null":
		return nil
	case "true", "false":
		return lower == "true"
	}
	number, err := strconv.ParseFloat(word, 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return word
	}
	return json.Number(word)
}
