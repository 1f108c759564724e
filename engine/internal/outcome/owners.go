package outcome

import (
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
)

// Owner is a row of a model's [Owners].
type Owner int

// Row describes something that has figures.
type Row struct {
	Owner   Owner
	Section figure.Section
	ID      string // empty for the system
	Type    string // of entity, in a row for one type's part of the owner's figures

	Node     *model.Node     // nil in other sections
	Resource *model.Resource // likewise
}

// Path addresses one of the owner's figures.
func (r Row) Path(m result.Measure) figure.Path {
	return figure.Path{Section: r.Section, ID: r.ID, Type: r.Type, Measure: string(m)}
}

// ForType narrows the row to the entities of one type.
func (r Row) ForType(id string) Row {
	r.Type = id
	return r
}

// Owners is the table of all that has figures in a model. It is read-only.
type Owners struct {
	rows     []Row
	sections map[figure.Section][]Row
	tracked  int
}

// OwnersOf makes a model's table.
func OwnersOf(m *model.Model) *Owners {
	t := &Owners{sections: map[figure.Section][]Row{}}
	for i := range m.Nodes {
		t.add(Row{Section: figure.Nodes, ID: m.Nodes[i].ID, Node: &m.Nodes[i]})
	}
	for i := range m.Resources {
		t.add(Row{Section: figure.Resources, ID: m.Resources[i].ID, Resource: &m.Resources[i]})
	}
	for _, v := range m.Variables {
		t.add(Row{Section: figure.Variables, ID: v.ID})
	}
	t.tracked = len(t.rows)
	for _, measure := range m.Measures {
		t.add(Row{Section: figure.Measured, ID: measure.ID})
	}
	for _, g := range m.Groups {
		t.add(Row{Section: figure.Groups, ID: g.ID})
	}
	t.add(Row{Section: figure.System})
	for _, entityType := range m.EntityTypes() {
		t.add(Row{Section: figure.Types, ID: entityType.ID})
	}
	return t
}

// add takes the rows of one section after another.
func (t *Owners) add(r Row) {
	r.Owner = Owner(len(t.rows))
	t.rows = append(t.rows, r)
	t.sections[r.Section] = slices.Clip(t.rows[len(t.rows)-1-len(t.sections[r.Section]):])
}

// Row describes an owner.
func (t *Owners) Row(o Owner) Row { return t.rows[o] }

// In lists the rows of a section, in the model's order.
func (t *Owners) In(s figure.Section) []Row { return t.sections[s] }

// Tracked is the number of owners that have [Totals]: the nodes and resources,
// which can be the cause of a wait, and the variables. They come first: a slice of this length
// can be indexed by any of them.
func (t *Owners) Tracked() int { return t.tracked }
