package form

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"sluice/internal/formula"
	"sluice/ui/internal/form/scope"
	"sluice/ui/internal/look"
)

// Formula makes an entry a formula box, which completes names, explains the
// function at the cursor and underlines a fault. Show it with [Remarked].
type Formula struct {
	*scope.Scope

	// Read, if not nil, says that the box takes other things too, such as "5 min",
	// and why it cannot take a text. Only a [*formula.Error] is shown at once.
	Read  func(text string) error
	Gives string // the present formula with its value, if it has one
	// Mend, if not nil, gives a control that mends a fault, or nil.
	Mend func(*formula.Error) fyne.CanvasObject
}

// An aid is what a formula box shows for its text and cursor.
type aid struct {
	cursor scope.Cursor
	offers []scope.Offer
	chosen int
	fault  *formula.Error
}

func (f *Formula) faultIn(text string) *formula.Error {
	switch {
	case f == nil || strings.TrimSpace(text) == "":
		return nil
	case f.Read == nil:
		return f.Fault(text)
	}
	fault, _ := errors.AsType[*formula.Error](f.Read(text))
	return fault
}

func (e *Entry) cursor() scope.Cursor {
	runes := []rune(e.Text)
	return scope.At(e.Text, len(string(runes[:min(e.CursorColumn, len(runes))])))
}

// assist follows a key or a click. Only typing offers names; any other move ends the offer.
func (e *Entry) assist(offer bool) {
	if e.spec.Formula == nil || e.quiet {
		return
	}
	now := aid{fault: e.spec.Formula.faultIn(e.Text)}
	if e.focused {
		now.cursor = e.cursor()
	}
	if offer && e.focused && now.cursor.Prompts() {
		now.offers = e.spec.Formula.Offers(now.cursor)
	}
	if len(now.offers) == 1 && now.offers[0].Text == now.cursor.Word.In(e.Text) {
		now.offers = nil
	}
	e.show(now)
}

func (e *Entry) show(now aid) {
	was := e.aid
	e.aid = now
	if !slices.Equal(was.offers, now.offers) || was.chosen != now.chosen || was.fault != nil || now.fault != nil ||
		was.cursor.Call != now.cursor.Call || was.cursor.Arg != now.cursor.Arg {
		e.quietly(e.form.Rebuild)
		e.Refresh()
		if now.offers != nil {
			e.form.Reveal(e.form.Find(e.key + offersKey))
		}
	}
}

// offerKey works the list of offers, and reports whether the key was for that.
func (e *Entry) offerKey(key fyne.KeyName) (used bool) {
	now, count := e.aid, len(e.aid.offers)
	switch {
	case count == 0 && key == fyne.KeyDown && e.spec.Formula != nil && e.spec.Formula.Read == nil:
		e.offerAll()
	case count == 0:
		return false
	case key == fyne.KeyDown:
		now.chosen = (now.chosen + 1) % count
		e.show(now)
	case key == fyne.KeyUp:
		now.chosen = (now.chosen + count - 1) % count
		e.show(now)
	case key == fyne.KeyEscape:
		e.assist(false)
	case key == fyne.KeyTab, isEnter(key) && now.offers[now.chosen].Text != now.cursor.Word.In(e.Text):
		e.complete(now.offers[now.chosen], now.cursor)
	default:
		return false
	}
	return true
}

func (e *Entry) offerAll() {
	now := e.aid
	now.cursor = e.cursor()
	now.offers = e.spec.Formula.Offers(now.cursor)
	e.show(now)
}

func (e *Entry) complete(offer scope.Offer, c scope.Cursor) {
	text, at := offer.Taken(e.Text, c)
	e.aid.offers = nil
	e.retype(text, utf8.RuneCountInString(text[:at]))
	e.quietly(e.form.Rebuild)
}

// retype replaces the text as if the user had, and leaves the cursor at a column.
func (e *Entry) retype(text string, column int) {
	if on := look.CanvasOf(e.form); on != nil {
		on.Focus(e)
	}
	e.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd}) // It ends any selection.
	e.SetText(text)
	e.CursorColumn = column
	e.Refresh()
	e.assist(strings.HasSuffix(string([]rune(text)[:column]), "("))
}

// unsound reports whether a box of formulas alone holds one that is no use yet.
// That reaches the document only when the typing ends.
func (e *Entry) unsound() bool {
	return e.spec.Formula != nil && e.spec.Formula.Read == nil && e.spec.Formula.faultIn(e.Text) != nil
}
