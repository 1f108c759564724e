// Package modal shows questions and messages over the window. Unlike Fyne's
// own, they answer to Enter and Escape.
package modal

import (
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"sluice/ui/internal/look"
)

// Choice is one of a sheet's buttons.
type Choice struct {
	Text  string
	Do    func() // may be nil
	Stays bool   // it does not close the sheet
}

// Cancel closes the sheet, as Escape does.
var Cancel = Choice{Text: "Cancel"}

// Sheet is a titled card that keeps the rest of the window from the user.
type Sheet struct {
	widget.BaseWidget
	OnEscape func() // may be nil; the sheet has closed
	List     *List  // if not nil, the arrow keys move in it

	content fyne.CanvasObject
	popUp   *widget.PopUp
	first   Choice
}

// Show opens a sheet. Enter takes the first choice.
func Show(on fyne.Canvas, title string, width float32, body fyne.CanvasObject, choices ...Choice) *Sheet {
	s := &Sheet{first: choices[0]}
	s.ExtendBaseWidget(s)
	buttons := look.Row(8, look.Spacer())
	for i, choice := range slices.Backward(choices) {
		button := look.Outlined
		if i == 0 {
			button = look.Primary
		}
		buttons.Add(button(choice.Text, func() { s.take(choice) }))
	}
	s.content = look.Pad(16, 18, look.Width(width, look.Column(14, look.Title(title).Wrapped(), body, buttons)))
	s.Resize(s.MinSize()) // wrapped text knows its height once it has its width
	s.popUp = widget.NewModalPopUp(s, on)
	s.popUp.Show()
	return s
}

// Ask opens a sheet with a few sentences.
func Ask(on fyne.Canvas, title, text string, choices ...Choice) *Sheet {
	const width, mostHeight = 440, 300
	words := look.Label(text).Wrapped()
	words.Resize(fyne.NewSize(width, 0))
	body := container.NewVScroll(words)
	body.SetMinSize(fyne.NewSize(width, min(words.MinSize().Height, mostHeight)))
	return Show(on, title, width, body, choices...)
}

// Fail tells the user why something did not work, and offers the ways out.
func Fail(on fyne.Canvas, title string, err error, ways ...Choice) {
	Ask(on, title, Sentence(err), append(ways, Choice{Text: "Close"})...)
}

// Warn tells of something that can happen at any moment. Enter does not close
// the sheet, since the user may be about to press that to end some typing.
func Warn(on fyne.Canvas, title string, err error, advice string) {
	Ask(on, title, Sentence(err)+"\n\n"+advice, Choice{Text: "Close"}).first = Choice{Stays: true}
}

// Sentence gives an error's text a capital and a full stop, unless it begins
// with a file's name.
func Sentence(err error) string {
	text := strings.TrimSuffix(err.Error(), ".") + "."
	if word, _, _ := strings.Cut(text, " "); strings.ContainsAny(word, `./\`) {
		return text
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Date is a moment on the user's own clock.
func Date(t time.Time) string { return t.Local().Format("2 Jan 2006, 15:04") }

// Top is the sheet that the user is dealing with, or nil.
func Top(on fyne.Canvas) *Sheet {
	popUp, ok := on.Overlays().Top().(*widget.PopUp)
	if !ok {
		return nil
	}
	sheet, _ := popUp.Content.(*Sheet)
	return sheet
}

// Close removes the sheet.
func (s *Sheet) Close() {
	if on := s.popUp.Canvas; Top(on) == s {
		on.Unfocus() // or a text cursor would go on blinking unseen, at a cost
	}
	s.popUp.Hide()
}

// TypedKey answers Enter, Escape and the arrow keys.
func (s *Sheet) TypedKey(e *fyne.KeyEvent) {
	switch e.Name {
	case fyne.KeyReturn, fyne.KeyEnter:
		s.take(s.first)
	case fyne.KeyEscape:
		s.take(Choice{Do: s.OnEscape})
	default:
		if s.List != nil {
			s.List.typedKey(e.Name)
		}
	}
}

func (s *Sheet) take(c Choice) {
	if !c.Stays {
		s.Close()
	}
	if c.Do != nil {
		c.Do()
	}
}

// CreateRenderer implements [fyne.Widget].
func (s *Sheet) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.content) }
