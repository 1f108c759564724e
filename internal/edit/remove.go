package edit

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/lists"
)

// Remove deletes what is selected, and every reference to it.
func (d *Draft) Remove(s Selection) {
	gone := lists.Set(s.Nodes)
	d.Links, d.Notes = dropAt(d.Links, s.Links...), dropAt(d.Notes, s.Notes...)
	d.Nodes = slices.DeleteFunc(d.Nodes, func(n model.Node) bool { return gone[n.ID] })
	d.Types = slices.DeleteFunc(d.Types, func(t model.Type) bool { return t.ID == s.Type })
	d.Resources = slices.DeleteFunc(d.Resources, func(r model.Resource) bool { return r.ID == s.Resource })
	d.Scores = slices.DeleteFunc(d.Scores, func(score model.Score) bool { return score.ID == s.Score })
	if s.Value != "" {
		d.removeValue(s.Value)
	}
	d.forgetRemoved()
	d.dropEmptied()
	if s.Group != "" {
		d.dropGroup(s.Group)
	}
	d.settleTakes()
	d.settleWaiting(d.before.Graph())
	d.settleCarrying(d.before.Graph())
	d.noticeUses()
	d.Select = &Selection{}
}

// forgetRemoved drops the references to whatever the edit has removed so far.
func (d *Draft) forgetRemoved() {
	if gone := lists.Without(ownIDs(d.before), ownIDs(d.Model)); gone != nil {
		starts := map[string]string{}
		for _, m := range d.Measures {
			starts[m.ID] = m.From
		}
		renameIDs(d.Model, dropping(gone))
		d.tidyNeeds()
		for i, m := range d.Measures { // With no start it would time the whole journey, so it is left to be mended.
			d.Measures[i].From = starts[m.ID]
		}
	}
	if gone := lists.Without(valueIDs(d.before), valueIDs(d.Model)); gone != nil {
		fields.Rename(d.Model, dropping(gone), fields.Value)
	}
	if gone := lists.Without(typeIDs(d.before), typeIDs(d.Model)); gone != nil {
		renameTypes(d.Model, dropping(gone))
	}
}

// dropLink removes a link, and the Exit that only it led to.
func (d *Draft) dropLink(at int) {
	to := d.Links[at].To
	d.Links = slices.Delete(d.Links, at, at+1)
	if !slices.ContainsFunc(d.Links, func(l model.Link) bool { return l.To == to }) {
		d.Nodes = slices.DeleteFunc(d.Nodes, func(n model.Node) bool { return n.ID == to && n.Kind == model.Exit })
	}
}

// ownIDs lists the ids of the nodes and resources.
func ownIDs(m *model.Model) []string {
	ids := make([]string, 0, len(m.Nodes)+len(m.Resources))
	for i := range m.Nodes {
		ids = append(ids, m.Nodes[i].ID)
	}
	for i := range m.Resources {
		ids = append(ids, m.Resources[i].ID)
	}
	return ids
}

func dropping(ids []string) renaming {
	gone := lists.Set(ids)
	return func(id string) string {
		if gone[id] {
			return ""
		}
		return id
	}
}
