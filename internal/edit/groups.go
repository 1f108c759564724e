package edit

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/grouping"
	"sluice/internal/lists"
)

// OfGroup selects a group, with all its nodes.
func OfGroup(tree *grouping.Tree, id string) Selection {
	return Selection{Group: id, Nodes: tree.Nodes(id)}
}

// Members lists the selected nodes, with each group that is selected whole in place of its own.
func (s Selection) Members(tree *grouping.Tree) []string {
	if s.Group != "" {
		return []string{s.Group}
	}
	return tree.Whole(s.Nodes)
}

// addGroup makes a group of what is selected, inside the group that held it all, and selects that.
func (d *Draft) addGroup(s Selection) {
	tree := grouping.Of(d.Model)
	members := s.Members(tree)
	outer, label := tree.Common(members...), namesOf(d.Groups).take("Group", " ")
	id := d.FreeID(label)
	d.Groups = append(d.Groups, model.Group{ID: id, Label: label})
	d.Join(id, members...)
	d.Join(outer, id)
	d.Select = new(OfGroup(grouping.Of(d.Model), id))
}

// Join takes nodes and groups out of the groups that they are in, and puts them in another, or in none.
func (d *Draft) Join(group string, ids ...string) {
	joining := lists.Set(ids)
	for i := range d.Groups {
		g := &d.Groups[i]
		if g.Nodes = slices.DeleteFunc(g.Nodes, func(id string) bool { return joining[id] }); g.ID == group {
			g.Nodes = append(g.Nodes, ids...)
		}
	}
}

// takeOut moves what is selected one level out of its groups.
func (d *Draft) takeOut(s Selection) {
	tree := grouping.Of(d.Model)
	for _, id := range leavers(tree, s) {
		d.Join(tree.Outer(tree.Outer(id)), id)
	}
}

// CanTakeOut reports whether something selected is in a group that is not.
func CanTakeOut(m *model.Model, s Selection) bool { return leavers(grouping.Of(m), s) != nil }

// leavers lists what takeOut would move.
func leavers(tree *grouping.Tree, s Selection) []string {
	ids := s.Members(tree)
	if s.Group == "" && len(s.Nodes) == 1 {
		ids = s.Nodes
	}
	return lists.Keep(ids, func(id string) bool { return tree.Outer(id) != grouping.Top })
}

// Groups lists the groups that are selected whole, and are in no other that is.
func (s Selection) Groups(m *model.Model) []string {
	tree := grouping.Of(m)
	return lists.Keep(s.Members(tree), func(id string) bool { return tree.Group(id) != nil })
}

// ungroup removes some groups, leaves their members in the groups round them, and selects their nodes.
func (d *Draft) ungroup(ids ...string) {
	d.Select = &Selection{Nodes: grouping.Of(d.Model).Nodes(ids...)}
	for _, id := range ids {
		d.Fold(id, false)
		tree := grouping.Of(d.Model)
		d.Join(tree.Outer(id), tree.Members(id)...)
		d.dropGroup(id)
	}
}

func (d *Draft) dropGroup(id string) {
	d.Join(grouping.Top, id)
	d.Groups = slices.DeleteFunc(d.Groups, func(g model.Group) bool { return g.ID == id })
}

// Fold draws a group as one card, or opens it and moves aside whatever it would then cover.
func (d *Draft) Fold(id string, folded bool) {
	was := diagram.Outlines(d.Model)
	card, _ := was.Room(id)
	if was.Groups().Group(id).Folded = folded; !folded {
		d.clearWay(was, card, id)
	}
}

// foldAll folds the outermost groups within one, or unfolds all that are in it.
func (d *Draft) foldAll(tree *grouping.Tree, within string, folded bool) {
	for _, id := range tree.Members(within) {
		if g := tree.Group(id); g != nil && g.Folded != folded {
			d.Fold(id, folded)
		}
		if !folded {
			d.foldAll(tree, id, folded)
		}
	}
}

// FoldName is the name of folding, or of unfolding.
func FoldName(folded bool) string {
	if folded {
		return "Fold"
	}
	return "Unfold"
}

// dropEmptied removes the groups whose last node the edit has taken.
func (d *Draft) dropEmptied() {
	if len(d.Groups) == 0 {
		return
	}
	was, now := grouping.Of(d.before), grouping.Of(d.Model)
	for _, g := range slices.Clone(d.Groups) {
		if was.Group(g.ID) != nil && now.Nodes(g.ID) == nil && was.Nodes(g.ID) != nil {
			d.dropGroup(g.ID)
		}
	}
}

// supplyGroups puts each new node in the frame where it lies. One that lies in none
// joins its neighbours' group, unless the user has put it outside with a single link.
func (d *Draft) supplyGroups(was *model.Graph) {
	if len(d.before.Groups) == 0 {
		return
	}
	frames, tree, graph := diagram.Outlines(d.Model), grouping.Of(d.Model), d.Graph()
	homes := map[string]string{}
	var added []string
	for i := range d.Nodes {
		n := &d.Nodes[i]
		if was.Node(n.ID) != nil || d.pasted[n.ID] || tree.Outer(n.ID) != grouping.Top {
			continue
		}
		var neighbours []string
		for _, l := range slices.Concat(graph.In(n.ID), graph.Out(n.ID)) {
			neighbours = append(neighbours, lists.Without([]string{d.Links[l].From, d.Links[l].To}, []string{n.ID})...)
		}
		home, byHand := frames.GroupAt(Centre(n)), d.Select != nil && slices.Contains(d.Select.Nodes, n.ID)
		if common := tree.Common(neighbours...); (!byHand || len(neighbours) > 1) && tree.Holds(home, common) {
			home = common
		}
		homes[n.ID], added = home, append(added, n.ID)
	}
	for _, id := range added {
		d.Join(homes[id], id)
	}
}

// groupsWithin lists, in a sound form, some groups of a model and all those inside them.
func groupsWithin(m *model.Model, tree *grouping.Tree, ids []string) (groups []model.Group) {
	chosen := lists.Set(ids)
	for i, g := range m.Groups {
		for id := range tree.Outwards(g.ID) {
			if chosen[id] && tree.Group(g.ID) == &m.Groups[i] {
				g.Nodes = append([]string{}, tree.Members(g.ID)...)
				groups = append(groups, g)
				break
			}
		}
	}
	return groups
}
