package inspector

import (
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"sluice/engine/model"
	"sluice/internal/formula"
	"sluice/internal/lists"
	"sluice/ui/internal/look"
)

type amounts = map[string]model.Formula

// addsFold appears once the model has stock.
func addsFold(nodes ref[model.Node]) object {
	adds := field(nodes, "adds", func(n *model.Node) *amounts { return &n.Adds })
	var others model.Choices[string]
	for _, r := range nodes.page.model.Resources {
		if r.Stock != nil && adds.some(func(a amounts) bool { return a[r.ID] == "" }) {
			others = append(others, model.Choice[string]{Value: r.ID, Label: r.Name()})
		}
	}
	all := amounts{}
	for _, a := range adds.values {
		maps.Copy(all, a)
	}
	if len(all)+len(others) == 0 {
		return nil
	}
	ids := slices.Sorted(maps.Keys(all))
	return nodes.page.fold(adds.key, adds.name, nodes.page.namesOf(ids), func() object {
		var lines []object
		for _, id := range ids {
			lines = append(lines, addEditor(adds, id))
		}
		if others != nil {
			lines = append(lines, nodes.page.adder(adds.key, "Add to…", others, func(id string) {
				adds.edit(func(a *amounts) {
					fresh := amounts{id: "1"}
					maps.Copy(fresh, *a)
					*a = fresh
				})
			}))
		}
		return column(6, append(lines, hint(adds.help()))...)
	})
}

func addEditor(adds ref[amounts], id string) object {
	name := adds.page.model.NameOf(id)
	amount := part(where(adds, func(a amounts) bool { return a[id] != "" }), id,
		func(a amounts) model.Formula { return a[id] }, func(a *amounts, f model.Formula) { (*a)[id] = f })
	box := entry(amount.named("Amount of "+name), adds.page.needed(formula.OnEntity))
	remove := adds.page.form.Icon(amount.key+"/remove", theme.CancelIcon(), "No longer add to "+name, func() {
		adds.edit(func(a *amounts) {
			if delete(*a, id); len(*a) == 0 {
				*a = nil
			}
		})
	})
	box.control = look.Row(4, look.Stretch(1, box.control), look.Stretch(1, look.Label("×  "+name).Truncated()), remove)
	return line(box)
}

func (p *page) namesOf(ids []string) string {
	return strings.Join(lists.Map(ids, p.model.NameOf), ", ")
}
