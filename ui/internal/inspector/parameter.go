package inspector

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/internal/newid"
	"sluice/internal/notation"
	"sluice/internal/words"
	"sluice/ui/internal/form/scope"
	"sluice/ui/internal/look"
)

const makeParameterLabel = "Make this a parameter"

// parameterActions is the menu of a box that holds a plain number.
func parameterActions[T any](r ref[T], n codec[T]) []*fyne.MenuItem {
	var actions, existing []*fyne.MenuItem
	if number, ok := numberIn(reflect.ValueOf(r.first())); ok && formula.IsFinite(number) {
		shown, _ := strconv.ParseFloat(n.notation.Bare(number), 64)
		actions = append(actions, fyne.NewMenuItem(makeParameterLabel, func() { makeParameter(r, n, shown) }))
	}
	for _, p := range r.page.model.Parameters {
		existing = append(existing, fyne.NewMenuItem(p.Name(), func() { r.page.form.Type(r.key, p.ID) }))
	}
	if existing != nil {
		actions = append(actions, &fyne.MenuItem{Label: "Use a parameter", ChildMenu: fyne.NewMenu("", existing...)})
	}
	return actions
}

// makeParameter puts a new parameter in the place of a number. It has the value that the box shows.
func makeParameter[T any](r ref[T], n codec[T], value float64) {
	r.page.doc.Edit("Make a parameter", func(m *model.Model) {
		p := model.Parameter{Label: parameterName(m, r.page.owner(), r.name), Value: value}
		p.ID = newid.ForValue(m, p.Label)
		m.Parameters = append(m.Parameters, p)
		revise, err := orFormula(n, &scope.Scope{Names: fields.NamesIn(m)}).revisionIn("=" + p.ID)
		r.source.visit(m, func(v *written[T]) {
			if revised, refused := revise(*v); err == nil && refused == nil {
				*v = revised
			}
		})
	})
}

// owner is the name of what is selected, if that is one thing with a name.
func (p *page) owner() string {
	switch s := p.doc.Selection(); {
	case len(s.Nodes) == 1:
		return p.model.NameOf(s.Nodes[0])
	case len(s.Nodes) == 0 && len(s.Links) == 1:
		return "To " + linkTarget(p.model, s.Links[0])
	case s.Type != "":
		return notation.TypeNames(p.model).Of(s.Type)
	case s.Resource+s.Value != "":
		return p.model.NameOf(s.Resource + s.Value)
	}
	return ""
}

// parameterName is such as "Triage service time mean", and is no other parameter's.
func parameterName(m *model.Model, owner, setting string) string {
	setting = strings.ReplaceAll(strings.TrimSuffix(setting, ": value"), ":", "")
	stem := words.Capitalised(strings.TrimSpace(owner + " " + midSentence(setting)))
	name := stem
	for n := 2; slices.ContainsFunc(m.Parameters, func(p model.Parameter) bool { return p.Name() == name }); n++ {
		name = stem + " " + strconv.Itoa(n)
	}
	return name
}

// definer offers to add a name that the formula in a box has, and the model lacks.
func (p *page) definer(key string) func(*formula.Error) object {
	return func(fault *formula.Error) object {
		id := fault.In(fault.Text)
		if term, err := formula.Parse(fault.Text); err != nil || !isBareName(term, fault.Span) || newid.ForValue(p.model, id) != id {
			return nil
		}
		return look.Row(0, p.form.Link(key+"/define", "Add the parameter "+id, func() {
			p.doc.Edit("Add a parameter", func(m *model.Model) { m.Parameters = append(m.Parameters, model.Parameter{ID: id, Value: 1}) })
			p.form.Type(key, fault.Text)
		}))
	}
}

func isBareName(in *formula.Term, at formula.Span) bool {
	for t := range in.All() {
		if t.Word == at {
			return t.Op == formula.Named && t.Of&formula.Parameter != 0
		}
	}
	return false
}
