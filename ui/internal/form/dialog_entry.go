package form

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// DialogEntry is a text box that passes on the keys that answer a dialog. One of several lines keeps Enter.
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
	if key.Name == fyne.KeyEscape || !e.MultiLine && (key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter) {
		e.answer(key)
	} else {
		e.Entry.TypedKey(key)
	}
}
