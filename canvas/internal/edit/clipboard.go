package edit

import (
	"cmp"
	"slices"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/fields"
)

// Excerpt returns the selected nodes and notes as a model of their own, with the
// links among them, the resources they need and the entity types. It is nil if
// none is selected.
func Excerpt(m *model.Model, s Selection) *model.Model {
	if len(s.Nodes)+len(s.Notes) == 0 {
		return nil
	}
	chosen := setOf(s.Nodes)
	part := model.New()
	part.TimeUnit, part.Types = m.TimeUnit, m.Types
	part.Nodes = filter(m.Nodes, func(n model.Node) bool { return chosen[n.ID] })
	part.Links = filter(m.Links, func(l model.Link) bool { return chosen[l.From] && chosen[l.To] })
	for _, i := range s.Notes {
		part.Notes = append(part.Notes, m.Notes[i])
	}
	needed := fields.References(part, fields.Resource)
	part.Resources = filter(m.Resources, func(r model.Resource) bool { return needed[r.ID] })
	return part.Clone()
}

// Paste adds the nodes, links and notes of another model, which it takes over,
// and selects them. Types and resources are shared with those of the same name,
// and added where there is none. The middle of what is pasted goes near the
// point at, or if that is nil near where it was.
func (d *Draft) Paste(part *model.Model, at *diagram.Point) {
	if part.TimeUnit.Seconds() != d.TimeUnit.Seconds() {
		part.ConvertUnit(d.TimeUnit)
		d.notice("Converted the pasted times to %ss.", d.TimeUnit)
	}
	diagram.Place(part)
	d.clearOfOthers(part, at)
	unknown := d.adoptTypes(part)
	d.adoptIDs(part)

	pasted := All(part)
	pasted.Links = nil
	for i := range pasted.Notes {
		pasted.Notes[i] += len(d.Notes)
	}
	d.Nodes, d.Links = append(d.Nodes, part.Nodes...), append(d.Links, part.Links...)
	d.Notes = append(d.Notes, part.Notes...)
	isPasted := setOf(pasted.Nodes)
	coverTypes(d.Model, unknown, func(id string) bool { return isPasted[id] })
	d.Select = &pasted
}

// adoptTypes makes the part refer to the draft's types, adding those it needs.
// It returns the draft's types that the part has never heard of.
func (d *Draft) adoptTypes(part *model.Model) (unknown []string) {
	used, ids := fields.References(part, fields.Type), map[string]string{}
	var known []string
	for _, t := range part.EntityTypes() {
		here := d.EntityTypes()
		if i := slices.IndexFunc(here, func(own model.Type) bool { return own.Name() == t.Name() }); i >= 0 {
			ids[t.ID] = here[i].ID
		} else if used[t.ID] {
			ids[t.ID] = d.adoptType(t)
		}
		known = append(known, ids[t.ID])
	}
	renameTypes(part, func(id string) string { return ids[id] })
	return without(typeIDs(d.Model), known)
}

func (d *Draft) adoptType(t model.Type) string {
	if len(d.Nodes) > 0 {
		d.listDefaultType()
	}
	t.Label = t.Name()
	t.ID = d.freeTypeID(t.ID)
	d.Types = append(d.Types, t)
	return t.ID
}

// adoptIDs gives the part's nodes ids and names of their own, and makes it refer
// to the draft's resources, adding those it lacks.
func (d *Draft) adoptIDs(part *model.Model) {
	ids, used := map[string]string{}, d.names()
	for _, r := range part.Resources {
		i := slices.IndexFunc(d.Resources, func(own model.Resource) bool { return own.Name() == r.Name() })
		if i < 0 {
			i = len(d.Resources)
			own := r
			own.ID, own.Label = d.FreeID(r.ID), r.Name()
			d.Resources = append(d.Resources, own)
		}
		ids[r.ID] = d.Resources[i].ID
	}
	here, taken := d.Graph(), names(setOf(ownIDs(d.Model)))
	for i := range part.Nodes {
		n := &part.Nodes[i]
		old := n.ID
		n.ID, n.Label = taken.take(old, "_"), used.take(n.Name(), " ")
		ids[old] = n.ID
	}
	renameIDs(part, func(id string) string {
		if here.Node(id) != nil { // A node that was not copied, such as a Bag to wake, may be here too.
			return cmp.Or(ids[id], id)
		}
		return ids[id]
	})
}
