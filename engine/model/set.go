package model

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"reflect"
	"strings"

	"sluice/engine/internal/jsontree"
	"sluice/internal/fields"
)

// Get gives, as JSON, the value at a path such as "tellers.time.max"; see
// [Model.Set]. A field that is not set is null, but a capacity is its default.
func (m *Model) Get(path string) (json.RawMessage, error) {
	t, err := m.resolve(path)
	var v *jsontree.Value
	if err == nil {
		v, err = t.read()
	}
	if err == nil {
		v, err = v.Reach(t.inside)
	}
	if err != nil {
		return nil, pathProblem(path, err)
	}
	return v.Compact(), nil
}

// Set changes one value. The path begins with the id of a node, resource, type,
// value or measure, or with "run", and goes on through fields and list positions:
//
//	tellers.capacity
//	desk.capacity.steps.2.value
//	triage.to.xray.weight
//	distances.0.length
//	run.length
//	demand
//
// A value's id alone is short for ID.value, and the formulas that read a parameter follow it.
// The value is JSON, a bare word or a formula; null removes a field. "+=1", "-=1" and "*=0.9"
// change a number, a time, a capacity or each step of a schedule that is not 0. Set checks the form,
// as [Decode] does. If it fails, the error is [Problems] and nothing has changed.
func (m *Model) Set(path, value string) error { return m.Apply(Change{path, value}) }

// Change is a new value for a path, as in [Model.Set].
type Change struct{ Path, Value string }

// Changes lists the scenario's changes in the order of their paths.
func (s Scenario) Changes() []Change {
	var changes []Change
	for _, path := range sortedKeys(s.Set) {
		changes = append(changes, Change{path, string(s.Set[path])})
	}
	return changes
}

// Apply makes changes in order, leaving out those that fail. Neighbours that
// reach into one field succeed or fail together, so a distribution can be named
// first and given its parameters after. The error is [Problems].
func (m *Model) Apply(changes ...Change) error { return m.apply(changes).Err() }

// With returns a copy of the model with a scenario's changes, and no scenarios.
// The error is [Problems].
func (m *Model) With(s Scenario) (*Model, error) {
	changed := *m
	changed.Scenarios = nil
	own := changed.Clone()
	if err := own.Apply(s.Changes()...); err != nil {
		return nil, err
	}
	return own, nil
}

func (m *Model) apply(changes []Change) (problems Problems) {
	for group := range m.byField(changes) {
		problems = append(problems, m.set(group)...)
	}
	return problems
}

// followParameters recalculates the model in its own lists. Like a change, it
// replaces whole fields, and writes to nothing that they point to.
func (m *Model) followParameters() {
	fresh := m.Recalculated()
	m.Run = fresh.Run
	for _, f := range fields.Of[Model]() {
		if fresh != m && f.Type.Kind() == reflect.Slice && !f.Looks {
			reflect.Copy(f.In(fields.Root(m)), f.In(fields.Root(fresh)))
		}
	}
}

// byField splits changes into runs that reach into the same field.
func (m *Model) byField(changes []Change) iter.Seq[[]Change] {
	together := func(a, b Change) bool {
		first, errA := m.resolve(a.Path)
		second, errB := m.resolve(b.Path)
		if errA != nil || errB != nil {
			return false
		}
		_, relativeA := first.relativeAt(a.Value)
		_, relativeB := second.relativeAt(b.Value)
		return !relativeA && !relativeB && len(first.inside) > 0 && len(second.inside) > 0 &&
			first.value.Addr().Equal(second.value.Addr())
	}
	return func(yield func([]Change) bool) {
		for from, to := 0, 1; to <= len(changes); to++ {
			if to == len(changes) || !together(changes[to-1], changes[to]) {
				if !yield(changes[from:to]) {
					return
				}
				from = to
			}
		}
	}
}

func pathProblem(path string, err error) Problems {
	if problems, ok := errors.AsType[Problems](err); ok {
		return problems
	}
	return Problems{{Place: fmt.Sprintf("%.200s", path), Message: err.Error()}}
}

// set makes changes that all lead to one field.
func (m *Model) set(changes []Change) Problems {
	t, err := m.resolve(changes[0].Path)
	if err != nil {
		return pathProblem(changes[0].Path, err)
	}
	if t.Owner == reflect.TypeFor[Parameter]() {
		defer m.followParameters()
	}
	var whole *jsontree.Value
	switch by, isRelative := t.relativeAt(changes[0].Value); {
	case t.Name == "id":
		err = errors.New("an id cannot be changed")
	case isRelative:
		if err = m.adjust(t, by); err == nil {
			return nil
		}
	case len(t.inside) > 0:
		whole, err = t.read()
	default: // The old value, which may be long, is not needed.
		whole = &jsontree.Value{Name: t.Name}
	}
	if err != nil {
		return pathProblem(changes[0].Path, err)
	}
	var last *jsontree.Value
	for _, c := range changes {
		own, _ := m.resolve(c.Path)
		if last, err = whole.Change(own.inside, strings.TrimSpace(c.Value)); err != nil {
			return pathProblem(c.Path, err)
		}
		dropOldParameters(last)
	}
	if whole.Data != nil {
		return m.store(t, whole, last)
	}
	if err := t.remove(); err != nil {
		return pathProblem(changes[0].Path, err)
	}
	return nil
}

// dropOldParameters does nothing unless a value names a distribution.
func dropOldParameters(changed *jsontree.Value) {
	if name, _ := changed.Data.(string); changed.Name == "dist" && changed.Parent != nil {
		changed.Parent.Remove(func(f *jsontree.Value) bool { return f != changed && !Dist(strings.ToLower(name)).has(f.Name) })
	}
}
