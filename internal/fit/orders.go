package fit

import (
	"cmp"
	"fmt"
	"slices"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/limit"
	"sluice/internal/newid"
	"sluice/internal/phrase"
	"sluice/internal/table"
	"sluice/internal/words"
)

// mostCells keeps a model with a table of orders within the limits of a model file.
const mostCells = 2_000_000

// Orders is what each arrival of a replay has besides its time, as the table names it.
type Orders struct {
	types    []string // nil if the table gives none
	headings []string
	values   [][]float64 // for each heading
}

func (r Request) orders() (*Outcome, error) {
	read, err := r.Column.Orders(r.Extras, r.Model.TimeUnit, r.Options)
	if err != nil {
		return nil, err
	}
	if cells := len(read.Moments)*(1+len(read.Values)) + len(read.Types); cells > mostCells {
		return nil, fmt.Errorf("these columns have %s cells, and a model can replay %s: use fewer rows or columns",
			phrase.Number(float64(cells)), phrase.Number(mostCells))
	}
	r.Use = AsReplay
	o, err := r.outcome(table.Group{Numbers: read.Moments}, read.Origin)
	if err != nil {
		return nil, err
	}
	rows := make([]int, len(read.Moments))
	for i := range rows {
		rows[i] = i
	}
	slices.SortStableFunc(rows, func(a, b int) int { return cmp.Compare(read.Moments[a], read.Moments[b]) })
	orders := &Orders{types: reordered(read.Types, rows)}
	for i, c := range r.Extras.Values {
		values := reordered(read.Values[i], rows)
		if c.Meaning() == table.Moment {
			for row, seconds := range values {
				values[row] = sinceZero(seconds-o.Arrivals.zero, r.Model.TimeUnit)
			}
		}
		orders.headings, orders.values = append(orders.headings, c.Name), append(orders.values, values)
	}
	o.Arrivals.Orders = orders
	added, err := orders.describe(r.Model, r.Replaces)
	o.Notes = slices.Concat(read.Notes, o.Notes, added)
	return o, err
}

func reordered[T any](items []T, rows []int) (sorted []T) {
	if items != nil {
		for _, row := range rows {
			sorted = append(sorted, items[row])
		}
	}
	return sorted
}

// describe names what a model would gain, unless that is more than it can have.
func (o *Orders) describe(m *model.Model, arrivals string) (notes []string, err error) {
	const named = 6
	grown := *m
	grown.Types, grown.Attributes = slices.Clone(m.Types), slices.Clone(m.Attributes)
	o.AddTo(&grown, arrivals)
	if len(grown.Types) > model.MaxTypes || len(grown.Attributes) > limit.Attributes {
		return nil, fmt.Errorf("the model would have %d types and %d attributes, and can have %d and %d",
			len(grown.Types), len(grown.Attributes), model.MaxTypes, limit.Attributes)
	}
	var types, attributes []string
	for _, t := range grown.Types[len(m.Types):] {
		if t.ID != model.DefaultType {
			types = append(types, t.Name())
		}
	}
	for _, a := range grown.Attributes[len(m.Attributes):] {
		attributes = append(attributes, a.ID)
	}
	if types != nil {
		notes = append(notes, "New types: "+words.List(types, named)+".")
	}
	if attributes != nil {
		notes = append(notes, "New attributes, for formulas to read: "+words.List(attributes, named)+".")
	}
	return notes, nil
}

// AddTo gives a model the types and attributes that it lacks, and returns the
// table for the Arrivals with an id, which is nil if there are only times.
func (o *Orders) AddTo(m *model.Model, arrivals string) *model.Table {
	if o == nil || o.types == nil && o.headings == nil {
		return nil
	}
	var with model.Table
	ids := map[string]string{}
	for _, label := range o.types {
		if ids[label] == "" {
			ids[label] = typeFor(m, label, arrivals)
		}
		with.Types = append(with.Types, ids[label])
	}
	for i, heading := range o.headings {
		if with.Values == nil {
			with.Values = map[string][]float64{}
		}
		with.Values[attributeFor(m, heading, &with)] = slices.Clone(o.values[i])
	}
	return &with
}

func isCalled(name, id, label string) bool {
	return table.SameLabel(name, id) || table.SameLabel(name, label)
}

func typeFor(m *model.Model, label, replaces string) string {
	if at := slices.IndexFunc(m.Types, func(t model.Type) bool { return isCalled(label, t.ID, t.Label) }); at >= 0 {
		return m.Types[at].ID
	}
	if len(m.Types) == 0 && usesDefaultType(m, replaces) {
		m.Types = []model.Type{{ID: model.DefaultType, Label: "Type 1"}}
		return typeFor(m, label, replaces)
	}
	id := newid.ForValue(m, label)
	m.Types = append(m.Types, model.Type{ID: id, Label: label})
	return id
}

// usesDefaultType reports whether a model with no types needs its one type to be kept.
func usesDefaultType(m *model.Model, replaces string) bool {
	isOther := func(n model.Node) bool { return n.Kind == model.Arrivals && n.ID != replaces }
	return slices.ContainsFunc(m.Nodes, isOther) || fields.References(m, fields.Type)[model.DefaultType]
}

// attributeFor passes over one that the table has already, since two columns may have one heading.
func attributeFor(m *model.Model, heading string, with *model.Table) string {
	for _, a := range m.Attributes {
		if isCalled(heading, a.ID, a.Label) && with.Values[a.ID] == nil {
			return a.ID
		}
	}
	id := newid.ForValue(m, heading)
	m.Attributes = append(m.Attributes, model.Attribute{ID: id, Label: heading})
	return id
}
