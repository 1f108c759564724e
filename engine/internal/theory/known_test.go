package theory

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/internal/fields"
)

func TestOnlyFieldsThatExistAreAllowedFor(t *testing.T) {
	for owner, names := range allowedFor {
		for _, name := range names {
			if fields.Named(fields.OfType(owner), name) == nil {
				t.Errorf("%v has no field %q", owner, name)
			}
		}
	}
}

func TestAFieldThatTheoryHasNotHeardOfDefeatsIt(t *testing.T) {
	m, err := model.Decode([]byte(`{"run": {"length": 9}, "types": [{"id": "a", "priority": 1}], "nodes": [
		{"id": "in", "kind": "arrivals", "every": {"dist": "exponential", "mean": 2}}, {"id": "door", "kind": "entry"},
		{"id": "line", "kind": "queue"}, {"id": "desk", "kind": "process", "time": 1, "cost": 1}, {"id": "out", "kind": "exit"}],
		"links": [{"from": "in", "to": "door"}, {"from": "door", "to": "line", "become": "a"},
		{"from": "line", "to": "desk"}, {"from": "desk", "to": "out"}]}`))
	if err != nil || Solve(m).Parts[1].Formula != "M/G/1" {
		t.Fatalf("the model is not solved to begin with: %v", err)
	}
	for name, owner := range map[string]reflect.Type{
		"cost": reflect.TypeFor[model.Node](), "become": reflect.TypeFor[model.Link](), "priority": reflect.TypeFor[model.Type](),
		"length": reflect.TypeFor[model.Run](), "value": reflect.TypeFor[model.Time](),
	} {
		all := allowedFor[owner]
		allowedFor[owner] = slices.DeleteFunc(slices.Clone(all), func(own string) bool { return own == name })
		for _, part := range Solve(m).Parts {
			if !strings.Contains(part.WhyNot, "("+name) {
				t.Errorf("without %s: got %+v", name, part)
			}
		}
		allowedFor[owner] = all
	}
}
