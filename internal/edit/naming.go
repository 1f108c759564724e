package edit

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/newid"
)

// Settled is the set of things whose ids stay: those of a file, and those that
// the user has named, unless formulas read them. It is never changed in place.
type Settled map[thing]bool

type thing struct {
	sort fields.Referent
	id   string
}

// With adds all that a model has.
func (s Settled) With(m *model.Model) Settled {
	all := Settled{}
	maps.Copy(all, s)
	eachThing(m, func(t thing, _ string) { all[t] = true })
	return all
}

// Naming finds a thing that an edit has given a name, and whose id is to follow
// that. It returns the set with that thing too.
func (s Settled) Naming(before, after *model.Model) (change newid.Change, settled Settled, found bool) {
	labels := map[thing]string{}
	eachThing(before, func(t thing, label string) { labels[t] = label })
	eachThing(after, func(t thing, label string) {
		if old, was := labels[t]; was && label != old && !found && strings.ContainsFunc(label, isSpelt) && (!s[t] || isReadAs(before, t, old)) {
			change = newid.Change{Of: t.sort, From: t.id, To: idFor(after, t, label)}
			found = change.To != change.From
		}
	})
	if !found {
		return change, s, false
	}
	settled = Settled{thing{change.Of, change.To}: true}
	maps.Copy(settled, s)
	return change, settled, true
}

// isReadAs reports whether formulas know a thing by an id that is its name. They
// would be hard to read with the old one.
func isReadAs(m *model.Model, t thing, label string) bool {
	inFormula := t.sort == fields.Value
	fields.WalkFormulas(fields.Root(m), func(s *fields.Site) { inFormula = inFormula || slices.Contains(s.Mentions(t.sort), t.id) })
	return inFormula && (label == "" || idFor(m, t, label) == t.id)
}

func isSpelt(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// idFor makes an id that nothing else has.
func idFor(m *model.Model, own thing, label string) string {
	others := model.Model{Scenarios: []model.Scenario{{ID: model.BaseScenario}}}
	eachThing(m, func(t thing, _ string) {
		if t != own {
			others.Scenarios = append(others.Scenarios, model.Scenario{ID: t.id})
		}
	})
	if own.sort == fields.Value {
		return newid.ForValue(&others, label)
	}
	return others.FreeID(label)
}

// eachThing visits all that has an id, with its label unless Sluice keeps that up.
func eachThing(m *model.Model, visit func(t thing, label string)) {
	for i := range m.Nodes {
		visit(thing{fields.Node, m.Nodes[i].ID}, m.Nodes[i].Label)
	}
	for _, r := range m.Resources {
		visit(thing{fields.Resource, r.ID}, r.Label)
	}
	for _, t := range m.Types {
		visit(thing{fields.Type, t.ID}, t.Label)
	}
	for _, p := range m.Parameters {
		visit(thing{fields.Value, p.ID}, p.Label)
	}
	for _, v := range m.Variables {
		visit(thing{fields.Value, v.ID}, v.Label)
	}
	for _, a := range m.Attributes {
		visit(thing{fields.Value, a.ID}, a.Label)
	}
	for _, measure := range m.Measures {
		visit(thing{fields.Measure, measure.ID}, measure.Label)
	}
	for _, g := range m.Groups {
		visit(thing{fields.Group, g.ID}, g.Label)
	}
	for _, s := range m.Scores {
		visit(thing{fields.Score, s.ID}, s.Label)
	}
	for _, s := range m.Scenarios {
		if s.AutoLabel {
			s.Label = ""
		}
		visit(thing{newid.Scenario, s.ID}, s.Label)
	}
}

// After is the selection once an id has changed.
func (s Selection) After(c newid.Change) Selection {
	s.Nodes, s.Type, s.Resource = slices.Clone(s.Nodes), c.ID(fields.Type, s.Type), c.ID(fields.Resource, s.Resource)
	s.Value, s.Score, s.Group = c.ID(fields.Value, s.Value), c.ID(fields.Score, s.Score), c.ID(fields.Group, s.Group)
	for i, id := range s.Nodes {
		s.Nodes[i] = c.ID(fields.Node, id)
	}
	return s
}

func allIDs(m *model.Model) (ids []string) {
	eachThing(m, func(t thing, _ string) { ids = append(ids, t.id) })
	return ids
}

func valueIDs(m *model.Model) []string { return idsOf(m, fields.Value) }

// idsOf lists the ids of one sort of thing.
func idsOf(m *model.Model, sort fields.Referent) (ids []string) {
	eachThing(m, func(t thing, _ string) {
		if t.sort == sort {
			ids = append(ids, t.id)
		}
	})
	return ids
}
