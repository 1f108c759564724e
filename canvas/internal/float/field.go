package float

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Field is a text being changed in place. Enter, or a click elsewhere, keeps the
// change, and Escape drops it. In a field of many lines Shift+Enter starts one.
type Field struct {
	widget.Entry
	next   func()                       // passes the focus on
	closed func(text string, keep bool) // nil once called
	shift  bool
}

// NewField returns a field that calls closed once, when the user is done. If it
// still has the focus then, it first calls next to give that away.
func NewField(text string, multiline bool, next func(), closed func(text string, keep bool)) *Field {
	f := &Field{next: next, closed: closed}
	f.MultiLine, f.Wrapping = multiline, fyne.TextWrap(fyne.TextTruncateClip)
	if multiline {
		f.Wrapping, f.PlaceHolder = fyne.TextWrapWord, "Shift+Enter starts a new line"
	}
	f.ExtendBaseWidget(f)
	f.SetText(text)
	return f
}

// Close ends the writing.
func (f *Field) Close(keep bool) {
	if closed := f.closed; closed != nil {
		f.closed = nil
		f.next()
		closed(f.Text, keep)
	}
}

// AcceptsTab lets Tab move the focus on, even from a field of many lines.
func (f *Field) AcceptsTab() bool { return false }

// FocusLost keeps the change.
func (f *Field) FocusLost() {
	f.Entry.FocusLost()
	f.next = func() {}
	f.Close(true)
}

// KeyDown notes Shift, which TypedKey is not told of.
func (f *Field) KeyDown(e *fyne.KeyEvent) {
	f.shift = f.shift || isShift(e.Name)
	f.Entry.KeyDown(e)
}

// KeyUp notes Shift, which TypedKey is not told of.
func (f *Field) KeyUp(e *fyne.KeyEvent) {
	f.shift = f.shift && !isShift(e.Name)
	f.Entry.KeyUp(e)
}

// TypedKey handles Enter and Escape.
func (f *Field) TypedKey(e *fyne.KeyEvent) {
	switch enter := e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter; {
	case e.Name == fyne.KeyEscape:
		f.Close(false)
	case enter && (!f.MultiLine || !f.shift):
		f.Close(true)
	default:
		f.Entry.TypedKey(e)
	}
}

func isShift(name fyne.KeyName) bool {
	return name == desktop.KeyShiftLeft || name == desktop.KeyShiftRight
}
