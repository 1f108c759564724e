package inspector

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/formula"
	"sluice/internal/notation"
	"sluice/internal/preset"
	"sluice/internal/words"
	"sluice/ui/internal/look"
)

var packings = model.Choices[model.Rule]{
	{Value: model.Batch, Label: "So many from one line", Help: "For pallets or buses that come by a link of their own, draw a second link in"},
	{Value: model.Assemble, Label: "A carrier and its load", Help: "Each comes by a link of its own"},
}

// collectEditor is for batches and assemblies, whether or not they pack.
func collectEditor(nodes ref[model.Node]) object {
	c := given(field(nodes, "collect", func(n *model.Node) **model.Collect { return &n.Collect }))
	writer := notation.For(nodes.page.model)
	lines := []object{gist(summary(nodes, func(n model.Node) string { return words.Capitalised(writer.Set(&n)) }))}
	rule := part(c.fixed(), "rule", func(c model.Collect) model.Rule { return c.Rule }, func(c *model.Collect, rule model.Rule) {
		*c = *preset.WithRule(c, rule)
		c.Then = model.Pack
	})
	switch now, same := common(rule, itself); {
	case !same:
	case now == model.Batch:
		lines = append(lines, batchEditor(c))
	case nodes.single():
		lines = append(lines, nodes.page.partsEditor(nodes.first()))
	}
	if presetOf(nodes.first()) == preset.Pack {
		lines = append(lines, line(choice(rule.named("Packs"), packings)))
	}
	then := part(c, "then", func(c model.Collect) model.Ending { return c.Ending() }, func(c *model.Collect, e model.Ending) { c.Then = e })
	return column(fieldGap, append(lines, line(choice(then, model.Endings)), sameEditor(c))...)
}

func batchEditor(c ref[model.Collect]) object {
	size := field(c, "size", func(c *model.Collect) **model.Quantity { return &c.Size })
	after := field(c, "after", func(c *model.Collect) **float64 { return &c.After })
	least := field(c, "min", func(c *model.Collect) **int { return &c.Min })
	return line(
		quantityEntry(size, false).captioned(size.name),
		input(after, optional(after.declaredAmount(), "no limit")).explained("With a time, whoever is there goes once the first has waited that long."),
		input(least, optional(count[int](model.MaxCount), "all")),
	)
}

// partsEditor has a row for each link into an assembly.
func (p *page) partsEditor(n model.Node) object {
	in := p.graph.In(n.ID)
	if in == nil {
		return hint("Link each sort of part to it. Each gets a Queue of its own.")
	}
	const nameWidth = 2
	heading := func(text string) cell { return cell{control: look.Caption(text).Truncated()} }
	lines := []object{line(cell{control: look.Caption("From"), stretch: nameWidth}, heading("Needs"), heading("Or at least"))}
	var sources model.Choices[string]
	for _, i := range in {
		take, least := takeCells(p.links([]int{i}))
		lines = append(lines, line(cell{control: p.linkLabel(n.ID+"/parts", i, linkSource(p.model, i)), stretch: nameWidth}, take, least))
		sources = append(sources, model.Choice[string]{Value: p.model.Links[i].From, Label: "The one from " + linkSource(p.model, i)})
	}
	if len(in) == 1 {
		return column(4, append(lines, hint("Link another sort of part to it, and that gets a row here."))...)
	}
	return column(fieldGap, column(4, lines...), line(choice(p.leaderOf(n), sources)))
}

// leaderOf is the sender on the first link into an assembly.
func (p *page) leaderOf(n model.Node) ref[string] {
	leader := as(p.whole(), func(m model.Model) string {
		if in := m.Graph().In(n.ID); in != nil {
			return m.Links[in[0]].From
		}
		return ""
	}, func(m *model.Model, from string) {
		in := m.Graph().In(n.ID)
		if at := slices.IndexFunc(in, func(i int) bool { return m.Links[i].From == from }); at > 0 {
			first := m.Links[in[at]]
			for _, earlier := range slices.Backward(in[:at]) { // One at a time, so that the others keep their order.
				putBefore(m.Links, earlier, slices.IndexFunc(m.Links, func(l model.Link) bool { return l.From == first.From && l.To == n.ID }))
			}
		}
	})
	leader.key = n.ID + "/leader"
	return leader.named(map[model.Ending]string{model.Merge: "Which part goes on", model.Pack: "Which carries the rest", model.Apart: "Which comes first"}[n.Collect.Ending()])
}

// sameEditor offers the type and the attributes, and otherwise takes a formula.
func sameEditor(c ref[model.Collect]) object {
	by := field(c, "by", func(c *model.Collect) *model.Formula { return &c.By })
	choices := model.Choices[model.Formula]{{Label: "No matter"}}
	if len(c.page.model.Types) > 1 {
		choices = append(choices, model.Choice[model.Formula]{Value: "type", Label: "Type"})
	}
	for _, a := range c.page.model.Attributes {
		choices = append(choices, model.Choice[model.Formula]{Value: model.Formula(formula.Quote(a.ID)), Label: a.Name()})
	}
	labels := make([]string, len(choices), len(choices)+1)
	for i, choice := range choices {
		labels[i] = choice.Label
	}
	now, same := common(by, itself)
	typing, index := by.key+"/text", slices.IndexFunc(choices, func(c model.Choice[model.Formula]) bool { return same && c.Value == now })
	var box object
	if index < 0 || c.page.panel.unfolded[typing] { // It must not turn into a choice in the midst of typing.
		c.page.panel.unfolded[typing], index = true, len(choices)
		box = line(formulaEntry(by, formula.OnEntity, "such as floor(weight / 10)").explained(by.help()))
	}
	list := c.page.form.Select(by.key+"/menu", append(labels, "Value of a formula"), index, func(i int) {
		if c.page.panel.unfolded[typing] = i == len(choices); i < len(choices) {
			by.set(choices[i].Value)
		}
		c.page.form.Rebuild()
	})
	return column(4, line(cell{control: list}.captioned(by.name)), box)
}
