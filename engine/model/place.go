package model

import (
	"fmt"
	"reflect"

	"sluice/internal/fields"
	"sluice/internal/words"
)

// named gives `"Waiting room" (room)`, or `"room"` if there is no other label.
func named(label, id string) string {
	if label == "" || label == id {
		return fmt.Sprintf("%.80q", id)
	}
	return fmt.Sprintf("%.80q (%.80s)", label, id)
}

// mention is named without an id that only repeats the label.
func mention(label, id string) string {
	if slug(label) == id {
		id = label
	}
	return named(label, id)
}

// setting names a field as the window and a file do: `"Counts as lost" (in a file, lost)`.
func setting[T any](name string) string {
	return inFile(fields.Named(fields.Of[T](), name).Label, name)
}

func (r Routing) mention() string { return inFile(Routings.Of(r).Label, string(r)) }

func inFile(label, name string) string { return fmt.Sprintf("%q (in a file, %s)", label, name) }

func place(title, label, id string) string { return title + " " + named(label, id) }

// subjectOf is the start of a problem with a type, value, measure or the like.
func subjectOf(item reflect.Value) Problem {
	id := item.FieldByName("ID").String()
	subject := Problem{Place: place(item.Type().Name(), item.FieldByName("Label").String(), id)}
	switch item.Type() {
	case reflect.TypeFor[Parameter](), reflect.TypeFor[Variable](), reflect.TypeFor[Attribute]():
		subject.Value = id
	case reflect.TypeFor[Score]():
		subject.Score = id
	}
	return subject
}

func linkPlace(from, to *Node) string {
	return "Link from " + named(from.Label, from.ID) + " to " + named(to.Label, to.ID)
}

// subject is the start of a problem with the node.
func (n *Node) subject() Problem {
	title := "Node"
	if Kinds.Of(n.Kind).Value == n.Kind {
		title = n.Kind.Label()
	}
	return Problem{Place: place(title, n.Label, n.ID), Nodes: []string{n.ID}}
}

// subject is the start of a problem with the resource.
func (r *Resource) subject() Problem {
	return Problem{Place: place("Resource", r.Label, r.ID), Resource: r.ID}
}

// inWords gives "a, b and c", cut short if it would be long.
func inWords(items []string) string {
	const most = 8
	return words.List(items, most)
}
