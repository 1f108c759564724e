package model

import (
	"reflect"
	"slices"

	"sluice/internal/fields"
)

// Field describes one field of a [Node], for checks, forms and the manual.
type Field struct {
	Name        string // as in JSON
	Label, Help string
	Kinds       []Kind // the kinds of node that have it
}

// NodeField describes the node field with this JSON name.
func NodeField(name string) Field {
	if i := slices.IndexFunc(NodeFields, func(f Field) bool { return f.Name == name }); i >= 0 {
		return NodeFields[i]
	}
	return Field{Name: name, Label: name}
}

// Has reports whether nodes of this kind have the field with this JSON name.
func (k Kind) Has(field string) bool { return slices.Contains(NodeField(field).Kinds, k) }

// Label is the kind's name in a sentence, such as "Queue".
func (k Kind) Label() string { return Kinds.Of(k).Label }

// NodeFields lists the fields that affect how a node behaves. It is read-only.
var NodeFields = describeNodeFields()

func describeNodeFields() (all []Field) {
	for _, f := range fields.Of[Node]() {
		if f.On == nil {
			continue
		}
		described := Field{Name: f.Name, Label: f.Label, Help: f.Help}
		for _, kind := range Kinds {
			if f.IsOn(string(kind.Value)) {
				described.Kinds = append(described.Kinds, kind.Value)
			}
		}
		all = append(all, described)
	}
	return all
}

// These types need more than their tags to be walked.
func init() {
	announce(Kinds)
	announce(Routings)
	announce(Pulls)
	announce(Disciplines)
	announce(Roles)
	announce(Clocks)
	announce(Rules)
	announce(Endings)
	announce(TimeUnits)
	announce(distributions())
	fields.Union((*Time).uses)
	fields.Union((*Capacity).uses)
	fields.Union((*Weight).uses)
	fields.Union((*Level).uses)
	fields.Union((*Quantity).uses)
	fields.Union((*Breakdowns).uses)
	fields.Unitless(func(b *Breakdowns, field string) bool { return field == "up" && b.Clock == ServicesClock })
	fields.Unitless(func(m *Measure, _ string) bool { return m.Value != "" }) // Its target is like what it records.
}

func announce[K ~string](choices Choices[K]) {
	plain := make([]fields.Choice, len(choices))
	for i, c := range choices {
		plain[i] = fields.Choice{Value: string(c.Value), Label: c.Label, Help: c.Help}
	}
	fields.Keyword[K](plain)
}

func distributions() (choices Choices[Dist]) {
	for _, f := range Families {
		choices = append(choices, Choice[Dist]{f.Dist, f.Label, f.Help})
	}
	return choices
}

// spellings lists what may be written for a keyword. An empty one is written by leaving it out.
func spellings(choices []fields.Choice) (words []string) {
	for _, c := range choices {
		if c.Value != "" {
			words = append(words, c.Value)
		}
	}
	return words
}

func spellingsOf[K ~string]() []string { return spellings(fields.ChoicesOf(reflect.TypeFor[K]())) }
