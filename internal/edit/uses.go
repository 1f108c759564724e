package edit

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/notation"
	"sluice/internal/words"
)

// noticeUses says where the things that the edit has removed were used, in what remains.
func (d *Draft) noticeUses() {
	const mostThings, mostUses = 3, 4
	left := Settled{}.With(d.Model)
	var gone []thing
	eachThing(d.before, func(t thing, _ string) {
		if !left[t] {
			gone = append(gone, t)
		}
	})
	if gone == nil {
		return
	}
	writer, said := notation.For(d.before), 0
	named := map[fields.Referent]map[string]bool{}
	for _, t := range gone {
		if named[t.sort] == nil {
			named[t.sort] = tellingReferences(d.before, t.sort)
		}
		if said == mostThings || !named[t.sort][t.id] && t.sort != fields.Type && t.sort != fields.Value {
			continue
		}
		var uses []string
		for _, u := range writer.Uses(t.sort, t.id) {
			if d.stillHas(u) {
				uses = append(uses, u.String())
			}
		}
		if uses != nil {
			d.notice("Deleted %s, used by %s. %s", nameOf(d.before, t), words.List(uses, mostUses), d.consequence(t))
			said++
		}
	}
}

// tellingReferences leaves out groups and the ends of links, so that deleting many nodes stays quick.
func tellingReferences(m *model.Model, of fields.Referent) map[string]bool {
	bare := *m
	bare.Links, bare.Groups = slices.Clone(m.Links), nil
	for i := range bare.Links {
		bare.Links[i].From, bare.Links[i].To = "", ""
	}
	return fields.References(&bare, of)
}

// stillHas is false of a use by a node or link that has gone too, and of a place in a group, which is no news.
func (d *Draft) stillHas(u notation.Use) bool {
	switch u.List {
	case "nodes":
		return d.Node(d.before.Nodes[u.Index].ID) != nil
	case "groups":
		return false
	case "links":
		l := d.before.Links[u.Index]
		return slices.ContainsFunc(d.Links, func(own model.Link) bool { return own.From == l.From && own.To == l.To })
	}
	return true
}

func (d *Draft) consequence(t thing) string {
	if t.sort == fields.Value && slices.ContainsFunc(d.before.Parameters, func(p model.Parameter) bool { return p.ID == t.id }) {
		return "Formulas now have its number."
	}
	return "Undo brings it back."
}

func nameOf(m *model.Model, wanted thing) string {
	name := wanted.id
	eachThing(m, func(t thing, label string) {
		if t == wanted && label != "" {
			name = label
		}
	})
	return name
}
