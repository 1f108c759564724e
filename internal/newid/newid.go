// Package newid carries a change of id through all that mentions it: a model,
// the paths of its settings and figures, its results and its studies.
//
// A [Change] exchanges its two ids, so it is its own inverse, and it never merges
// two things in an old result that has both.
package newid

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/lists"
)

// Scenario is the sort of a scenario's id, which no field refers to.
const Scenario fields.Referent = "scenario"

// Change gives one node, resource, type, value, measure, group, score or scenario another id.
type Change struct {
	Of       fields.Referent
	From, To string
}

// ID is what an id of some sort becomes.
func (c Change) ID(of fields.Referent, id string) string {
	switch {
	case of != c.Of:
	case id == c.From:
		return c.To
	case id == c.To:
		return c.From
	}
	return id
}

// owner is for an id that may be a node's or a resource's.
func (c Change) owner(id string) string { return c.ID(fields.Node, c.ID(fields.Resource, id)) }

// Model returns a copy of a model with the change.
func (c Change) Model(m *model.Model) *model.Model {
	own := m.Clone()
	renameEach(c, fields.Node, own.Nodes)
	renameEach(c, fields.Resource, own.Resources)
	renameEach(c, fields.Type, own.Types)
	renameEach(c, fields.Value, own.Parameters)
	renameEach(c, fields.Value, own.Variables)
	renameEach(c, fields.Value, own.Attributes)
	renameEach(c, fields.Measure, own.Measures)
	renameEach(c, fields.Score, own.Scores)
	renameEach(c, fields.Group, own.Groups)
	for i, g := range own.Groups {
		own.Groups[i].Nodes = lists.Map(g.Nodes, c.of(fields.Group))
	}
	for i, s := range own.Scenarios {
		own.Scenarios[i].ID, own.Scenarios[i].Set = c.ID(Scenario, s.ID), c.set(m, s.Set)
	}
	fields.Rename(own, func(id string) string { return c.ID(c.Of, id) }, c.Of)
	return own
}

func renameEach[T any](c Change, of fields.Referent, items []T) {
	id := fields.At[T, string](fields.Named(fields.Of[T](), "id"))
	for i := range items {
		*id(&items[i]) = c.ID(of, *id(&items[i]))
	}
}

// Path is what the path of a setting, as in [model.Model.Set], becomes.
func (c Change) Path(path string) string {
	steps := strings.Split(path, ".")
	if c.Of != Scenario && c.Of != fields.Group && c.Of != fields.Score {
		steps[0] = c.ID(c.Of, steps[0])
	}
	owners, first := []reflect.Type{reflect.TypeFor[model.Node](), reflect.TypeFor[model.Type](), reflect.TypeFor[model.Attribute]()}, 1
	if len(steps) > 2 && strings.EqualFold(steps[1], "to") {
		owners, first, steps[2] = []reflect.Type{reflect.TypeFor[model.Link]()}, 3, c.ID(fields.Node, steps[2])
	}
	for i := first; i < len(steps); i++ {
		for _, owner := range owners { // No two have a field in common that leads to an id.
			if spot, rest := fields.Locate(owner, steps[first:i+1]); len(rest) == 0 && spot.IsItem {
				steps[i] = c.ID(spot.Refers, steps[i])
			}
		}
	}
	return strings.Join(steps, ".")
}

// set is what some changes to a model become. A value that may hold the id is
// read back from the changed model; the others stay as they were written.
func (c Change) set(m *model.Model, set map[string]json.RawMessage) map[string]json.RawMessage {
	if set == nil {
		return nil
	}
	var changed *model.Model
	own := make(map[string]json.RawMessage, len(set))
	for path, value := range set {
		if path = c.Path(path); c.isIn(value) {
			if changed == nil {
				changed = c.Model(variant(m, set))
			}
			if read, err := changed.Get(path); err == nil && c.isIn(read) {
				value = read
			}
		}
		own[path] = value
	}
	return own
}

func (c Change) isIn(value json.RawMessage) bool {
	return slices.ContainsFunc([]string{c.From, c.To}, func(id string) bool { return bytes.Contains(value, []byte(id)) })
}

func variant(m *model.Model, set map[string]json.RawMessage) *model.Model {
	own := m.Clone()
	own.Scenarios = nil
	_ = own.Apply(model.Scenario{Set: set}.Changes()...) // Those that fail keep their values.
	return own
}
