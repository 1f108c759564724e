package edit

import (
	"maps"
	"slices"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/lists"
)

// A renaming gives the new id for an old one, or "" to drop references to it.
type renaming func(id string) string

// renameIDs rewrites every reference to a node or resource. Scenarios are left
// alone, so that one which names something deleted shows up as a problem.
func renameIDs(m *model.Model, rename renaming) {
	fields.Rename(m, rename, fields.Node, fields.Resource)
}

// renameTypes rewrites every reference to an entity type, and to things of some
// other sorts. A link stays shut to the types that it was shut to, unless the
// model has none left to tell apart.
func renameTypes(m *model.Model, rename renaming, also ...fields.Referent) {
	untyped := len(m.Types) == 0
	fields.Change(m, func(s *fields.Spot) bool {
		switch v := s.Pointer().(type) {
		case *model.Time:
			// The types that a partial time leaves out must not inherit another's.
			if allDropped(v.ByType, rename) && (!s.Partial || untyped && len(v.ByType) > 0) {
				*v = firstValue(v.ByType, m.Types)
			}
		case *model.Weight:
			if allDropped(v.ByType, rename) {
				old := *v
				if *v = (model.Weight{}); untyped && len(old.ByType) > 0 {
					last := slices.Min(slices.Collect(maps.Keys(old.ByType)))
					v.All = old.ByType[last]
					copyFormula(v, "all", &old, "by_type."+last)
				}
			}
		}
		return true
	})
	fields.Rename(m, rename, append(also, fields.Type)...)
	for i := range m.Nodes {
		if n := &m.Nodes[i]; !slices.ContainsFunc(slices.Collect(maps.Values(n.Mix)), func(w float64) bool { return w > 0 }) {
			n.Mix = nil
		}
	}
	for i := range m.Links {
		if l := &m.Links[i]; untyped && len(l.Only) == 0 {
			l.Only = nil
		}
	}
}

// allDropped reports whether a value is by type, and is to lose its last type.
func allDropped[V any](byType map[string]V, rename renaming) bool {
	return byType != nil && !slices.ContainsFunc(slices.Collect(maps.Keys(byType)), func(id string) bool { return rename(id) != "" })
}

// coverTypes gives new types the times and weights of the first old one, in the
// chosen attributes and nodes, and the links out of those. A time that leaves out
// an old type, as a patience may, leaves out the new ones too.
func coverTypes(m *model.Model, added []string, chosen func(id string) bool) {
	old := lists.Without(typeIDs(m), added)
	cover := func(s *fields.Spot) bool {
		switch v := s.Pointer().(type) {
		case *model.Time:
			if v.ByType != nil && (!s.Partial || hasAll(v.ByType, old)) {
				fill(v.ByType, added, firstValue(v.ByType, m.Types))
			}
		case *model.Weight:
			if v.ByType != nil && old != nil {
				missing := lists.Without(added, slices.Collect(maps.Keys(v.ByType)))
				fill(v.ByType, added, v.ByType[old[0]])
				for _, id := range missing {
					copyFormula(v, "by_type."+id, v, "by_type."+old[0])
				}
			}
		}
		return true
	}
	for i := range m.Nodes {
		if chosen(m.Nodes[i].ID) {
			fields.Change(&m.Nodes[i], cover)
		}
	}
	for i := range m.Attributes {
		if chosen(m.Attributes[i].ID) {
			fields.Change(&m.Attributes[i], cover)
		}
	}
	for i := range m.Links {
		if chosen(m.Links[i].From) {
			fields.Change(&m.Links[i], cover)
		}
	}
}

func hasAll(byType map[string]model.Time, ids []string) bool {
	return len(byType) > 0 && lists.Without(ids, slices.Collect(maps.Keys(byType))) == nil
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
