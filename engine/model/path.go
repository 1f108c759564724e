package model

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"sluice/engine/internal/jsontree"
	"sluice/internal/fields"
	"sluice/internal/spelling"
)

// target is where a path leads: a field of the run or of one node, link,
// resource or the like, and perhaps on into that field's value.
type target struct {
	subject Problem
	node    *Node // nil unless the field is a node's
	*fields.Field
	owner  reflect.Value // the struct that has the field
	value  reflect.Value // the field's
	inside []string
	last   *fields.Spot // as far as the declarations know the path
}

func (m *Model) resolve(path string) (target, error) {
	steps := strings.Split(strings.TrimSpace(path), ".")
	if len(steps) == 1 && slices.Contains(m.valueIDs(), steps[0]) {
		steps = append(steps, "value")
	}
	if len(steps) < 2 || len(steps) > MaxNesting {
		return target{}, errors.New("write ID.FIELD, such as tellers.capacity or run.length" + spelling.Suggest(steps[0], m.valueIDs()))
	}
	owner, t, err := m.owner(steps)
	if err != nil {
		return target{}, err
	}
	if t.node != nil && len(t.inside) > 1 && strings.EqualFold(t.inside[0], "breakdowns") {
		t.inside = slices.Concat(t.inside[:1], t.node.Breakdowns.stepsTo(t.inside[1:]))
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
	t.owner, t.value = owner, t.In(owner)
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
	for _, item := range []reflect.Value{
		reflect.ValueOf(withID(m.Types, id)), reflect.ValueOf(withID(m.Parameters, id)), reflect.ValueOf(withID(m.Variables, id)),
		reflect.ValueOf(withID(m.Attributes, id)), reflect.ValueOf(withID(m.Measures, id)),
	} {
		if !item.IsNil() {
			return item.Elem(), target{subject: subjectOf(item.Elem()), inside: rest}, nil
		}
	}
	if strings.EqualFold(id, runID) {
		return reflect.ValueOf(&m.Run).Elem(), target{subject: Problem{Place: runPlace}, inside: rest}, nil
	}
	if strings.EqualFold(id, "distances") {
		return m.distanceOwner(rest)
	}
	return reflect.Value{}, target{}, fmt.Errorf("there is no node or resource %.80q%s",
		id, spelling.Suggest(id, append(m.ids(), runID)))
}

func (m *Model) distanceOwner(steps []string) (reflect.Value, target, error) {
	at, err := strconv.Atoi(steps[0])
	switch {
	case err != nil || len(steps) < 2:
		return reflect.Value{}, target{}, errors.New("for a distance write its position from 0, such as distances.0.length")
	case at < 0 || at >= len(m.Distances):
		return reflect.Value{}, target{}, fmt.Errorf("there is no distance %d: they count from 0, and the model has %d", at, len(m.Distances))
	}
	d := &m.Distances[at]
	return reflect.ValueOf(d).Elem(), target{subject: Problem{Place: d.place()}, inside: steps[1:]}, nil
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
	formulas := t.FormulasIn(t.owner)
	if mix, ok := current.(Mix); ok && (len(t.inside) > 0 || formulas != nil) { // Even a mix of one type has a weight to reach.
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
	for _, f := range formulas {
		if err := putFormula(v, f.Inside(), f.Text); err != nil {
			return nil, err
		}
	}
	return v, nil
}
