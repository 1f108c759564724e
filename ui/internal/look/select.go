package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Select is a drop-down list. Setting its fields does not call OnChosen; call
// Refresh after.
type Select struct {
	control
	Options     []string
	Index       int    // of the chosen option; -1 for none
	Placeholder string // shown while none is chosen
	OnChosen    func(index int)
	Menu        func() []*fyne.MenuItem // if not nil, opens in place of the options
}

// NewSelect returns a list with its first option chosen.
func NewSelect(options []string, chosen func(index int)) *Select {
	s := &Select{Options: options, OnChosen: chosen}
	s.extend(s, s.open)
	return s
}

// Choose picks an option, as the user does.
func (s *Select) Choose(index int) {
	if index == s.Index {
		return
	}
	s.Index = index
	s.Refresh()
	if s.OnChosen != nil {
		s.OnChosen(index)
	}
}

// TypedKey steps through the options on the arrow keys.
func (s *Select) TypedKey(e *fyne.KeyEvent) {
	switch {
	case e.Name == fyne.KeyUp && s.Index > 0:
		s.Choose(s.Index - 1)
	case e.Name == fyne.KeyDown && s.Index+1 < len(s.Options):
		s.Choose(s.Index + 1)
	default:
		s.control.TypedKey(e)
	}
}

func (s *Select) open() {
	if s.Menu != nil {
		MenuUnder(s, s.Menu()...)
		return
	}
	items := make([]*fyne.MenuItem, len(s.Options))
	for i, option := range s.Options {
		items[i] = &fyne.MenuItem{Label: option, Checked: i == s.Index, Action: func() { s.Choose(i) }}
	}
	MenuUnder(s, items...)
}

// MenuUnder opens a menu below an object, at least as wide as it.
func MenuUnder(o fyne.CanvasObject, items ...*fyne.MenuItem) {
	on := CanvasOf(o)
	if on == nil || len(items) == 0 {
		return
	}
	menu := widget.NewPopUpMenu(fyne.NewMenu("", items...), on)
	menu.Resize(menu.MinSize().Max(fyne.NewSize(o.Size().Width, 0)))
	menu.ShowAtPosition(fyne.CurrentApp().Driver().AbsolutePositionForObject(o).AddXY(0, o.Size().Height+2))
}

// WithSubmenu adds an item that opens another menu in this one's place. Fyne's
// own submenus do not scroll, so a long one would run off the screen.
func WithSubmenu(under fyne.CanvasObject, items []*fyne.MenuItem, label string, inside []*fyne.MenuItem) []*fyne.MenuItem {
	if len(inside) == 0 {
		return items
	}
	return append(items, fyne.NewMenuItem(label+"…", func() { MenuUnder(under, inside...) }))
}

// CreateRenderer implements [fyne.Widget].
func (s *Select) CreateRenderer() fyne.WidgetRenderer {
	const margin, arrow = 7, 20
	back, shade, label := &canvas.Rectangle{}, &canvas.Rectangle{}, Label("").Truncated()
	return Render(s, func() fyne.Size { return fyne.NewSize(64, ControlHeight) }, func(size fyne.Size) []fyne.CanvasObject {
		label.Text, label.Tone = s.Placeholder, Grey
		if s.Index >= 0 && s.Index < len(s.Options) {
			label.Text, label.Tone = s.Options[s.Index], s.dimmed(Ink)
		}
		return append([]fyne.CanvasObject{
			Place(paint(back, Field, s.outline(Border), Radius), 0, 0, size.Width, size.Height),
			Place(paint(shade, s.shade(), nil, Radius), 0, 0, size.Width, size.Height),
			Place(label, margin, 0, size.Width-margin-arrow, size.Height),
		}, polyline(Grey, 1, fyne.NewPos(size.Width-arrow+3, size.Height/2-2), 0, 0, 4, 4, 8, 0)...)
	})
}
