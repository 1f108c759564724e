package modal

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Entry is a one-line text box that passes on the keys that answer a sheet.
type Entry struct {
	widget.Entry
	answer func(*fyne.KeyEvent)
}

// NewEntry returns an entry that gives Enter and Escape to answer.
func NewEntry(text, placeholder string, answer func(*fyne.KeyEvent)) *Entry {
	e := &Entry{answer: answer}
	e.ExtendBaseWidget(e)
	e.Text, e.PlaceHolder, e.Wrapping = text, placeholder, fyne.TextWrap(fyne.TextTruncateClip)
	return e
}

// TypedKey implements [fyne.Focusable].
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeyEscape:
		e.answer(key)
	default:
		e.Entry.TypedKey(key)
	}
}
