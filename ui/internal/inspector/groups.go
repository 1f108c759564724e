package inspector

import (
	"strings"

	"fyne.io/fyne/v2/theme"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/edit"
	"sluice/internal/grouping"
	"sluice/internal/phrase"
	"sluice/ui/internal/look"
)

// groupsFold appears once there is a group, which is made from selected nodes.
func (p *page) groupsFold() object {
	if p.model.Groups == nil {
		return nil
	}
	return p.fold("groups", "Groups", phrase.Number(float64(len(p.model.Groups))), func() object {
		tree := grouping.Of(p.model)
		var lines []object
		for _, id := range tree.Members(grouping.Top) {
			if tree.Group(id) != nil {
				lines = append(lines, p.memberRow(tree, id))
			}
		}
		return column(0, append(lines, hint("Each has figures of its own, and changes nothing in a run"))...)
	})
}

// memberRow leads to a node's or a group's page.
func (p *page) memberRow(tree *grouping.Tree, id string) object {
	if g := tree.Group(id); g != nil {
		size := look.Muted(phrase.Count(len(tree.Nodes(id)), "node", "nodes"))
		return p.jump("member "+id, look.Row(8, look.Stretch(1, look.Strong(g.Name()).Truncated()), size), canvas.Selection{Group: id})
	}
	n := p.graph.Node(id)
	face := look.Row(8, look.NodeIcon(presetOf(*n), 18), look.Stretch(1, look.Label(n.Name()).Truncated()))
	return p.jump("member "+id, face, canvas.Selection{Nodes: []string{id}})
}

func (p *page) groupBody(id string) body {
	tree := grouping.Of(p.model)
	group := subject(p, "group "+id, func(m *model.Model) []model.Group { return m.Groups }, func(_ int, g *model.Group) bool { return g.ID == id }).fixed()
	name := part(group, "label", model.Group.Name, func(g *model.Group, name string) { g.Label = strings.TrimSpace(name) })
	nodes := tree.Nodes(id)
	b := body{title: titleEntry(name, id), subtitle: "A group of " + phrase.Count(len(nodes), "node", "nodes")}
	folded := p.form.Check("folded", "Folded to one card", group.first().Folded, false, func(folded bool) { p.doc.Do(edit.Fold(folded, id)) })
	actions := column(0,
		p.offered("repeat", "Repeat…", p.panel.OnRepeat), p.offered("save block", "Save as a block…", p.panel.OnSaveBlock),
		p.offered("edit nodes", "Change all its nodes together", func() { p.doc.Select(canvas.Selection{Nodes: nodes}) }))
	b.sections = []object{folded, actions, p.groupMembers(tree, id)}
	if outer := tree.Outer(id); outer != grouping.Top {
		b.sections = append(b.sections, column(2, look.Heading("Part of"), p.memberRow(tree, outer)))
	}
	b.sections = append(b.sections, row(0, p.form.Button("ungroup", look.Outlined, "Ungroup", func() { p.doc.Do(edit.Ungroup) })))
	return b
}

// offered is a link to a command, if the window has that.
func (p *page) offered(key, text string, do func()) object {
	if do == nil {
		return nil
	}
	return row(0, p.form.Link(key, text, do))
}

func (p *page) groupMembers(tree *grouping.Tree, id string) object {
	const most = 40
	members := tree.Members(id)
	lines := []object{look.Heading("Inside")}
	for _, member := range members[:min(most, len(members))] {
		remove := p.form.Icon("member "+member+"/remove", theme.CancelIcon(), "Take it out of the group", func() { p.doc.Do(edit.Regroup(tree.Outer(id), member)) })
		lines = append(lines, look.Row(4, look.Stretch(1, p.memberRow(tree, member)), remove))
	}
	if len(members) > most {
		lines = append(lines, hint("and "+phrase.Number(float64(len(members)-most))+" more"))
	}
	others := p.nodeChoices(func(n *model.Node) bool { return !tree.Holds(id, n.ID) })
	return column(0, append(lines, p.adder("members", "Add a node", others, func(node string) { p.doc.Do(edit.Regroup(id, node)) }))...)
}
