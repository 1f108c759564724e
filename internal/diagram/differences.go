package diagram

import (
	"reflect"
	"slices"

	"sluice/engine/model"
)

// Differing lists the nodes whose settings, links out or resources are not the
// same in two variants of one model.
func Differing(a, b *model.Model) (nodes []string) {
	a, b = a.Recalculated(), b.Recalculated()
	relinked, inA := map[string]bool{}, positionsByID(a)
	for i := range min(len(a.Links), len(b.Links)) {
		if !reflect.DeepEqual(a.Links[i], b.Links[i]) {
			relinked[b.Links[i].From] = true
		}
	}
	changed := slices.DeleteFunc(slices.Clone(b.Resources), func(r model.Resource) bool { return reflect.DeepEqual(&r, a.Resource(r.ID)) })
	for i := range b.Nodes {
		n := &b.Nodes[i]
		at, inBoth := inA[n.ID]
		if !inBoth || relinked[n.ID] || !reflect.DeepEqual(n, &a.Nodes[at]) ||
			slices.ContainsFunc(changed, func(r model.Resource) bool { return callsOn(n, r.ID) }) {
			nodes = append(nodes, n.ID)
		}
	}
	return nodes
}

func (d *drawing) differences() {
	for _, id := range d.Differing {
		if s := d.shown(id); s != nil {
			d.outline(s, 2, d.Palette.Accent)
			d.flags = append(d.flags, flag{s, "differs", d.Palette.Accent})
		}
	}
}
