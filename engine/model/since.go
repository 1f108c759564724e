package model

import (
	"slices"

	"sluice/internal/fields"
)

// ProjectFormat is the oldest format of project file whose programs know all
// that the model and its scenarios use. Each field's declaration says when it came.
func (m *Model) ProjectFormat() int {
	format := m.ownFormat()
	for _, s := range m.Scenarios {
		changed := m.listsApart()
		changed.apply(s.Changes()) // No program can make those that fail.
		format = max(format, changed.ownFormat())
	}
	return format
}

func (m *Model) ownFormat() int {
	format, partial := 1, 1
	fields.Walk(m, func(s *fields.Spot) bool {
		if t, isTime := s.Pointer().(*Time); isTime && s.Partial && t.ByType != nil {
			partial = max(partial, s.SinceFor("partial"))
		}
		format = max(format, s.Since())
		return !s.Looks
	})
	if partial > format && m.checkSize() == nil && newChecker(m).checkJourneys().meetsPartialTime() {
		return partial
	}
	return format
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
	return &own
}
