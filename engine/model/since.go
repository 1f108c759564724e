package model

import (
	"slices"
	"strings"

	"sluice/internal/fields"
)

// ProjectFormat is the oldest format of project file whose programs know all
// that the model and its scenarios use. Each field's declaration says when it came.
func (m *Model) ProjectFormat() int {
	own := m.newestUse()
	format := own.formatIn(m)
	for _, s := range m.Scenarios {
		fields.Walk(&s, func(own *fields.Spot) bool {
			format = max(format, own.Since())
			return false
		})
		for _, c := range s.Changes() {
			format = max(format, m.formatOf(c))
		}
		changed := m.listsApart()
		_ = changed.apply(s.Changes()) // No program can make those that fail.
		added := changed.partNamedBy(s).newestUse()
		format = max(format, use{max(format, added.certain), max(own.partial, added.partial)}.formatIn(changed))
	}
	return format
}

// The first project formats in which a number could be a formula, and a change could be relative.
const formulasSince, relativeSince = 2, 2

// formatOf is the oldest format whose programs can read a change, even one that leaves nothing new behind.
func (m *Model) formatOf(c Change) int {
	format := 1
	t, err := m.resolve(c.Path)
	if err != nil {
		return format
	}
	if _, isRelative := t.relativeAt(c.Value); isRelative {
		format = relativeSince
	}
	for _, step := range t.last.Trail() {
		format = max(format, step.SinceFor(""))
	}
	return format
}

// use is the newest formats that a model's values belong to.
type use struct {
	certain int
	partial int // of the times that leave a type out, which count only if that type meets them
}

func (m *Model) newestUse() use {
	u := use{1, 1}
	fields.Walk(m, func(s *fields.Spot) bool {
		if t, isTime := s.Pointer().(*Time); isTime && s.Partial && t.ByType != nil && len(t.ByType) < len(m.EntityTypes()) {
			u.partial = max(u.partial, s.SinceFor("partial"))
		}
		if len(s.Formulas()) > 0 {
			u.certain = max(u.certain, formulasSince)
		}
		u.certain = max(u.certain, s.Since())
		return !s.Looks
	})
	return u
}

func (u use) formatIn(m *Model) int {
	if u.partial > u.certain && m.checkSize() == nil && newChecker(m).checkJourneys().meetsPartialTime() {
		return u.partial
	}
	return u.certain
}

// partNamedBy leaves out the nodes, links and resources that a scenario does not change.
func (m *Model) partNamedBy(s Scenario) *Model {
	named := map[string]bool{}
	for path := range s.Set {
		id, _, _ := strings.Cut(strings.TrimSpace(path), ".")
		named[id] = true
	}
	part := m.listsApart()
	part.Nodes = slices.DeleteFunc(part.Nodes, func(n Node) bool { return !named[n.ID] })
	part.Links = slices.DeleteFunc(part.Links, func(l Link) bool { return !named[l.From] })
	part.Resources = slices.DeleteFunc(part.Resources, func(r Resource) bool { return !named[r.ID] })
	return part
}

// meetsPartialTime reports whether some type can reach a time that leaves it
// out. Leaving out a type that never comes there was always allowed.
func (j *journeys) meetsPartialTime() bool {
	return slices.ContainsFunc(j.stops, func(at stop) bool {
		return fields.Find(j.vertices[at.node].node, func(s *fields.Spot) bool {
			t, isTime := s.Pointer().(*Time)
			if !isTime || !s.Partial {
				return false
			}
			_, has := t.For(j.types[at.entity].ID)
			return !has
		}) != nil
	})
}

// listsApart is a copy that changes can be applied to. They replace whole
// fields, so it need go no deeper than these lists.
func (m *Model) listsApart() *Model {
	own := *m
	own.Nodes, own.Links = slices.Clone(own.Nodes), slices.Clone(own.Links)
	own.Resources, own.Types = slices.Clone(own.Resources), slices.Clone(own.Types)
	own.Parameters, own.Variables = slices.Clone(own.Parameters), slices.Clone(own.Variables)
	own.Attributes, own.Measures = slices.Clone(own.Attributes), slices.Clone(own.Measures)
	own.Groups, own.Scores, own.Distances = slices.Clone(own.Groups), slices.Clone(own.Scores), slices.Clone(own.Distances)
	return &own
}
