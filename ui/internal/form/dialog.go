package form

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"sluice/ui/internal/look"
)

// Choice is one of a dialog's buttons.
type Choice struct {
	Text  string
	Do    func() // may be nil
	Stays bool   // it does not close the dialog
}

// Cancel closes the dialog, as Escape does.
var Cancel = Choice{Text: "Cancel"}

// Dialog is a titled card that keeps the rest of the window from the user.
type Dialog struct {
	widget.BaseWidget
	OnEscape   func()              // may be nil; the dialog has closed
	OnShortcut func(fyne.Shortcut) // may be nil; for editing keys that no text box takes
	List       *DialogList         // if not nil, the arrow keys move in it

	content fyne.CanvasObject
	popUp   *widget.PopUp
	first   Choice
}

// ShowDialog opens a dialog. Enter takes the first choice.
func ShowDialog(on fyne.Canvas, title string, width float32, body fyne.CanvasObject, choices ...Choice) *Dialog {
	d := &Dialog{first: choices[0]}
	d.ExtendBaseWidget(d)
	buttons := look.Row(8, look.Spacer())
	for i, choice := range slices.Backward(choices) {
		button := look.Outlined
		if i == 0 {
			button = look.Primary
		}
		buttons.Add(button(choice.Text, func() { d.take(choice) }))
	}
	d.content = look.Pad(16, 18, look.Width(width, look.Column(14, look.Title(title).Wrapped(), body, buttons)))
	d.Resize(d.MinSize()) // wrapped text knows its height once it has its width
	d.popUp = widget.NewModalPopUp(d, on)
	d.popUp.Show()
	return d
}

// Ask opens a dialog with a few sentences.
func Ask(on fyne.Canvas, title, text string, choices ...Choice) *Dialog {
	const width, mostHeight = 440, 300
	words := look.Label(text).Wrapped()
	words.Resize(fyne.NewSize(width, 0))
	body := container.NewVScroll(words)
	body.SetMinSize(fyne.NewSize(width, min(words.MinSize().Height, mostHeight)))
	return ShowDialog(on, title, width, body, choices...)
}

// ShowError tells the user why something did not work, and offers the ways out.
func ShowError(on fyne.Canvas, title string, err error, ways ...Choice) {
	Ask(on, title, look.ErrorText(err), append(ways, Choice{Text: "Close"})...)
}

// ShowWarning tells of something that can happen at any moment. Enter does not close
// the dialog, since the user may be about to press that to end some typing.
func ShowWarning(on fyne.Canvas, title string, err error, advice string) {
	Ask(on, title, look.ErrorText(err)+"\n\n"+advice, Choice{Text: "Close"}).first = Choice{Stays: true}
}

// TopDialog is the dialog that the user is dealing with, or nil.
func TopDialog(on fyne.Canvas) *Dialog {
	popUp, ok := on.Overlays().Top().(*widget.PopUp)
	if !ok {
		return nil
	}
	dialog, _ := popUp.Content.(*Dialog)
	return dialog
}

// Close removes the dialog.
func (d *Dialog) Close() {
	if on := d.popUp.Canvas; TopDialog(on) == d {
		on.Unfocus() // or a text cursor would go on blinking unseen, at a cost
	}
	d.popUp.Hide()
}

// TypedKey answers Enter, Escape and the arrow keys.
func (d *Dialog) TypedKey(e *fyne.KeyEvent) {
	switch e.Name {
	case fyne.KeyReturn, fyne.KeyEnter:
		d.take(d.first)
	case fyne.KeyEscape:
		d.take(Choice{Do: d.OnEscape})
	default:
		if d.List != nil {
			d.List.typedKey(e.Name)
		}
	}
}

func (d *Dialog) take(c Choice) {
	if !c.Stays {
		d.Close()
	}
	if c.Do != nil {
		c.Do()
	}
}

// CreateRenderer implements [fyne.Widget].
func (d *Dialog) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(d.content) }
