package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// control is what buttons, checks and drop-downs have in common: hover, focus, a
// tooltip, and acting on a click or the space bar.
type control struct {
	widget.DisableableWidget
	Tip string // shown when the pointer rests on the control

	self             fyne.Widget
	act              func()
	hovered, focused bool
}

func (c *control) extend(self fyne.Widget, act func()) {
	c.self, c.act = self, act
	c.ExtendBaseWidget(self)
}

// Tapped takes the focus from any entry first, so that its text counts.
func (c *control) Tapped(*fyne.PointEvent) {
	if c.Disabled() {
		return
	}
	HideTip(c.self)
	if on := CanvasOf(c.self); on != nil {
		on.Unfocus()
	}
	c.act()
}

func (c *control) TypedKey(e *fyne.KeyEvent) {
	if !c.Disabled() && (e.Name == fyne.KeySpace || e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter) {
		c.act()
	}
}

func (c *control) MouseIn(*desktop.MouseEvent) {
	c.set(&c.hovered, true)
	showTip(c.self, c.Tip)
}

func (c *control) MouseOut() {
	c.set(&c.hovered, false)
	HideTip(c.self)
}

func (c *control) MouseMoved(*desktop.MouseEvent) {}
func (c *control) TypedRune(rune)                 {}
func (c *control) FocusGained()                   { c.set(&c.focused, true) }
func (c *control) FocusLost()                     { c.set(&c.focused, false) }

// SetEnabled enables or disables the control.
func (c *control) SetEnabled(enabled bool) {
	if enabled {
		c.Enable()
	} else {
		c.Disable()
	}
}

func (c *control) set(state *bool, on bool) {
	*state = on
	c.Refresh()
}

// outline is the tone of the control's edge, which shows the focus.
func (c *control) outline(usual Tone) Tone {
	if c.focused {
		return Accent
	}
	return usual
}

// shade is the tone to lay over the control, which shows the pointer.
func (c *control) shade() Tone {
	if c.hovered && !c.Disabled() {
		return hover
	}
	return nil
}

// dimmed fades a tone while the control is disabled.
func (c *control) dimmed(tone Tone) Tone {
	if tone != nil && c.Disabled() {
		return tone.Faded(0.45)
	}
	return tone
}

func call(handler func()) {
	if handler != nil {
		handler()
	}
}
