package model

import (
	"cmp"
	"encoding/json"
	"slices"
)

// Parameter is a constant that formulas read, and studies vary.
type Parameter struct {
	ID    string  `json:"id" is:"required"`
	Label string  `json:"label,omitempty" is:"looks"`
	Value float64 `json:"value" is:"required" unit:"number" range:"any" vary:"parameters"`
}

// Variable is one number for the whole model, which nodes and links can set.
type Variable struct {
	ID    string `json:"id" is:"required"`
	Label string `json:"label,omitempty" is:"looks"`
	Value Level  `json:"value,omitzero" unit:"number" range:"any" vary:"parameters" label:"Starts at" help:"Or a schedule, which it then follows"`
}

// Level is what a variable follows: Schedule if that is not nil, and then it
// cannot be set. Otherwise it begins at Start.
type Level struct {
	Start    float64   `json:"start" is:"inline" unit:"outer"`
	Schedule *Schedule `json:"schedule" is:"inline" unit:"outer"`

	Formulas Formulas `json:"-"`
}

// Attribute is one number on each entity. Its Value may read the attributes
// before it, and is 0 if nil, or for a type that it leaves out.
type Attribute struct {
	ID    string `json:"id" is:"required"`
	Label string `json:"label,omitempty" is:"looks"`
	Value *Time  `json:"value,omitempty" is:"partial" unit:"number" range:"any" vary:"parameters" help:"Drawn for each entity as it is created"`
}

// Name is the label, or else the id.
func (p Parameter) Name() string { return cmp.Or(p.Label, p.ID) }

// Name is the label, or else the id.
func (v Variable) Name() string { return cmp.Or(v.Label, v.ID) }

// Name is the label, or else the id.
func (a Attribute) Name() string { return cmp.Or(a.Label, a.ID) }

func (l *Level) uses(field string) bool { return (field == "schedule") == (l.Schedule != nil) }

// MarshalJSON writes a number or a schedule.
func (l Level) MarshalJSON() ([]byte, error) {
	if l.Schedule != nil {
		return json.Marshal(l.Schedule)
	}
	return withFormulas(l.Start, &l)
}

func (m *Model) valueIDs() []string {
	return slices.Concat(idsOf(m.Parameters), idsOf(m.Variables), idsOf(m.Attributes))
}
