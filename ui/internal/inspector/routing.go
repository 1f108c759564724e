package inspector

import (
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/formula"
	"sluice/ui/internal/look"
)

// routingTable edits the weights of a node's ordinary links.
func (p *page) routingTable(id string, positions []int) object {
	links, types := p.links(positions).named("Routing table"), p.model.EntityTypes()
	byType := links.some(weighsByType)
	var lines []object
	if len(types) > 1 || byType {
		lines = append(lines, p.form.Check(id+"/table/by type", byTypeLabel, byType, false, func(on bool) {
			links.edit(func(l *model.Link) { splitWeight(l, types, on) })
		}))
	}
	if !byType {
		return column(fieldGap, append([]object{p.sharesOut(id, "", positions)}, lines...)...)
	}
	for _, entity := range types {
		admitted := slices.DeleteFunc(slices.Clone(positions), func(i int) bool { return !p.model.Links[i].Admits(entity.ID) })
		lines = append(lines, column(4, look.Divider(), p.typeLabel(entity), p.sharesOut(id, entity.ID, admitted)))
	}
	return column(fieldGap, lines...)
}

func weighsByType(l model.Link) bool { return l.Weight != nil && l.Weight.ByType != nil }

// sharesOut edits the shares of some links for one type, or for all if it is "".
func (p *page) sharesOut(id, typeID string, positions []int) object {
	key := id + "/table/" + typeID
	if len(positions) < 2 {
		if len(positions) == 0 {
			return hint("No link lets this type through")
		}
		return p.linkLabel(key, positions[0], "All to "+linkTarget(p.model, positions[0]))
	}
	rows, paths := make([]shareRow, len(positions)), make([]string, len(positions))
	for i, at := range positions {
		name, to := linkTarget(p.model, at), p.model.Links[at].To
		rows[i], paths[i] = shareRow{id: to, name: name, label: p.linkLabel(key, at, name)}, id+".to."+to+".weight"
		if typeID == "" {
			rows[i].note = p.barredInWords(&p.model.Links[at])
		}
	}
	weights := as(p.whole(), func(m model.Model) division {
		weights := make(division, len(rows))
		eachLinkOut(&m, id, rows, func(i int, l *model.Link) { weights[i] = writtenWeight(l, typeID) })
		return weights
	}, func(m *model.Model, weights division) {
		eachLinkOut(m, id, rows, func(i int, l *model.Link) { setWeight(l, m.EntityTypes(), typeID, weights[i]) })
	})
	weights.key = key
	return sharesEditor(weights, rows, paths, formula.OnEntity)
}

func (p *page) barredInWords(l *model.Link) string {
	var names []string
	for _, entity := range p.model.EntityTypes() {
		if !l.Admits(entity.ID) {
			names = append(names, entity.Name())
		}
	}
	if names == nil {
		return ""
	}
	return "Not for " + strings.Join(names, ", ") + ", whose share goes to the other links"
}

func eachLinkOut(m *model.Model, from string, rows []shareRow, act func(row int, l *model.Link)) {
	for i := range m.Links {
		if l := &m.Links[i]; l.From == from && l.Role == model.Ordinary {
			if row := slices.IndexFunc(rows, func(r shareRow) bool { return r.id == l.To }); row >= 0 {
				act(row, l)
			}
		}
	}
}
