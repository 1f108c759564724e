package edit

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/fields"
	"sluice/internal/grouping"
	"sluice/internal/lists"
)

// Excerpt returns the selected nodes and notes as a model of their own, with the
// links and whole groups among them, the resources, distances and values they need, and the entity
// types. It is nil if none is selected.
func Excerpt(m *model.Model, s Selection) *model.Model {
	if len(s.Nodes)+len(s.Notes) == 0 {
		return nil
	}
	chosen := lists.Set(s.Nodes)
	part := model.New()
	part.TimeUnit, part.Types = m.TimeUnit, m.Types
	part.Nodes = lists.Keep(m.Nodes, func(n model.Node) bool { return chosen[n.ID] })
	part.Links = lists.Keep(m.Links, func(l model.Link) bool { return chosen[l.From] && chosen[l.To] })
	if tree := grouping.Of(m); s.Group != "" || len(s.Nodes) > 1 {
		part.Groups = groupsWithin(m, tree, s.Members(tree))
	}
	for _, i := range s.Notes {
		part.Notes = append(part.Notes, m.Notes[i])
	}
	gather(part, m, func() {
		needed := fields.References(part, fields.Resource)
		part.Resources = lists.Keep(m.Resources, func(r model.Resource) bool { return needed[r.ID] })
		part.Distances = waysOf(part, m)
	})
	return part.Clone()
}

// Paste adds the nodes, links, groups and notes of another model, which it takes over,
// and selects them. Types and resources are shared with those of the same name,
// and values with equal ones; the others are added. The middle of what is pasted
// goes near the point at, or if that is nil near where it was.
func (d *Draft) Paste(part *model.Model, at *diagram.Point) {
	d.convert(part)
	diagram.Place(part)
	was, tree := diagram.Outlines(d.Model), grouping.Of(part)
	part.Groups = groupsWithin(part, tree, tree.Members(grouping.Top))
	home := was.Groups().Common(tree.Members(grouping.Top)...) // of what it is a copy of
	if at != nil {
		home = was.GroupAt(*at)
	}
	d.clearOfOthers(part, at, was, home)
	d.merge(part, home)
	if had, drawn := was.Room(home); drawn {
		d.clearWay(was, had, home)
	}
}

// HasRoomFor says why a model cannot take so many copies of a part, if it cannot.
func HasRoomFor(m, part *model.Model, copies int) error {
	if len(m.Nodes)+copies*len(part.Nodes) > model.MaxNodes || len(m.Links)+copies*len(part.Links) > model.MaxLinks {
		return fmt.Errorf("a model has at most %d nodes and %d links", model.MaxNodes, model.MaxLinks)
	}
	return nil
}

func (d *Draft) convert(part *model.Model) {
	if part.TimeUnit.Seconds() != d.TimeUnit.Seconds() {
		part.ConvertUnit(d.TimeUnit)
		d.notice("Converted the pasted times to %ss.", d.TimeUnit)
	}
}

// merge adds a part where it lies, inside a group, and selects it. It returns the new id for each of its own.
func (d *Draft) merge(part *model.Model, home string) map[string]string {
	part = d.needed(part)
	had := *d.Model
	unknown := d.adoptNames(part)
	ids := d.adoptIDs(part, &had)
	d.adoptWays(part)

	pasted := All(part)
	pasted.Links = nil
	for i := range pasted.Notes {
		pasted.Notes[i] += len(d.Notes)
	}
	d.Nodes, d.Links = append(d.Nodes, part.Nodes...), append(d.Links, part.Links...)
	d.Notes, d.Groups = append(d.Notes, part.Notes...), append(d.Groups, part.Groups...)
	isPasted, tree := lists.Set(pasted.Nodes), grouping.Of(part)
	maps.Copy(d.pasted, isPasted)
	coverTypes(d.Model, unknown, func(id string) bool { return isPasted[id] })
	members := tree.Members(grouping.Top)
	if d.Join(home, members...); len(members) == 1 && tree.Group(members[0]) != nil {
		pasted.Group, pasted.Nodes = members[0], tree.Nodes(members[0])
	}
	d.Select = &pasted
	return ids
}

// adoptNames makes the part refer to the draft's types and values, adding those it
// needs. A formula cannot tell one sort from the other, so both change at once. It
// returns the draft's types that the part has never heard of.
func (d *Draft) adoptNames(part *model.Model) (unknown []string) {
	used, ids := fields.References(part, fields.Type), map[string]string{}
	var known, added []string
	for _, t := range part.EntityTypes() {
		if ids[t.ID] = d.typeCalled(t.Name()); ids[t.ID] == "" && used[t.ID] {
			ids[t.ID] = d.adoptType(t)
			added = append(added, ids[t.ID])
		}
		known = append(known, ids[t.ID])
	}
	d.adoptValues(part, ids)
	rename := func(id string) string { return ids[id] }
	for i := range d.Types {
		if slices.Contains(added, d.Types[i].ID) {
			fields.Rename(&d.Types[i], rename, fields.Type, fields.Value)
		}
	}
	renameTypes(part, rename, fields.Value)
	return lists.Without(typeIDs(d.Model), known)
}

func (d *Draft) adoptType(t model.Type) string {
	if len(d.Nodes) > 0 {
		d.listDefaultType()
	}
	t = fields.Clone(t)
	t.Label = t.Name()
	t.ID = d.freeTypeID(t.ID)
	d.Types = append(d.Types, t)
	return t.ID
}

// adoptIDs gives the part's nodes and groups ids and names of their own, and makes it refer
// to the draft's resources, adding those it lacks. What the draft has gained since
// it was as it had been follows them too.
func (d *Draft) adoptIDs(part, had *model.Model) map[string]string {
	ids, used := map[string]string{}, d.names()
	for _, r := range part.Resources {
		if ids[r.ID] = d.resourceCalled(r.Name()); ids[r.ID] == "" {
			own := fields.Clone(r)
			own.ID, own.Label = d.FreeID(r.ID), r.Name()
			ids[r.ID], d.Resources = own.ID, append(d.Resources, own)
		}
	}
	here, taken := d.Graph(), names(lists.Set(slices.Concat(ownIDs(d.Model), valueIDs(d.Model), idsOf(d.Model, fields.Group))))
	for i := range part.Nodes {
		n := &part.Nodes[i]
		old := n.ID
		n.ID, n.Label = taken.take(old, "_"), used.take(n.Name(), " ")
		ids[old] = n.ID
	}
	groupNames := namesOf(d.Groups)
	for i := range part.Groups {
		g := &part.Groups[i]
		old := g.ID
		g.ID, g.Label = taken.take(old, "_"), groupNames.take(g.Name(), " ")
		ids[old] = g.ID
	}
	rename := func(id string) string {
		if here.Node(id) != nil { // A node that was not copied, such as a Bag to wake, may be here too.
			return cmp.Or(ids[id], id)
		}
		return ids[id]
	}
	renameIDs(part, rename)
	renameIDs(&model.Model{
		Types: d.Types[len(had.Types):], Resources: d.Resources[len(had.Resources):],
		Variables: d.Variables[len(had.Variables):], Attributes: d.Attributes[len(had.Attributes):],
	}, rename)
	return ids
}
