package form

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"sluice/ui/internal/look"
)

// AcceptsTab lets Tab leave even an entry of several lines.
func (e *Entry) AcceptsTab() bool { return false }

// FocusGained selects the value, so that typing replaces it.
func (e *Entry) FocusGained() {
	e.focused = true
	e.Entry.FocusGained()
	e.form.visited = e.key
	if !e.arriving && !e.typing {
		e.form.Reveal(e)
		e.selectValue()
	}
}

// FocusLost applies the text.
func (e *Entry) FocusLost() {
	e.focused = false
	e.Entry.FocusLost()
	e.commit()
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
}

func (e *Entry) selectValue() {
	if !e.MultiLine {
		e.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// TypedKey applies the text on Enter, abandons it on Escape, and steps a count
// on the arrow keys.
func (e *Entry) TypedKey(k *fyne.KeyEvent) {
	switch {
	case k.Name == fyne.KeyEscape && e.typing:
		e.cancel()
		e.selectValue()
	case k.Name == fyne.KeyEscape:
		look.CanvasOf(e.form).Unfocus()
	case (k.Name == fyne.KeyReturn || k.Name == fyne.KeyEnter) && (!e.MultiLine || !e.spec.Prose):
		e.submit()
	case k.Name == fyne.KeyUp && e.spec.Counts:
		e.step(1)
	case k.Name == fyne.KeyDown && e.spec.Counts:
		e.step(-1)
	default:
		e.Entry.TypedKey(k)
	}
}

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
