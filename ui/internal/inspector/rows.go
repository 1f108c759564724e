package inspector

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"sluice/engine/model"
)

// item is one place in a list, in those lists that are long enough.
func item[T any](list ref[[]T], i int) ref[T] {
	one := part(where(list, func(items []T) bool { return i < len(items) }), fmt.Sprint(i),
		func(items []T) T { return items[i] }, func(items *[]T, v T) { (*items)[i] = v })
	one.key = fmt.Sprint(list.key, "/", i)
	return one
}

// itemRemover is the button that takes one item out of a list.
func itemRemover[T any](list ref[[]T], i int, tip string) object {
	return list.page.form.Icon(fmt.Sprint(list.key, "/", i, "/remove"), theme.CancelIcon(), tip, func() {
		list.edit(func(items *[]T) { *items = withoutItem(*items, i) })
	})
}

// withoutItem gives nil for an empty list, as a file does.
func withoutItem[T any](items []T, i int) []T {
	switch {
	case i >= len(items):
		return items
	case len(items) == 1:
		return nil
	}
	return slices.Delete(items, i, i+1)
}

// bareChoice is a drop-down list in a row that says what it is, with no caption and no scenarios.
func bareChoice[K ~string](r ref[K], choices model.Choices[K]) object {
	now := r.first()
	if len(choices) == 0 || choices.Of(now).Value != now { // It names what does not exist.
		choices = append(slices.Clip(choices), model.Choice[K]{Value: now, Label: string(now)})
	}
	labels := make([]string, len(choices))
	for i, c := range choices {
		labels[i] = c.Label
	}
	return r.page.form.Select(r.key, labels, slices.Index(choices, choices.Of(now)), func(i int) { r.set(choices[i].Value) })
}

// adder is the quiet link under a list, which opens a menu of what can be added.
func (p *page) adder(key, text string, choices model.Choices[string], add func(value string)) object {
	items := make([]*fyne.MenuItem, len(choices))
	for i, c := range choices {
		items[i] = fyne.NewMenuItem(c.Label, func() { add(c.Value) })
	}
	b := p.form.Menu(key+"/add", text, items...)
	b.SetEnabled(len(items) > 0)
	return row(0, b)
}

// nodeChoices lists the nodes that pass a test.
func (p *page) nodeChoices(test func(*model.Node) bool) (choices model.Choices[string]) {
	for i := range p.model.Nodes {
		if n := &p.model.Nodes[i]; test(n) {
			choices = append(choices, model.Choice[string]{Value: n.ID, Label: n.Name()})
		}
	}
	return choices
}
