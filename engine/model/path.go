package model

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"sluice/engine/internal/spelling"
)

// target is where a path leads: a field of the run or of one node, link,
// resource or type, and perhaps on into that field's value.
type target struct {
	subject Problem
	node    *Node // nil unless the field is a node's
	name    string
	field   reflect.Value
	inside  []string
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
	t.name, t.inside = strings.ToLower(t.inside[0]), t.inside[1:]
	names := fieldNames(owner.Type())
	i := slices.Index(names, t.name)
	if i < 0 {
		return target{}, fmt.Errorf("%s has no field %.40q%s", t.subject.Place, t.name, nearestOf(t.name, names))
	}
	if t.node != nil && NodeField(t.name).Kinds != nil && !t.node.Kind.Has(t.name) {
		return target{}, fmt.Errorf("%s %s", t.subject.Place, foreignField(NodeField(t.name)))
	}
	t.field = owner.Field(i)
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
func (t target) read() (*value, error) {
	current := t.field.Interface()
	switch field := current.(type) {
	case Mix:
		if len(t.inside) > 0 { // Even a mix of one type has a weight to reach.
			current = map[string]float64(field)
		}
	case *Capacity:
		current = t.node.Places()
	}
	if t.field.Kind() == reflect.String && t.field.IsZero() {
		current = nil
	}
	v, err := valueOf(current)
	if err != nil {
		return nil, err
	}
	return t.rooted(v), nil
}

// rooted makes a value the field's, so that messages name it.
func (t target) rooted(v *value) *value {
	v.name, v.parent = t.name, &value{subject: &t.subject}
	return v
}
