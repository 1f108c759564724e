package inspector

import (
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/edit"
	"sluice/internal/formula"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/ui/internal/look"
)

// figuresSection makes a measure of two selected nodes, or a group of several.
func figuresSection(nodes ref[model.Node]) object {
	ids := idsOf(nodes)
	if len(ids) < 2 {
		return nil
	}
	p := nodes.page
	var measure object
	if edit.CanMeasure(p.doc.Model(), edit.Selection(p.doc.Selection())) {
		measure = p.offered("measure", "Measure the time between them", func() {
			p.doc.Do(edit.MeasureSelection)
			p.form.Reveal(p.form.Find("measures/fold/all"))
		})
	}
	return column(0, measure, p.offered("group", "Group them", func() { p.doc.Do(edit.Group(edit.Selection{Nodes: ids})) }))
}

func (p *page) measuresFold() object {
	all := field(p.whole().fixed(), "measures", func(m *model.Model) *[]model.Measure { return &m.Measures })
	all.key = "measures"
	brief := unlessZero(func(n int) string { return phrase.Number(float64(n)) })(len(all.first()))
	return p.fold(all.key, all.name, brief, func() object {
		var lines []object
		for i := range all.first() {
			lines = append(lines, measureEditor(all, i), look.Divider())
		}
		add := p.adder(all.key, "Measure the time to…", p.nodeChoices(isMeasurable), func(id string) { p.doc.Do(edit.AddMeasure("", id)) })
		if lines == nil {
			return column(4, add, hint("A time such as door to doctor, with its percentiles. Or select two nodes."))
		}
		return column(fieldGap, append(lines, add)...)
	})
}

func isMeasurable(n *model.Node) bool { return n.Kind != model.Arrivals }

func measureEditor(all ref[[]model.Measure], i int) object {
	id := all.first()[i].ID
	measure := subject(all.page, "measure "+id, func(m *model.Model) []model.Measure { return m.Measures },
		func(_ int, m *model.Measure) bool { return m.ID == id })
	measure.path = id
	name := part(measure, "label", model.Measure.Name, func(m *model.Measure, name string) { m.Label = strings.TrimSpace(name) })
	from := field(measure, "from", func(m *model.Measure) *string { return &m.From })
	starts := append(model.Choices[string]{{Label: "Arriving"}}, all.page.nodeChoices(isMeasurable)...)
	target := field(measure, "target", func(m *model.Measure) **float64 { return &m.Target })
	within := target.declaredAmount()
	if measure.first().Value != "" {
		within = amount(notation.Number{Range: target.declared.Range()})
	}
	start, stops := cell{control: bareChoice(from, starts)}.captioned(from.name), stopsEditor(measure)
	ends := line(start, stops)
	if len(measure.first().To) > 1 { // Their buttons leave too little of half a line.
		ends = column(6, line(start), line(stops))
	}
	return column(6,
		look.Row(4, look.Stretch(1, titleEntry(name, id)), itemRemover(all, i, "Remove this measure")),
		ends,
		line(input(target.partOf(name.first(), target.name), optional(within, "none")).explained(target.help())),
		recordsEditor(field(measure, "value", func(m *model.Measure) *model.Formula { return &m.Value })))
}

// stopsEditor lists the nodes at any of which a measure stops.
func stopsEditor(measure ref[model.Measure]) cell {
	to := field(measure, "to", func(m *model.Measure) *[]string { return &m.To })
	choices := to.page.nodeChoices(isMeasurable)
	var lines []object
	for i := range to.first() {
		list := bareChoice(item(to, i), choices)
		if len(to.first()) > 1 {
			list = look.Row(0, look.Stretch(1, list), itemRemover(to, i, "No longer stop there"))
		}
		lines = append(lines, list)
	}
	others := slices.DeleteFunc(slices.Clone(choices), func(c model.Choice[string]) bool { return slices.Contains(to.first(), c.Value) })
	more := to.page.adder(to.key, "or…", others, func(id string) { to.edit(func(ids *[]string) { *ids = append(*ids, id) }) })
	return cell{control: column(4, append(lines, more)...)}.captioned(to.name).
		explained("It stops as service begins there, or on entering a node with no time")
}

// recordsEditor is a quiet link until a measure records something other than the time.
func recordsEditor(value ref[model.Formula]) object {
	if value.first() == "" && !value.page.panel.unfolded[value.key] {
		return row(0, value.page.form.Button(value.key+"/open", look.SmallLink, "Record a value instead", func() {
			value.page.panel.unfolded[value.key] = true
			value.page.form.Rebuild()
			value.page.form.Focus(value.key)
		}))
	}
	value.page.panel.unfolded[value.key] = true
	return line(formulaEntry(value.fixed(), formula.OnEntity, "the time").captioned(value.name).explained(value.help()))
}
