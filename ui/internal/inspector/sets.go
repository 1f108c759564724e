package inspector

import (
	"fmt"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/formula"
	"sluice/internal/newid"
	"sluice/ui/internal/look"
)

func nodeSetsFold(nodes ref[model.Node]) object {
	return setsFold(field(nodes, "set", func(n *model.Node) *[]model.Formula { return &n.Set }))
}

// The choices that make a value to set. No id has a space.
const (
	newAttribute = "new attribute"
	newVariable  = "new variable"
)

// setsFold edits rows of [what] = [formula].
func setsFold(sets ref[[]model.Formula]) object {
	brief := summary(sets, func(list []model.Formula) string {
		var names []string
		for _, text := range list {
			what, _ := sides(text)
			names = append(names, sets.page.model.NameOf(what))
		}
		return strings.Join(names, ", ")
	})
	return sets.page.fold(sets.key, sets.name, brief, func() object {
		var lines []object
		if sets.all(func(list []model.Formula) bool { return slices.Equal(list, sets.first()) }) {
			for i := range sets.first() {
				lines = append(lines, setEditor(sets, i))
			}
		} else {
			lines = append(lines, hint("These differ. Select one to see its own."))
		}
		choices := append(sets.page.settable(), model.Choice[string]{Value: newAttribute, Label: "A new attribute, on each entity"},
			model.Choice[string]{Value: newVariable, Label: "A new variable, for the whole model"})
		add := sets.page.adder(sets.key, "Set…", choices, func(what string) {
			sets.page.doc.Edit(sets.stepName(), func(m *model.Model) {
				id := ensureValue(m, what)
				sets.visit(m, func(list *[]model.Formula) { *list = append(*list, assignment(id, id)) })
			})
			sets.page.form.Focus(fmt.Sprint(sets.key, "/", len(sets.first()), "/value"))
		})
		return column(6, append(lines, add, hint(sets.help()+", from the top down"))...)
	})
}

func (p *page) settable() (choices model.Choices[string]) {
	for _, a := range p.model.Attributes {
		choices = append(choices, model.Choice[string]{Value: a.ID, Label: a.Name()})
	}
	for _, v := range p.model.Variables {
		if v.Value.Schedule == nil {
			choices = append(choices, model.Choice[string]{Value: v.ID, Label: v.Name()})
		}
	}
	return append(choices, model.Choice[string]{Value: "priority", Label: "Priority"})
}

// ensureValue gives the id of what was chosen, and adds that if it is new.
func ensureValue(m *model.Model, what string) string {
	switch what {
	case newAttribute:
		m.Attributes = append(m.Attributes, model.Attribute{ID: newid.ForValue(m, "attribute")})
		return m.Attributes[len(m.Attributes)-1].ID
	case newVariable:
		m.Variables = append(m.Variables, model.Variable{ID: newid.ForValue(m, "variable")})
		return m.Variables[len(m.Variables)-1].ID
	}
	return what
}

// sides does not parse, so that a row keeps its form while its formula has a fault.
func sides(text model.Formula) (what, value string) {
	what, value, _ = strings.Cut(string(text), "=")
	return strings.Trim(what, " []"), strings.TrimSpace(value)
}

func assignment(what, value string) model.Formula {
	return model.Formula(what + " = " + strings.TrimLeft(value, "= "))
}

func setEditor(sets ref[[]model.Formula], i int) object {
	text := item(sets, i)
	what := as(text, func(f model.Formula) string {
		what, _ := sides(f)
		return what
	}, func(f *model.Formula, what string) {
		_, value := sides(*f)
		*f = assignment(what, value)
	})
	value := as(text, func(f model.Formula) model.Formula {
		_, value := sides(f)
		return model.Formula(value)
	}, func(f *model.Formula, value model.Formula) {
		what, _ := sides(*f)
		*f = assignment(what, string(value))
	}).named("New value of " + sets.page.model.NameOf(what.first()))
	what.key, value.key = text.key+"/what", text.key+"/value"
	box := entry(value, sets.page.needed(formula.OnEntity))
	box.control = look.Row(4, look.Stretch(2, bareChoice(what, sets.page.settable())), look.Label("="), look.Stretch(3, box.control),
		itemRemover(sets, i, "No longer set it"))
	return line(box)
}
