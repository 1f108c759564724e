package inspector

import (
	"strings"

	"sluice/engine/model"
)

func holdEditor(bags ref[model.Node]) object {
	hold := field(bags, "hold", func(n *model.Node) *bool { return &n.Hold })
	explanation := hold.help()
	if bag := bags.first(); bags.single() && bag.Hold {
		explanation += ", and then for the time below. " + bags.page.wakersInWords(bag.ID)
	}
	return check(hold, explanation)
}

func (p *page) wakersInWords(bag string) string {
	var names []string
	for _, n := range p.model.Nodes {
		if n.Wakes != nil && n.Wakes.Bag == bag {
			names = append(names, n.Name())
		}
	}
	if names == nil {
		return "Nothing wakes them yet: select the node that should, and open Wakes."
	}
	return "Woken by " + strings.Join(names, ", ") + "."
}

// wakesFold appears once the model has a Bag that holds.
func wakesFold(nodes ref[model.Node]) object {
	wakes := field(nodes, "wakes", func(n *model.Node) **model.Wakes { return &n.Wakes })
	bagOf := func(w *model.Wakes) string { return orZero(w).Bag }
	choices := model.Choices[string]{{Label: "No Bag", Help: wakes.help()}}
	for _, n := range nodes.page.model.Nodes {
		if n.Hold {
			choices = append(choices, model.Choice[string]{Value: n.ID, Label: n.Name(), Help: wakes.help()})
		}
	}
	if len(choices) == 1 && !wakes.some(isSet) {
		return nil
	}
	brief := summary(wakes, func(w *model.Wakes) string { return nodes.page.model.NameOf(bagOf(w)) })
	return nodes.page.fold(wakes.key, wakes.name, brief, func() object {
		bag := part(wakes.fixed(), "bag", bagOf, func(w **model.Wakes, id string) {
			if *w = (&model.Wakes{Bag: id, Count: orZero(*w).Count}); id == "" {
				*w = nil
			}
		})
		cells := []cell{choice(bag.named("Wakes those in"), choices)}
		if wakes.some(isSet) {
			most := field(given(wakes), "count", func(w *model.Wakes) **int { return &w.Count }).named("How many")
			cells[0].stretch = 2
			cells = append(cells, input(most, optional(count[int](model.MaxCount), "all")))
		}
		return line(cells...)
	})
}
