package inspector

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/ui/internal/look"
)

// groupsFold appears once there is a group, which is made from selected nodes.
func (p *page) groupsFold() object {
	all := field(p.whole().fixed(), "groups", func(m *model.Model) *[]model.Group { return &m.Groups })
	if all.key = "groups"; all.first() == nil {
		return nil
	}
	return p.fold(all.key, all.name, phrase.Number(float64(len(all.first()))), func() object {
		names := map[string]string{}
		taken := map[string]bool{}
		for _, g := range all.first() {
			names[g.ID] = g.Name()
			for _, id := range g.Nodes {
				taken[id] = true
			}
		}
		free := p.nodeChoices(func(n *model.Node) bool { return !taken[n.ID] })
		var lines []object
		for i := range all.first() {
			lines = append(lines, groupEditor(all, i, names, free), look.Divider())
		}
		return column(fieldGap, append(lines, hint("Each has figures of its own, and changes nothing in a run"))...)
	})
}

func groupEditor(all ref[[]model.Group], i int, names map[string]string, free model.Choices[string]) object {
	group := item(all, i)
	name := part(group, "label", model.Group.Name, func(g *model.Group, name string) { g.Label = strings.TrimSpace(name) })
	members := part(group, "nodes", func(g model.Group) []string { return g.Nodes },
		func(g *model.Group, ids []string) { g.Nodes = append([]string{}, ids...) })
	remove := all.page.form.Icon(group.key+"/remove", theme.CancelIcon(), "Remove this group, and keep its nodes", func() {
		all.edit(func(groups *[]model.Group) {
			*groups = withoutItem(*groups, i)
			for k, outer := range *groups {
				if at := slices.Index(outer.Nodes, group.first().ID); at >= 0 {
					(*groups)[k].Nodes = slices.Replace(outer.Nodes, at, at+1, members.first()...)
				}
			}
		})
	})
	lines := []object{look.Row(4, look.Stretch(1, titleEntry(name, group.first().ID)), remove)}
	for k, id := range members.first() {
		label := look.Label(cmp.Or(names[id], all.page.model.NameOf(id))).Truncated()
		lines = append(lines, look.Row(4, look.Stretch(1, label), itemRemover(members, k, "Take it out of the group")))
	}
	return column(2, append(lines, all.page.adder(members.key, "Add a node", free, func(id string) {
		members.edit(func(ids *[]string) { *ids = append(*ids, id) })
	}))...)
}
