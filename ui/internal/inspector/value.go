package inspector

import (
	"fmt"
	"strings"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/internal/notation"
	"sluice/internal/words"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

// valueBody edits the parameter, variable or attribute with an id.
func (p *page) valueBody(id string) body {
	parameter := subject(p, id, func(m *model.Model) []model.Parameter { return m.Parameters }, func(_ int, v *model.Parameter) bool { return v.ID == id })
	variable := subject(p, id, func(m *model.Model) []model.Variable { return m.Variables }, func(_ int, v *model.Variable) bool { return v.ID == id })
	attribute := subject(p, id, func(m *model.Model) []model.Attribute { return m.Attributes }, func(_ int, v *model.Attribute) bool { return v.ID == id })
	var b body
	switch {
	case parameter.single():
		b = parameterBody(parameter)
	case variable.single():
		b = variableBody(variable)
	case attribute.single():
		b = attributeBody(attribute)
	default:
		return body{title: look.Title(id), subtitle: "Several values have this id", sections: []object{p.deleter("Delete them")}}
	}
	b.sections = append(b.sections, section("In formulas", nil, look.Label(id).Wrapped()), p.usesSection(fields.Value, id), p.deleter("Delete "+midSentence(b.subtitle)))
	return b
}

// nameEntry edits the label of a value or a score.
func nameEntry[T interface{ Name() string }](r ref[T], label func(*T) *string) object {
	return titleEntry(part(r, "label", T.Name, func(v *T, name string) { *label(v) = strings.TrimSpace(name) }), r.first().Name())
}

var anyNumber = amount(notation.Number{Range: fields.Any})

func parameterBody(r ref[model.Parameter]) body {
	value := field(r, "value", func(p *model.Parameter) *float64 { return &p.Value })
	value.path = r.path
	dial := form.Keep(r.page.form, r.key+"/dial", func() *form.Dial { return form.NewDial(r.page.doc) })
	dial.Follow(r.first())
	return body{
		title: nameEntry(r, func(p *model.Parameter) *string { return &p.Label }), subtitle: "Parameter",
		sections: []object{column(3, line(input(value, anyNumber)), dial.Slider,
			hint("It stays the same through a run. Every formula that names it follows it, and studies can vary it."))},
	}
}

func variableBody(r ref[model.Variable]) body {
	level := field(r, "value", func(v *model.Variable) *model.Level { return &v.Value })
	schedule := as(level, func(l model.Level) *model.Schedule { return l.Schedule }, func(l *model.Level, s *model.Schedule) {
		if s == nil && l.Schedule != nil && len(l.Schedule.Steps) > 0 {
			setStart(l, writtenStep(l.Schedule.Steps[0]))
		}
		l.Schedule = s
	}).named("Schedule")
	schedule.key += "/schedule"
	var editor object
	if schedule.some(isSet) {
		t := timetable{ref: given(schedule), value: anyNumber, heading: r.first().Name()}
		remove := r.page.form.Button(schedule.key+"/remove", look.Quiet, "Remove", func() { schedule.set(nil) })
		editor = section(schedule.name, nil, t.summary(remove), hint("It follows the clock, so nothing can set it."), t.stepsInScenarios())
	} else {
		start := writtenPart(level, "start", formula.Fixed, writtenStart, setStart).named(level.name)
		start.path = r.path
		add := r.page.form.Link(schedule.key+"/add", "Follow a schedule instead…", func() {
			steps := make([]model.Step, 1)
			setStep(&steps[0], writtenStart(level.first()))
			level.set(model.Level{Schedule: &model.Schedule{Steps: steps, Repeat: new(r.page.lasting(day))}})
			r.page.openSheet(schedule.key)
		})
		editor = column(3, line(input(start, anyNumber).explained("One number for the whole model. Nodes and links can set it as entities pass.")), look.Row(0, add))
	}
	return body{title: nameEntry(r, func(v *model.Variable) *string { return &v.Label }), subtitle: "Variable", sections: []object{editor}}
}

func writtenStart(l model.Level) written[float64] { return writtenAs(l.Start, formulaOf(&l, "start")) }

func setStart(l *model.Level, w written[float64]) {
	*l = model.Level{Start: w.value}
	fields.PutFormula(l, "start", w.formula())
}

func attributeBody(r ref[model.Attribute]) body {
	value := as(field(r, "value", func(a *model.Attribute) **model.Time { return &a.Value }), orZero, func(p **model.Time, t model.Time) { *p = &t })
	return body{
		title: nameEntry(r, func(a *model.Attribute) *string { return &a.Label }), subtitle: "Attribute",
		sections: []object{section("Each entity starts with", nil, typedTimeEditor(value), hint(value.help()+". Nodes and links can set it afterwards."))},
	}
}

// usesSection leads to each setting that names a thing.
func (p *page) usesSection(of fields.Referent, id string) object {
	const most = 12
	uses := notation.For(p.model).Uses(of, id)
	if uses == nil && of != fields.Value {
		return nil
	}
	var lines []object
	for i, u := range uses[:min(most, len(uses))] {
		text := column(0, look.Label(words.Capitalised(u.Owner)).Truncated(), look.Muted(u.Setting).Truncated())
		lines = append(lines, p.jump(fmt.Sprint("use ", i), text, p.selectionOf(u)))
	}
	if len(uses) > most {
		lines = append(lines, hint(fmt.Sprint("and ", len(uses)-most, " more")))
	} else if uses == nil {
		lines = append(lines, hint("Nothing yet. Type "+id+" in a box for a time or a number."))
	}
	return section("Used by", nil, column(0, lines...))
}

func (p *page) selectionOf(u notation.Use) canvas.Selection {
	switch m := p.model; u.List {
	case "nodes":
		return canvas.Selection{Nodes: []string{m.Nodes[u.Index].ID}}
	case "links":
		return canvas.Selection{Links: []int{u.Index}}
	case "types":
		return canvas.Selection{Type: m.Types[u.Index].ID}
	case "resources":
		return canvas.Selection{Resource: m.Resources[u.Index].ID}
	case "variables":
		return canvas.Selection{Value: m.Variables[u.Index].ID}
	case "attributes":
		return canvas.Selection{Value: m.Attributes[u.Index].ID}
	case "scores":
		return canvas.Selection{Score: m.Scores[u.Index].ID}
	}
	return canvas.Selection{}
}
