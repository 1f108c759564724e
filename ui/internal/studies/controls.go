package studies

import (
	"slices"

	"fyne.io/fyne/v2"

	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
	"sluice/ui/internal/studies/choice"
)

const margin = 18

// column leaves out the parts that are nil.
func column(gap float32, parts ...object) object {
	return look.Column(gap, slices.DeleteFunc(parts, func(o object) bool { return o == nil })...)
}

// headed is a part of a question, with a link that adds to it or nil.
func headed(title string, add object, parts ...object) object {
	head := look.Row(0, look.Stretch(1, look.Heading(title)))
	if add != nil {
		head.Add(add)
	}
	return column(4, append([]object{head}, parts...)...)
}

func hint(text string) object { return look.Muted(text).Wrapped() }

// labelled sets a control of a given width after its name, and before any buttons.
func labelled(name string, width float32, control object, buttons ...object) *fyne.Container {
	return look.Row(4, append([]object{look.Stretch(1, look.Label(name).Wrapped()), look.Width(width, control)}, buttons...)...)
}

// noButton lines a control up with those that have a button after them.
func noButton() object { return look.Width(22, look.Column(0)) }

// turnToField brings a new field into view, and gives it the keyboard.
func turnToField(f *form.Form, key string) {
	if field := f.Find(key); field != nil {
		f.Reveal(field)
		f.Focus(key)
	}
}

// draft is an entry for a text that is no part of the model. The text stays as
// typed; whoever reads it says what is wrong with it.
func (p *Panel) draft(f *form.Form, key string, text *string, placeholder string) *form.Entry {
	return f.Entry(key, form.Text{Value: *text, Placeholder: placeholder, Prose: true, Apply: func(typed string) error {
		*text = typed
		p.update()
		return nil
	}})
}

// settingsMenu is a link that offers all the model's settings, but for those taken.
func (p *Panel) settingsMenu(f *form.Form, key, text string, taken func(path string) bool, chosen func(choice.Setting)) object {
	return f.Link(key, text, func() {
		const mostAtTop = 10
		atTop := []choice.Group{choice.Parameters, choice.Staff}
		groups := map[choice.Group][]*fyne.MenuItem{}
		for _, s := range p.variable() {
			if !taken(s.Path) {
				groups[s.Group] = append(groups[s.Group], fyne.NewMenuItem(s.Name, func() { chosen(s) }))
			}
		}
		link := f.Find(key)
		var items []*fyne.MenuItem
		for _, group := range choice.Groups {
			if own := groups[group.Value]; slices.Contains(atTop, group.Value) && len(own) > 0 && len(own) <= mostAtTop {
				items = append(append(items, own...), fyne.NewMenuItemSeparator())
			} else {
				items = look.WithSubmenu(link, items, group.Label, own)
			}
		}
		look.MenuUnder(link, items...)
	})
}
