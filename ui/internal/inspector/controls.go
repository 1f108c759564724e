package inspector

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/notation"
	"sluice/internal/words"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

// entry is a text box for a value.
func entry[T any](r ref[T], n codec[T]) cell {
	if r.source != nil && len(r.values) > 0 {
		return numberEntry(r, n)
	}
	return plainEntry(r, n)
}

func plainEntry[T any](r ref[T], n codec[T]) cell {
	spec := n.Text
	var same bool
	if spec.Value, same = common(r, n.write); !same {
		spec.Placeholder = form.Mixed
	}
	spec.Apply = func(typed string) error { return r.revise(n, typed) }
	c := cell{control: r.page.form.Entry(r.key, spec), notes: inScenarios(r, n, nil)}
	if r.path != "" && r.single() && r.page.form.HasFocus(r.key) {
		c.notes = append(c.notes, r.page.freshProblems())
	}
	return c
}

// revise applies a typed text to every value, unless one of them cannot take it.
// It joins the undo step of the typing before it.
func (r ref[T]) revise(n codec[T], typed string) error {
	revise, err := n.revisionIn(typed)
	if err != nil {
		return err
	}
	for _, v := range r.values {
		if _, err := revise(v); err != nil {
			return err
		}
	}
	r.page.doc.EditField(r.key, r.stepName(), func(m *model.Model) {
		r.visit(m, func(v *T) {
			if revised, err := revise(*v); err == nil {
				*v = revised
			}
		})
	})
	return nil
}

// selectionHint is nil unless several nodes have a number to change.
func (p *page) selectionHint() object {
	if p.panel.trial != nil || !slices.ContainsFunc(p.offers, func(o offer) bool { return o.several && o.readChange != nil }) {
		return nil
	}
	return hint("Type +=1 or *=0.9 in a box to change each node's own value.")
}

// input is an entry under its name.
func input[T any](r ref[T], n codec[T]) cell { return entry(r, n).captioned(r.caption()) }

// choice is a drop-down list under its name, with the chosen value explained.
// An action, if any, stands beside the name.
func choice[K ~string](r ref[K], choices model.Choices[K], action ...object) cell {
	for _, v := range r.values { // A file may name what does not exist, and the user must be able to change it.
		if v != "" && choices.Of(v).Value != v {
			choices = append(slices.Clip(choices), model.Choice[K]{Value: v, Label: string(v)})
		}
	}
	labels, values := make([]string, len(choices)), make([]K, len(choices))
	for i, c := range choices {
		labels[i], values[i] = c.Label, c.Value
	}
	n := codec[K]{write: func(value K) string { return choices.Of(value).Label }}
	index, explanation := -1, ""
	if chosen, same := common(r, choices.Of); same {
		index, explanation = slices.Index(choices, chosen), chosen.Help
	}
	list := r.page.form.Select(r.key, labels, index, func(i int) { r.set(choices[i].Value) })
	return cell{control: list, notes: inScenarios(r, n, &menu[K]{values, index})}.captioned(r.caption(), action...).explained(explanation)
}

var truth = codec[bool]{write: func(on bool) string { return words.Capitalised(notation.YesOrNo(on)) }}

// check is a tick box, with plain words under it.
func check(r ref[bool], explanation string) object {
	on, same := common(r, itself)
	values := []bool{true, false}
	notes := inScenarios(r, truth, &menu[bool]{values, slices.Index(values, on)})
	return explainedCheck(r.page.form.Check(r.key, r.name, on, !same, r.set), append([]object{hint(explanation)}, notes...)...)
}

func explainedCheck(box object, notes ...object) object {
	if notes = present(notes); len(notes) == 0 {
		return box
	}
	return column(0, box, look.Row(0, look.Width(look.CheckIndent, look.Column(0)), look.Stretch(1, column(3, notes...))))
}

// enabler ticks whether an optional setting is there at all.
func enabler[T any](r ref[*T], text string, usual func() T) object {
	enabled := as(r, isSet, func(p **T, on bool) {
		if !on {
			*p = nil
		} else if *p == nil {
			*p = new(usual())
		}
	})
	enabled.key += "/on"
	return check(enabled.named(text).fixed(), r.help())
}

// summary is the text for a fold: empty if the setting is not in use.
func summary[T any](r ref[T], write func(T) string) string {
	if text, same := common(r, write); same {
		return text
	}
	return form.Mixed
}

// unlessZero makes the summary of a setting that is not in use empty.
func unlessZero[T comparable](write func(T) string) func(T) string {
	return func(v T) string {
		if v == *new(T) {
			return ""
		}
		return write(v)
	}
}

// foldedInput folds away a single optional value.
func foldedInput[T any](r ref[T], n codec[T]) object {
	return r.page.fold(r.key, r.name, summary(r, n.write), func() object { return line(entry(r, n).explained(r.help())) })
}

// titleEntry edits a name at the top of the panel.
func titleEntry(r ref[string], placeholder string) object {
	n := prose(1)
	n.Bold, n.Placeholder = true, placeholder
	return entry(r.named("Name").fixed(), n).control
}
