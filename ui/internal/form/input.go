package form

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"sluice/ui/internal/look"
)

// AcceptsTab lets Tab leave even an entry of several lines, unless it is to take an offer.
func (e *Entry) AcceptsTab() bool { return e.aid.offers != nil }

// FocusGained selects the value, so that typing replaces it.
func (e *Entry) FocusGained() {
	e.focused = true
	e.Entry.FocusGained()
	e.form.visited = e.key
	if !e.arriving && !e.typing && !e.picking {
		e.form.Reveal(e)
		e.selectValue()
	}
}

// FocusLost applies the text.
func (e *Entry) FocusLost() {
	e.focused = false
	if e.Entry.FocusLost(); !e.picking {
		e.assist(false)
		e.commit()
	}
}

// MouseDown notes whether this click brings the focus.
func (e *Entry) MouseDown(m *desktop.MouseEvent) {
	on := look.CanvasOf(e)
	e.arriving = on != nil && on.Focused() != e
	e.Entry.MouseDown(m)
}

// MouseUp selects the value after the click that brought the focus.
func (e *Entry) MouseUp(m *desktop.MouseEvent) {
	e.Entry.MouseUp(m)
	if e.arriving && e.SelectedText() == "" {
		e.selectValue()
	}
	e.arriving = false
	e.assist(false)
}

// TypedRune offers the names that begin as the user has.
func (e *Entry) TypedRune(r rune) {
	e.Entry.TypedRune(r)
	e.assist(true)
}

func (e *Entry) selectValue() {
	if !e.MultiLine {
		e.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// TypedKey applies the text on Enter, abandons it on Escape, and steps a count
// on the arrow keys.
func (e *Entry) TypedKey(k *fyne.KeyEvent) {
	if e.offerKey(k.Name) {
		return
	}
	defer e.assist(k.Name == fyne.KeyBackspace)
	switch {
	case k.Name == fyne.KeyEscape && e.typing:
		e.cancel()
		e.selectValue()
	case k.Name == fyne.KeyEscape:
		look.CanvasOf(e.form).Unfocus()
	case isEnter(k.Name) && (!e.MultiLine || !e.spec.Prose):
		e.submit()
	case k.Name == fyne.KeyUp && e.spec.Counts:
		e.step(1)
	case k.Name == fyne.KeyDown && e.spec.Counts:
		e.step(-1)
	default:
		e.Entry.TypedKey(k)
	}
}

func isEnter(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }

func (e *Entry) submit() {
	unreadable := e.commit()
	e.selectValue()
	if !unreadable && e.spec.Submit != nil {
		e.spec.Submit()
	}
}

func (e *Entry) step(by int) {
	if n, err := strconv.Atoi(e.Text); err == nil {
		if e.enter(strconv.Itoa(n + by)); e.err != nil {
			e.cancel()
		}
		e.selectValue()
	}
}

// TypedShortcut leaves undo and redo to the document, which has all the typing.
func (e *Entry) TypedShortcut(s fyne.Shortcut) {
	defer e.assist(false)
	switch s := s.(type) {
	case *fyne.ShortcutUndo:
		if e.typing {
			e.cancel()
		} else {
			e.form.doc.Undo()
		}
	case *fyne.ShortcutRedo:
		e.form.doc.Redo()
	case *fyne.ShortcutPaste:
		if e.spec.Paste == nil || !e.spec.Paste(s.Clipboard.Content()) {
			e.Entry.TypedShortcut(s)
		}
	default:
		e.Entry.TypedShortcut(s)
	}
}
