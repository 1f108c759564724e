// Package grouping tells what is inside what, among a model's groups.
package grouping

import (
	"iter"
	"slices"

	"sluice/engine/model"
)

// Top stands for the model itself, as the group round all the others.
const Top = ""

// Tree is the nesting of one model's groups. It tolerates any model: a member that
// is missing, is in a group already or would close a ring is left out.
type Tree struct {
	groups  map[string]*model.Group
	outer   map[string]string
	members map[string][]string
}

// Of reads a model's groups, which must not change while the tree is in use.
func Of(m *model.Model) *Tree {
	t := &Tree{groups: map[string]*model.Group{}, outer: map[string]string{}, members: map[string][]string{}}
	exists, ids := make(map[string]bool, len(m.Nodes)), make([]string, 0, len(m.Nodes))
	for i := range m.Nodes {
		if id := m.Nodes[i].ID; id != Top && !exists[id] {
			exists[id], ids = true, append(ids, id)
		}
	}
	for i, g := range m.Groups {
		if g.ID != Top && !exists[g.ID] {
			exists[g.ID], t.groups[g.ID], ids = true, &m.Groups[i], append(ids, g.ID)
		}
	}
	for _, id := range ids[len(ids)-len(t.groups):] {
		for _, member := range t.groups[id].Nodes {
			if exists[member] && t.outer[member] == Top && !t.Holds(member, id) {
				t.outer[member], t.members[id] = id, append(t.members[id], member)
			}
		}
	}
	t.members[Top] = slices.DeleteFunc(ids, func(id string) bool { return t.outer[id] != Top })
	return t
}

// Group is the group with this id, or nil.
func (t *Tree) Group(id string) *model.Group { return t.groups[id] }

// Outer is the group that a node or group is directly in, or [Top].
func (t *Tree) Outer(id string) string { return t.outer[id] }

// Members lists the nodes and groups that are directly in a group. It is read-only.
func (t *Tree) Members(group string) []string { return t.members[group] }

// Outwards yields a node or group, and then each group round it.
func (t *Tree) Outwards(id string) iter.Seq[string] {
	return func(yield func(string) bool) {
		at := id
		for at != Top && yield(at) {
			at = t.outer[at]
		}
	}
}

// Holds reports whether something is a group itself, or at any depth inside it.
func (t *Tree) Holds(group, id string) bool {
	for id != group && id != Top {
		id = t.outer[id]
	}
	return id == group
}

// Nodes lists the nodes in some groups, at any depth. A node stands for itself.
func (t *Tree) Nodes(ids ...string) (nodes []string) {
	for _, id := range ids {
		if t.groups[id] == nil {
			nodes = append(nodes, id)
		} else {
			nodes = append(nodes, t.Nodes(t.members[id]...)...)
		}
	}
	return nodes
}

// Common is the innermost group round all of some nodes and groups, or [Top].
func (t *Tree) Common(ids ...string) string {
	if len(ids) == 0 {
		return Top
	}
	common := t.outer[ids[0]]
	for _, id := range ids[1:] {
		for !t.Holds(common, t.outer[id]) {
			common = t.outer[common]
		}
	}
	return common
}

// Within is the member of a group that is, or holds, something inside the group.
func (t *Tree) Within(group, id string) string {
	for t.outer[id] != group && id != Top {
		id = t.outer[id]
	}
	return id
}

// Shown is what stands for a node or group on the diagram: the outermost folded
// group round it, or else itself.
func (t *Tree) Shown(id string) string {
	for outer := range t.Outwards(t.outer[id]) {
		if t.groups[outer].Folded {
			id = outer
		}
	}
	return id
}

// Whole lists some nodes with each group that they fill in place of its members.
func (t *Tree) Whole(nodes []string) (ids []string) {
	full, count := map[string]bool{}, map[string]int{}
	for _, node := range nodes {
		for id := range t.Outwards(node) {
			if full[id] || count[id] < len(t.members[id]) {
				break
			}
			full[id] = true
			count[t.outer[id]]++
		}
	}
	listed := map[string]bool{}
	for _, id := range nodes {
		for full[t.outer[id]] {
			id = t.outer[id]
		}
		if !listed[id] {
			listed[id], ids = true, append(ids, id)
		}
	}
	return ids
}
