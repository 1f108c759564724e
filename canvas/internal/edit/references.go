package edit

import (
	"maps"
	"slices"

	"sluice/engine/model"
)

// A renaming gives the new id for an old one, or "" to drop references to it.
type renaming func(id string) string

// renameIDs rewrites every reference to a node or resource. Scenarios are left
// alone, so that one which names something deleted shows up as a problem.
func renameIDs(m *model.Model, rename renaming) {
	for i := range m.Links {
		l := &m.Links[i]
		l.From, l.To = rename(l.From), rename(l.To)
	}
	m.Links = slices.DeleteFunc(m.Links, func(l model.Link) bool { return l.From == "" || l.To == "" })
	for i := range m.Nodes {
		n := &m.Nodes[i]
		if n.Wakes != nil {
			if n.Wakes.Bag = rename(n.Wakes.Bag); n.Wakes.Bag == "" {
				n.Wakes = nil
			}
		}
		for j := range n.Needs {
			need := &n.Needs[j]
			need.Resource = rename(need.Resource)
			if need.Until != "" {
				need.Until = rename(need.Until)
			}
		}
		n.Needs = filter(n.Needs, func(need model.Need) bool { return need.Resource != "" })
	}
}

// renameTypes rewrites every reference to an entity type.
func renameTypes(m *model.Model, rename renaming) {
	for i := range m.Nodes {
		if n := &m.Nodes[i]; n.Mix != nil {
			n.Mix = renameKeys(n.Mix, rename)
			if !slices.ContainsFunc(slices.Collect(maps.Values(n.Mix)), func(w float64) bool { return w > 0 }) {
				n.Mix = nil
			}
		}
	}
	for _, t := range timesByType(m) {
		last := firstValue(t.ByType, m.Types)
		if t.ByType = renameKeys(t.ByType, rename); t.ByType == nil {
			*t = last
		}
	}
	for i := range m.Links {
		renameLinkTypes(&m.Links[i], rename, len(m.Types) == 0)
	}
}

// renameLinkTypes keeps a link shut to the types that it was shut to, unless the
// model has no types left to tell apart.
func renameLinkTypes(l *model.Link, rename renaming, untyped bool) {
	if l.Become != "" {
		l.Become = rename(l.Become)
	}
	for i, id := range l.Only {
		l.Only[i] = rename(id)
	}
	l.Only = slices.DeleteFunc(l.Only, func(id string) bool { return id == "" })
	if untyped && len(l.Only) == 0 {
		l.Only = nil
	}
	if w := l.Weight; w != nil && w.ByType != nil {
		last := firstValue(w.ByType, nil)
		*w = model.Weight{ByType: renameKeys(w.ByType, rename)}
		if untyped && w.ByType == nil {
			w.All = last
		}
	}
}

// coverTypes gives new types the times and weights of the first old one, in the
// chosen nodes and the links out of them.
func coverTypes(m *model.Model, added []string, chosen func(id string) bool) {
	for i := range m.Nodes {
		if n := &m.Nodes[i]; chosen(n.ID) {
			for _, t := range nodeTimesByType(n) {
				fill(t.ByType, added, firstValue(t.ByType, m.Types))
			}
		}
	}
	old := without(typeIDs(m), added)
	for _, l := range m.Links {
		if l.Weight != nil && l.Weight.ByType != nil && old != nil && chosen(l.From) {
			fill(l.Weight.ByType, added, l.Weight.ByType[old[0]])
		}
	}
}

func timesByType(m *model.Model) []*model.Time {
	var times []*model.Time
	for i := range m.Nodes {
		times = append(times, nodeTimesByType(&m.Nodes[i])...)
	}
	return times
}

func nodeTimesByType(n *model.Node) []*model.Time {
	return filter([]*model.Time{n.Time, n.Patience}, func(t *model.Time) bool { return t != nil && t.ByType != nil })
}

func hasType(m *model.Model, id string) bool {
	return slices.ContainsFunc(m.EntityTypes(), func(t model.Type) bool { return t.ID == id })
}

func typeIDs(m *model.Model) []string {
	var ids []string
	for _, t := range m.EntityTypes() {
		ids = append(ids, t.ID)
	}
	return ids
}

// renameKeys returns nil if no key is left.
func renameKeys[V any](byType map[string]V, rename renaming) map[string]V {
	renamed := map[string]V{}
	for id, value := range byType {
		if id = rename(id); id != "" {
			renamed[id] = value
		}
	}
	if len(renamed) == 0 {
		return nil
	}
	return renamed
}

// firstValue is that of the first of these types that has one, or else that of
// the least key.
func firstValue[V any](byType map[string]V, types []model.Type) (value V) {
	for _, t := range types {
		if own, ok := byType[t.ID]; ok {
			return own
		}
	}
	if len(byType) > 0 {
		value = byType[slices.Min(slices.Collect(maps.Keys(byType)))]
	}
	return value
}

func fill[V any](byType map[string]V, ids []string, value V) {
	for _, id := range ids {
		if _, ok := byType[id]; !ok {
			byType[id] = value
		}
	}
}
