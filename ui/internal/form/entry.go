package form

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"sluice/engine/model"
	"sluice/internal/notation"
	"sluice/ui/internal/look"
)

// pause is how long typing must rest before it is applied.
const pause = 350 * time.Millisecond

// Text describes an entry.
type Text struct {
	Value       string // the present value, as text
	Placeholder string
	Apply       func(typed string) error // reads the text and edits the document
	Paste       func(pasted string) bool // may take over a paste
	Submit      func()                   // if not nil, follows Enter
	Formula     *Formula                 // if not nil, the entry takes formulas
	Actions     []*fyne.MenuItem         // for the top of its context menu

	Lines      int  // more than one makes the entry wrap
	Bold       bool // it is the panel's title
	Prose      bool // it holds words, which need no reading back and no selecting whole
	Counts     bool // it holds a whole number, which the arrow keys step
	Deliberate bool // it applies only on Enter or leaving, since a half-typed value would do harm
}

// Entry is a text box that applies what is typed after a pause, on Enter, and
// when it is left. Text that cannot be read stays, with the reason, and the
// document keeps the value that it had before the typing began.
type Entry struct {
	widget.Entry
	form *Form
	key  string
	spec Text

	focused  bool
	typing   bool // the text is the user's, not the document's
	pending  bool // and has not been applied yet
	quiet    bool // the entry is itself changing the text or the document
	arriving bool // the click that brought the focus is not over
	picking  bool // a click on one of its offers is not over
	aid      aid
	err      error
	wait     *fyne.Animation

	before, after *model.Model // around this spell of typing
}

// Entry is a text box.
func (f *Form) Entry(key string, spec Text) *Entry {
	e := Keep(f, key, func() *Entry { return newEntry(f, key, spec) })
	overtaken := spec.Value != e.spec.Value && !e.quiet // as by an undo
	e.spec, e.PlaceHolder = spec, spec.Placeholder
	if overtaken || !e.typing {
		e.settle()
	}
	e.aid.fault = spec.Formula.faultIn(e.Text)
	return e
}

func newEntry(f *Form, key string, spec Text) *Entry {
	e := &Entry{form: f, key: key, spec: spec}
	e.ExtendBaseWidget(e)
	e.Text, e.TextStyle.Bold, e.OnChanged = spec.Value, spec.Bold, e.typed
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	if spec.Lines > 1 {
		e.MultiLine, e.Wrapping = true, fyne.TextWrapWord
		e.SetMinRowsVisible(spec.Lines)
	}
	return e
}

// Err is why the text could not be read, or nil.
func (e *Entry) Err() error { return e.err }

// MinSize makes an entry as high as the other controls.
func (e *Entry) MinSize() fyne.Size {
	if e.MultiLine {
		return e.Entry.MinSize()
	}
	return fyne.NewSize(look.ControlHeight, look.ControlHeight)
}

func (e *Entry) typed(text string) {
	if e.quiet {
		return
	}
	blank := strings.TrimSpace(text) == ""
	if e.spec.Prose && e.pending && e.wait != nil && !blank {
		return // Words can flow for minutes with no pause, and autosave sees only what is applied.
	}
	e.typing, e.pending = true, true
	e.stopWaiting()
	if e.spec.Deliberate || blank || !e.spec.Prose && notation.IsChange(text) { // +=12 must not add 1 on its way.
		return
	}
	e.wait = fyne.NewAnimation(pause, func(done float32) {
		if done == 1 && e.pending && !e.unsound() {
			e.apply()
		}
	})
	e.wait.Start()
}

func (e *Entry) stopWaiting() {
	if e.wait != nil {
		e.wait.Stop()
		e.wait = nil
	}
}

func (e *Entry) apply() {
	doc := e.form.doc
	if doc.Model() != e.after {
		e.before = doc.Model()
	}
	e.pending, e.err = false, nil
	e.quietly(func() {
		if e.Text != e.spec.Value {
			e.err = e.spec.Apply(e.Text)
		}
	})
	e.after = doc.Model()
	if e.err != nil {
		e.takeBack()
	}
	e.quietly(e.form.Rebuild)
}

// takeBack undoes what this spell of typing has applied: "1,440" passes through 1.44.
func (e *Entry) takeBack() {
	if doc := e.form.doc; doc.Model() == e.after && e.after != e.before {
		e.quietly(doc.Undo)
	}
	e.before, e.after = nil, nil
}

// commit ends a spell of typing. It reports whether unreadable text remains.
func (e *Entry) commit() (unreadable bool) {
	if !e.typing || e.quiet {
		return false
	}
	if e.pending {
		e.apply()
	}
	if e.err != nil {
		return true
	}
	e.form.doc.EndField()
	e.settle()
	e.form.Rebuild()
	return false
}

// enter acts as if the user had typed a text and pressed Enter.
func (e *Entry) enter(text string) {
	e.quietly(func() { e.SetText(text) })
	e.typing, e.pending = true, true
	e.commit()
}

func (e *Entry) cancel() {
	e.takeBack()
	e.settle()
	e.form.Rebuild()
}

// settle goes back to showing the document's value.
func (e *Entry) settle() {
	e.stopWaiting()
	e.typing, e.pending, e.err, e.before, e.after = false, false, nil, nil, nil
	if e.Text != e.spec.Value {
		e.aid = aid{}
		e.quietly(func() { e.SetText(e.spec.Value) })
		if e.focused && e.SelectedText() != "" { // The selection was as long as the old text.
			e.selectValue()
		}
	}
}

func (e *Entry) quietly(act func()) {
	was := e.quiet
	e.quiet = true
	act()
	e.quiet = was
}
