package form

import (
	"fyne.io/fyne/v2"

	"sluice/ui/internal/look"
)

// Select is a drop-down list. An index of -1 stands for values that differ.
func (f *Form) Select(key string, options []string, index int, chosen func(int)) *look.Select {
	s := Keep(f, key, func() *look.Select { return look.NewSelect(nil, nil) })
	s.Options, s.Index, s.Placeholder = options, index, Mixed
	s.OnChosen = func(i int) {
		chosen(i)
		f.Rebuild() // The choice may have been refused.
	}
	return s
}

// Check is a tick box.
func (f *Form) Check(key, text string, checked, mixed bool, changed func(bool)) *look.Check {
	c := Keep(f, key, func() *look.Check { return look.NewCheck("", nil) })
	c.Text, c.Checked, c.Mixed = text, checked, mixed
	c.OnChanged = func(on bool) {
		changed(on)
		f.Rebuild()
	}
	return c
}

// Button is a button in one of the styles of package look, such as [look.Link].
func (f *Form) Button(key string, style func(string, func()) *look.Button, text string, tapped func()) *look.Button {
	b := Keep(f, key, func() *look.Button { return style("", nil) })
	b.Text, b.OnTapped = text, tapped
	return b
}

// Link is a small button in the accent colour.
func (f *Form) Link(key, text string, tapped func()) *look.Button {
	return f.Button(key, look.Link, text, tapped)
}

// Menu is a link that opens a menu.
func (f *Form) Menu(key, text string, items ...*fyne.MenuItem) *look.Button {
	return f.Link(key, text, func() { look.MenuUnder(f.Find(key), items...) })
}

// Icon is a small button with an icon.
func (f *Form) Icon(key string, icon fyne.Resource, tip string, tapped func()) *look.Button {
	b := Keep(f, key, func() *look.Button { return look.IconButton(icon, "", nil) })
	b.Tip, b.OnTapped = tip, tapped
	return b
}

// Tile is content that can be clicked.
func (f *Form) Tile(key string, content fyne.CanvasObject, tapped func()) *look.Tile {
	t := Keep(f, key, func() *look.Tile { return look.NewTile(content, nil) })
	t.Content, t.OnTapped = content, tapped
	return t
}

// Mixed is shown in place of several values that differ.
const Mixed = "mixed"
