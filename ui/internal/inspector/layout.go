package inspector

import (
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

// A cell is a control, with the notes that go under its line.
type cell struct {
	control object
	notes   []object
	stretch float32 // its width, relative to the others in its line; 0 counts as 1
	wide    bool    // it needs a line of its own
}

// captioned names the control.
func (c cell) captioned(text string, beside ...object) cell {
	c.control = look.Column(3, row(4, append([]object{look.Stretch(1, look.Caption(text).Truncated())}, beside...)...), c.control)
	return c
}

// explained adds plain words under the control.
func (c cell) explained(help string) cell {
	c.notes = append([]object{hint(help)}, c.notes...)
	return c
}

// line sets cells side by side, unless one needs the whole width.
func line(cells ...cell) object {
	if len(cells) > 1 && slices.ContainsFunc(cells, func(c cell) bool { return c.wide }) {
		lines := make([]object, len(cells))
		for i, c := range cells {
			lines[i] = line(c)
		}
		return column(fieldGap, lines...)
	}
	controls := look.TopRow(fieldGap)
	var notes []object
	for _, c := range cells {
		controls.Objects = append(controls.Objects, look.Stretch(max(1, c.stretch), c.control))
		notes = append(notes, c.notes...)
	}
	return column(3, append([]object{form.Remarked(controls)}, notes...)...)
}

// section is a heading, perhaps with an action at its right, over some lines.
func section(title string, action object, lines ...object) object {
	heading := row(4, look.Stretch(1, look.Heading(title).Truncated()), action)
	return column(4, heading, column(fieldGap, lines...))
}

// fold is a row that opens to show a rare setting. It starts open only if the
// setting is in use, which is when it has a summary.
func (p *page) fold(key, title, summary string, content func() object) object {
	return p.foldOr("none", key, title, summary, content)
}

// foldOr is a fold with its own word for a setting that is not in use.
func (p *page) foldOr(unused, key, title, summary string, content func() object) object {
	key += "/fold"
	open, chosen := p.panel.unfolded[key]
	if !chosen && summary != "" {
		open, p.panel.unfolded[key] = true, true
	}
	if summary == "" {
		summary = unused
	}
	state := look.Muted(summary + " ›").Truncated()
	state.Align, state.TextSize = fyne.TextAlignTrailing, look.TextSize-1
	var inside object
	if open {
		state.Text, inside = "hide", look.Pad(0, margin, column(margin, content(), look.Spacer()))
	}
	head := p.form.Tile(key, look.Pad(9, margin, look.Row(fieldGap, look.Label(title), look.Stretch(1, state))), func() {
		p.panel.unfolded[key] = !open
		p.form.Rebuild()
		p.form.Reveal(p.form.Find(key + "/all"))
	})
	whole := form.Keep(p.form, key+"/all", func() *fyne.Container { return look.Column(0) })
	whole.Objects = present([]object{look.Divider(), head, inside})
	whole.Resize(fyne.Size{}) // so that it lays out its new content
	return whole
}

// amongSections sets a fold, which is as wide as the panel, inside the sections' margin.
func amongSections(fold object) object {
	if fold == nil {
		return nil
	}
	return look.Pad(0, -margin, column(0, fold, look.Divider()))
}

func hint(text string) object {
	if text == "" {
		return nil
	}
	return look.Muted(text).Wrapped()
}

// column and row leave out what is nil.
func column(gap float32, objects ...object) object { return look.Column(gap, present(objects)...) }
func row(gap float32, objects ...object) object    { return look.Row(gap, present(objects)...) }

func present(objects []object) []object {
	return slices.DeleteFunc(objects, func(o object) bool { return o == nil })
}

// midSentence lowers a label's first letter.
func midSentence(label string) string {
	_, size := utf8.DecodeRuneInString(label)
	return strings.ToLower(label[:size]) + label[size:]
}
