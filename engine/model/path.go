package model

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"sluice/engine/internal/jsontree"
	"sluice/internal/spelling"
	"sluice/internal/fields"
)

// target is where a path leads: a field of the run or of one node, link,
// resource or type, and perhaps on into that field's value.
type target struct {
	subject Problem
	node    *Node // nil unless the field is a node's
	*fields.Field
	value  reflect.Value // the field's
	inside []string
	last   *fields.Spot // as far as the declarations know the path
}

func (m *Model) resolve(path string) (target, error) {
	steps := strings.Split(strings.TrimSpace(path), ".")
	if len(steps) < 2 || len(steps) > MaxNesting {
		return target{}, errors.New("write ID.FIELD, such as tellers.capacity or run.length")
	}
	owner, t, err := m.owner(steps)
	if err != nil {
		return target{}, err
	}
	last, rest := fields.Locate(owner.Type(), t.inside)
	if last == nil {
		name := strings.ToLower(rest[0])
		return target{}, fmt.Errorf("%s has no field %.40q%s", t.subject.Place, name, nearestOf(name, fields.Names(fields.OfType(owner.Type()))))
	}
	t.Field, t.inside, t.last = last.Trail()[0].Field, last.Steps()[1:], last
	for _, step := range rest {
		t.inside = append(t.inside, strings.ToLower(step))
	}
	if t.node != nil && !t.IsOn(string(t.node.Kind)) {
		return target{}, fmt.Errorf("%s %s", t.subject.Place, foreignField(t.Name))
	}
	t.value = t.In(owner)
	return t, nil
}

// owner finds the struct that a path begins with. The target has the other steps.
func (m *Model) owner(steps []string) (reflect.Value, target, error) {
	id, rest := steps[0], steps[1:]
	if n := m.Node(id); n != nil {
		if strings.EqualFold(rest[0], "to") {
			return m.linkOwner(n, rest[1:])
		}
		return reflect.ValueOf(n).Elem(), target{subject: n.subject(), node: n, inside: rest}, nil
	}
	if r := m.Resource(id); r != nil {
		return reflect.ValueOf(r).Elem(), target{subject: r.subject(), inside: rest}, nil
	}
	if i := slices.IndexFunc(m.Types, func(t Type) bool { return t.ID == id }); i >= 0 {
		subject := Problem{Place: place("Type", m.Types[i].Label, id)}
		return reflect.ValueOf(&m.Types[i]).Elem(), target{subject: subject, inside: rest}, nil
	}
	if strings.EqualFold(id, runID) {
		return reflect.ValueOf(&m.Run).Elem(), target{subject: Problem{Place: runPlace}, inside: rest}, nil
	}
	return reflect.Value{}, target{}, fmt.Errorf("there is no node or resource %.80q%s",
		id, spelling.Suggest(id, append(m.ids(), runID)))
}

// linkOwner prefers an ordinary link to one with a role between the same nodes.
func (m *Model) linkOwner(from *Node, steps []string) (reflect.Value, target, error) {
	if len(steps) < 2 {
		return reflect.Value{}, target{}, errors.New("for a link write FROM.to.TO.FIELD, such as triage.to.xray.weight")
	}
	var found *Link
	var others []string
	for i := range m.Links {
		switch l := &m.Links[i]; {
		case l.From != from.ID:
		case l.To != steps[0]:
			others = append(others, l.To)
		case found == nil || l.Role == Ordinary:
			found = l
		}
	}
	if found == nil {
		return reflect.Value{}, target{}, fmt.Errorf("there is no link from %q to %.80q%s",
			from.ID, steps[0], spelling.Suggest(steps[0], others))
	}
	subject := Problem{Place: linkPlace(from, &Node{ID: found.To})}
	return reflect.ValueOf(found).Elem(), target{subject: subject, inside: steps[1:]}, nil
}

// read gives the field's whole value, null if it is not set.
func (t target) read() (*jsontree.Value, error) {
	current := t.value.Interface()
	if mix, ok := current.(Mix); ok && len(t.inside) > 0 { // Even a mix of one type has a weight to reach.
		current = map[string]float64(mix)
	}
	if t.node != nil && t.Name == "capacity" {
		current = t.node.Places()
	}
	if t.value.Kind() == reflect.String && t.value.IsZero() {
		current = nil
	}
	v, err := jsontree.Of(current)
	if err != nil {
		return nil, err
	}
	v.Name = t.Name
	return v, nil
}
