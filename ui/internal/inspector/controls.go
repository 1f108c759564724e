package inspector

import (
	"slices"

	"sluice/engine/model"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

// entry is a text box for a value.
func entry[T any](r ref[T], n notation[T]) cell {
	spec := n.Text
	var same bool
	if spec.Value, same = shared(r, n.write); !same {
		spec.Placeholder = form.Mixed
	}
	spec.Apply = func(typed string) error {
		value, err := n.read(typed)
		if err == nil {
			r.setTyped(value)
		}
		return err
	}
	c := cell{control: r.form.Entry(r.key, spec), notes: inScenarios(r, n, nil)}
	if r.path != "" && r.form.HasFocus(r.key) {
		c.notes = append(c.notes, r.freshProblems())
	}
	return c
}

// input is an entry under its name.
func input[T any](r ref[T], n notation[T]) cell { return entry(r, n).captioned(caption(r.name)) }

// choice is a drop-down list under its name, with the chosen value explained.
// An action, if any, stands beside the name.
func choice[K ~string](r ref[K], choices model.Choices[K], action ...object) cell {
	for _, v := range r.values { // A file may name what does not exist, and the user must be able to change it.
		if v != "" && choices.Of(v).Value != v {
			choices = append(slices.Clip(choices), model.Choice[K]{Value: v, Label: string(v)})
		}
	}
	labels := make([]string, len(choices))
	for i, c := range choices {
		labels[i] = c.Label
	}
	n := notation[K]{
		write: func(value K) string { return choices.Of(value).Label },
		read:  func(label string) (K, error) { return choices[slices.Index(labels, label)].Value, nil },
	}
	index, explanation := -1, ""
	if chosen, same := shared(r, choices.Of); same {
		index, explanation = slices.Index(choices, chosen), chosen.Help
	}
	list := r.form.Select(r.key, labels, index, func(i int) { r.set(choices[i].Value) })
	return cell{control: list, notes: inScenarios(r, n, labels)}.captioned(caption(r.name), action...).explained(explanation)
}

var (
	yesOrNo = []string{"Yes", "No"}
	truth   = notation[bool]{
		write: func(on bool) string { return map[bool]string{true: yesOrNo[0], false: yesOrNo[1]}[on] },
		read:  func(word string) (bool, error) { return word == yesOrNo[0], nil },
	}
)

// check is a tick box, with plain words under it.
func check(r ref[bool], explanation string) object {
	on, same := shared(r, itself)
	return explainedCheck(r.form.Check(r.key, r.name, on, !same, r.set), append([]object{hint(explanation)}, inScenarios(r, truth, yesOrNo)...)...)
}

func explainedCheck(box object, notes ...object) object {
	if notes = present(notes); len(notes) == 0 {
		return box
	}
	return column(0, box, look.Row(0, look.Width(look.CheckIndent, look.Column(0)), look.Stretch(1, column(3, notes...))))
}

// enabler ticks whether an optional setting is there at all.
func enabler[T any](r ref[*T], text, explanation string, usual func() T) object {
	enabled := as(r, isSet, func(p **T, on bool) {
		if !on {
			*p = nil
		} else if *p == nil {
			*p = new(usual())
		}
	})
	enabled.key += "/on"
	return check(enabled.named(text).fixed(), explanation)
}

// summary is the text for a fold: empty if the setting is not in use.
func summary[T any](r ref[T], write func(T) string) string {
	if text, same := shared(r, write); same {
		return text
	}
	return form.Mixed
}

// foldedInput folds away a single optional value.
func foldedInput[T any](r ref[T], n notation[T], explanation string) object {
	return r.fold(r.key, r.name, summary(r, n.write), func() object { return line(entry(r, n).explained(explanation)) })
}

// titleEntry edits a name at the top of the panel.
func titleEntry(r ref[string], placeholder string) object {
	n := words(1)
	n.Bold, n.Placeholder = true, placeholder
	return entry(r.named("Name").fixed(), n).control
}
