package form

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// DialogEntry is a one-line text box that passes on the keys that answer a dialog.
type DialogEntry struct {
	widget.Entry
	answer func(*fyne.KeyEvent)
}

// NewDialogEntry returns an entry that gives Enter and Escape to answer.
func NewDialogEntry(text, placeholder string, answer func(*fyne.KeyEvent)) *DialogEntry {
	e := &DialogEntry{answer: answer}
	e.ExtendBaseWidget(e)
	e.Text, e.PlaceHolder, e.Wrapping = text, placeholder, fyne.TextWrap(fyne.TextTruncateClip)
	return e
}

// TypedKey implements [fyne.Focusable].
func (e *DialogEntry) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeyEscape:
		e.answer(key)
	default:
		e.Entry.TypedKey(key)
	}
}
