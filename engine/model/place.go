package model

import (
	"fmt"
	"reflect"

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

func place(title, label, id string) string { return title + " " + named(label, id) }

// placeOf names a type, value, measure or the like by the name of its Go type.
func placeOf(item reflect.Value) string {
	return place(item.Type().Name(), item.FieldByName("Label").String(), item.FieldByName("ID").String())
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
