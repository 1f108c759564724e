package inspector

import (
	"reflect"
	"slices"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/notation"
)

// declaredFolds gives a fold to each field that affects a run, except those that are edited elsewhere.
func declaredFolds[T any](r ref[T], except ...string) (folds []object) {
	for _, f := range fields.Of[T]() {
		if !f.Looks && !slices.Contains(except, f.Name) {
			folds = append(folds, declaredFold(r, f))
		}
	}
	return present(folds)
}

// declaredFold edits a number, a time, a flag, a keyword, an id or a text by its
// declaration alone. Anything else it can only show.
func declaredFold[T any](r ref[T], f *fields.Field) object {
	switch zero := reflect.Zero(f.Type); {
	case f.Type == reflect.TypeFor[model.Time]():
		return optionalTimeFold(declaredPart[model.Time](r, f), "Has a "+midSentence(f.Label), model.Time{Value: 1})
	case zero.CanFloat() || zero.CanInt():
		number := declaredPart[float64](r, f)
		return foldedInput(number, optional(number.declaredAmount(), "none"))
	case f.Type.Kind() == reflect.Bool:
		return flagFold(zeroIfUnset(declaredPart[bool](r, f)))
	case f.Type.Kind() == reflect.String:
		return wordFold(zeroIfUnset(declaredPart[string](r, f)))
	}
	return shownFold(r, f)
}

// declaredPart is a field as a V, whatever its own type. It is nil where it is not set.
func declaredPart[V, T any](r ref[T], f *fields.Field) ref[*V] {
	return part(r, f.Name, func(whole T) *V { return fields.Get[V](f, &whole) }, func(whole *T, v *V) { fields.Put(f, whole, v) })
}

func zeroIfUnset[V comparable](r ref[*V]) ref[V] {
	return as(r, orZero, func(p **V, v V) {
		if *p = &v; v == *new(V) {
			*p = nil
		}
	})
}

func flagFold(on ref[bool]) object {
	brief := summary(on, unlessZero(notation.YesOrNo))
	return on.page.foldOr(notation.YesOrNo(false), on.key, on.name, brief, func() object { return check(on, on.help()) })
}

func wordFold(word ref[string]) object {
	choices := declaredChoices[string](word.declared)
	if word.declared.Refers != "" {
		choices = word.page.referents(word.declared)
	}
	if choices == nil {
		return foldedInput(word, prose(1))
	}
	brief := summary(word, unlessZero(func(value string) string { return choices.Of(value).Label }))
	return word.page.fold(word.key, word.name, brief, func() object { return line(choice(word, choices)) })
}

func declaredChoices[K ~string](f *fields.Field) (choices model.Choices[K]) {
	for _, c := range f.Choices() {
		choices = append(choices, model.Choice[K]{Value: K(c.Value), Label: c.Label, Help: c.Help})
	}
	return choices
}

// referents lists what a field may name, after the choice of nothing.
func (p *page) referents(f *fields.Field) model.Choices[string] {
	choices := model.Choices[string]{{Label: "None", Help: f.Help}}
	add := func(id, name string) {
		choices = append(choices, model.Choice[string]{Value: id, Label: name, Help: f.Help})
	}
	switch f.Refers {
	case fields.Node:
		for _, n := range p.model.Nodes {
			add(n.ID, n.Name())
		}
	case fields.Resource:
		for _, r := range p.model.Resources {
			add(r.ID, r.Name())
		}
	case fields.Type:
		for _, t := range p.model.EntityTypes() {
			add(t.ID, t.Name())
		}
	}
	return choices
}

// shownFold keeps a setting from hiding for want of an editor.
func shownFold[T any](r ref[T], f *fields.Field) object {
	writer := notation.For(r.page.model)
	text := summary(r, func(whole T) string {
		rows := notation.Rows(writer, &whole)
		if i := slices.IndexFunc(rows, func(row notation.Row) bool { return row.Field == f }); i >= 0 {
			return rows[i].Text
		}
		return ""
	})
	if text == "" {
		return nil
	}
	return r.page.fold(r.key+"."+f.Name, f.Label, text, func() object { return hint(text) })
}
