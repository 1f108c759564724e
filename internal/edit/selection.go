package edit

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/grouping"
	"sluice/internal/lists"
)

// Selection is some nodes, links and notes, or else one entity type, resource,
// value or score. An empty one stands for the model and its run.
type Selection struct {
	Nodes    []string // ids
	Links    []int    // positions in Model.Links
	Notes    []int    // positions in Model.Notes
	Type     string
	Resource string
	Value    string // a parameter, variable or attribute
	Score    string
	Group    string // whose nodes are the Nodes, if they are selected as that group
}

// IsEmpty reports whether nothing is selected.
func (s Selection) IsEmpty() bool { return s.Equal(Selection{}) }

// Equal reports whether both select the same things in the same order.
func (s Selection) Equal(t Selection) bool {
	return slices.Equal(s.Nodes, t.Nodes) && slices.Equal(s.Links, t.Links) && slices.Equal(s.Notes, t.Notes) &&
		s.Type == t.Type && s.Resource == t.Resource && s.Value == t.Value && s.Score == t.Score && s.Group == t.Group
}

// All selects every node, link and note.
func All(m *model.Model) Selection {
	var all Selection
	for i := range m.Nodes {
		all.Nodes = append(all.Nodes, m.Nodes[i].ID)
	}
	for i := range m.Links {
		all.Links = append(all.Links, i)
	}
	for i := range m.Notes {
		all.Notes = append(all.Notes, i)
	}
	return all
}

// Union selects the nodes, links and notes that are in either.
func Union(s, t Selection) Selection {
	return Selection{
		Nodes: slices.Concat(s.Nodes, lists.Without(t.Nodes, s.Nodes)),
		Links: slices.Concat(s.Links, lists.Without(t.Links, s.Links)),
		Notes: slices.Concat(s.Notes, lists.Without(t.Notes, s.Notes)),
	}
}

// Without selects the nodes, links and notes of s that are not in t.
func Without(s, t Selection) Selection {
	return Selection{Nodes: lists.Without(s.Nodes, t.Nodes), Links: lists.Without(s.Links, t.Links), Notes: lists.Without(s.Notes, t.Notes)}
}

// Follow carries a selection from one model to the next: it leaves out what has
// gone, and finds the links that have changed position.
func Follow(s Selection, last, next *model.Model) Selection {
	graph := next.Graph()
	kept := Selection{
		Nodes: lists.Keep(s.Nodes, func(id string) bool { return graph.Node(id) != nil }),
		Notes: lists.Keep(s.Notes, func(i int) bool { return i >= 0 && i < len(next.Notes) }),
	}
	for _, i := range s.Links {
		if i < 0 || i >= len(last.Links) {
			continue
		}
		if at := findLink(next, graph, &last.Links[i]); at >= 0 {
			kept.Links = append(kept.Links, at)
		}
	}
	if s.Group != "" {
		if tree := grouping.Of(next); tree.Group(s.Group) != nil {
			kept.Group, kept.Nodes = s.Group, tree.Nodes(s.Group)
		}
	}
	if hasType(next, s.Type) {
		kept.Type = s.Type
	}
	if next.Resource(s.Resource) != nil {
		kept.Resource = s.Resource
	}
	if s.Value != "" && slices.Contains(valueIDs(next), s.Value) {
		kept.Value = s.Value
	}
	if s.Score != "" && slices.Contains(idsOf(next, fields.Score), s.Score) {
		kept.Score = s.Score
	}
	return kept
}

// findLink gives the position of the link with the same ends, preferring one of
// the same role, or -1.
func findLink(m *model.Model, g *model.Graph, like *model.Link) int {
	found := -1
	for _, i := range g.Out(like.From) {
		if l := &m.Links[i]; l.To == like.To && (found < 0 || l.Role == like.Role) {
			found = i
		}
	}
	return found
}

// dropAt removes the items at these positions.
func dropAt[T any](items []T, positions ...int) []T {
	var kept []T
	gone := lists.Set(positions)
	for i, item := range items {
		if !gone[i] {
			kept = append(kept, item)
		}
	}
	return kept
}
