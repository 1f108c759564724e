package form

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"sluice/ui/internal/look"
)

// TappedSecondary puts the entry's own actions above the usual ones.
func (e *Entry) TappedSecondary(at *fyne.PointEvent) {
	if e.commit(); len(e.spec.Actions) == 0 {
		e.Entry.TappedSecondary(at)
		return
	}
	on, clipboard := look.CanvasOf(e), fyne.CurrentApp().Clipboard()
	on.Focus(e)
	usual := func(label string, s fyne.Shortcut) *fyne.MenuItem {
		return fyne.NewMenuItem(label, func() { e.TypedShortcut(s) })
	}
	items := append(slices.Clip(e.spec.Actions), fyne.NewMenuItemSeparator(), usual("Cut", &fyne.ShortcutCut{Clipboard: clipboard}),
		usual("Copy", &fyne.ShortcutCopy{Clipboard: clipboard}), usual("Paste", &fyne.ShortcutPaste{Clipboard: clipboard}))
	widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", items...), on, at.Position, e)
}

// Type acts as if the user had typed a text in the entry under a key, and pressed Enter.
func (f *Form) Type(key, text string) {
	if e, ok := f.shown[key].(*Entry); ok {
		e.enter(text)
	}
}
