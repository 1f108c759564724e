package inspector

import (
	"slices"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/internal/preset"
	"sluice/internal/trait"
	"sluice/ui/internal/look"
)

func linksBody(links ref[model.Link]) body {
	b := body{title: look.Title(phrase.Count(len(links.values), "link", "links")), subtitle: "A change here goes to all of them"}
	if l := links.first(); links.single() {
		b.title, b.subtitle = look.Title(links.page.model.NameOf(l.From)+" to "+links.page.model.NameOf(l.To)).Wrapped(), "Link"
	}
	role := field(links, "role", func(l *model.Link) *model.Role { return &l.Role }).fixed()
	b.sections = []object{line(choice(role, rolesFor(links)))}
	if links.all(func(l model.Link) bool { return l.Role == model.Ordinary }) {
		b.sections = append(b.sections, takeSection(links), weightSection(links), onlySection(links))
	}
	sets := field(links, "set", func(l *model.Link) *[]model.Formula { return &l.Set })
	b.folds = append([]object{ifFold(links), whileFold(links), becomeFold(links), setsFold(sets)},
		declaredFolds(links, "from", "to", "role", "weight", "only", "become", "if", "while", "set", "take", "min")...)
	return b
}

func rolesFor(links ref[model.Link]) model.Choices[model.Role] {
	return slices.DeleteFunc(slices.Clone(model.Roles), func(c model.Choice[model.Role]) bool {
		return c.Value != model.Ordinary && links.some(func(l model.Link) bool {
			from := links.page.graph.Node(l.From)
			return l.Role != c.Value && (from == nil || !preset.MayHaveLink(links.page.model, from, c.Value))
		})
	})
}

func weightSection(links ref[model.Link]) object {
	if links.all(func(l model.Link) bool {
		rule := links.page.graph.Routing(l.From)
		return l.Weight == nil && (len(links.page.graph.OutWith(l.From, model.Ordinary)) < 2 || rule == model.ByRoute || rule == model.ToAll)
	}) {
		return nil
	}
	var table object
	if from := links.first().From; links.single() {
		table = links.page.form.Link("table", "Whole table", func() { links.page.doc.Select(canvas.Selection{Nodes: []string{from}}) })
	}
	if !links.some(weighsByType) {
		return section("Routing", table, line(input(weightOf(links), optional(number(model.FromZero), "none")).explained(shareInWords(links, ""))))
	}
	var lines []object
	for _, entity := range links.page.model.EntityTypes() {
		lines = append(lines, line(input(ownWeightOf(links, entity), number(model.FromZero)).explained(shareInWords(links, entity.ID))))
	}
	return section("Routing", table, lines...)
}

func shareInWords(links ref[model.Link], typeID string) string {
	l := links.first()
	if !links.single() || links.page.graph.Routing(l.From) != model.ByTable || links.page.decides(l.From) {
		return "With weights, a node draws one of its links at random, in proportion"
	}
	var own, sum float64
	for _, i := range links.page.graph.OutWith(l.From, model.Ordinary) {
		if other := links.page.model.Links[i]; typeID == "" || other.Admits(typeID) {
			if trait.LiveWeight(&other, typeID) != "" {
				return "The weights are worked out for each entity"
			}
			if sum += other.WeightFor(typeID); other.To == l.To {
				own = other.WeightFor(typeID)
			}
		}
	}
	return "Beside the other links, that is " + phrase.Percent(own/sum) + " of those leaving " + links.page.model.NameOf(l.From)
}

func onlySection(links ref[model.Link]) object {
	types := links.page.model.EntityTypes()
	if len(types) == 1 && links.all(func(l model.Link) bool { return l.Only == nil }) {
		return nil
	}
	var lines []object
	for _, entity := range types {
		admitted := part(links.fixed(), "only."+entity.ID, func(l model.Link) bool { return l.Admits(entity.ID) },
			func(l *model.Link, on bool) { admit(l, types, entity.ID, on) })
		lines = append(lines, check(admitted.named(entity.Name()), ""))
	}
	return section("Who may take it", nil, column(4, lines...))
}

func admit(l *model.Link, types []model.Type, typeID string, on bool) {
	only := []string{}
	for _, entity := range types {
		if entity.ID == typeID && on || entity.ID != typeID && l.Admits(entity.ID) {
			only = append(only, entity.ID)
		}
	}
	if l.Only = only; len(only) == len(types) {
		l.Only = nil
	}
}

func becomeFold(links ref[model.Link]) object {
	become := field(links, "become", func(l *model.Link) *string { return &l.Become }).named("Those who take it become")
	choices := model.Choices[string]{{Label: "No other type"}}
	for _, entity := range links.page.model.Types {
		choices = append(choices, model.Choice[string]{Value: entity.ID, Label: entity.Name(), Help: "From then on they have that type's times, routes and priority"})
	}
	brief := summary(become, unlessZero(func(id string) string { return choices.Of(id).Label }))
	return links.page.fold(become.key, "Change of type", brief, func() object {
		if len(choices) < 3 && brief == "" {
			return hint("Add a second entity type first. Those who take this link can then become it.")
		}
		return line(choice(become, choices))
	})
}
