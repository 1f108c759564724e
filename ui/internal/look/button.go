package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// Button is a push button. Call Refresh after changing a field.
type Button struct {
	control
	Text     string
	Icon     fyne.Resource // takes the colour of the text
	OnTapped func()
	style    buttonStyle
	textSize float32
}

type buttonStyle struct {
	fill, edge     Tone
	ink            fyne.ThemeColorName
	bold           bool
	margin, height float32
}

func newButton(text string, tapped func(), style buttonStyle) *Button {
	b := &Button{Text: text, OnTapped: tapped, style: style, textSize: TextSize}
	b.extend(b, func() { call(b.OnTapped) })
	return b
}

// Primary is the filled button of a view's main action.
func Primary(text string, tapped func()) *Button {
	return newButton(text, tapped, buttonStyle{Accent, nil, theme.ColorNameForegroundOnPrimary, true, 16, ControlHeight})
}

// Outlined is an ordinary button.
func Outlined(text string, tapped func()) *Button {
	return newButton(text, tapped, buttonStyle{Surface, Border.Faded(0.7), theme.ColorNameForeground, false, 12, ControlHeight})
}

// Quiet is a button that shows only its text until the pointer is on it.
func Quiet(text string, tapped func()) *Button {
	return newButton(text, tapped, buttonStyle{nil, nil, theme.ColorNameForeground, false, 9, ControlHeight})
}

// Link is a small button in the accent colour, such as "Add".
func Link(text string, tapped func()) *Button {
	return newButton(text, tapped, buttonStyle{nil, nil, theme.ColorNamePrimary, false, 3, 20})
}

// SmallLink is a [Link] that fits beside a [Caption].
func SmallLink(text string, tapped func()) *Button {
	b := Link(text, tapped)
	b.style.height, b.textSize = 15, SmallSize
	return b
}

// IconButton is a small grey icon, which its tooltip explains.
func IconButton(icon fyne.Resource, tip string, tapped func()) *Button {
	return newButton("", tapped, buttonStyle{nil, nil, theme.ColorNamePlaceHolder, false, 3, 22}).WithIcon(icon).WithTip(tip)
}

// WithIcon sets the button's icon, and returns the button.
func (b *Button) WithIcon(icon fyne.Resource) *Button {
	b.Icon = icon
	return b
}

// WithTip sets the button's tooltip, and returns the button.
func (b *Button) WithTip(tip string) *Button {
	b.Tip = tip
	return b
}

// SetText changes the button's text.
func (b *Button) SetText(text string) {
	if b.Text != text {
		b.Text = text
		b.Refresh()
	}
}

const iconSize, iconGap = 16, 5

// CreateRenderer implements [fyne.Widget].
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	back, shade, icon := &canvas.Rectangle{}, &canvas.Rectangle{}, &canvas.Image{FillMode: canvas.ImageFillContain}
	label := &canvas.Text{TextSize: b.textSize, TextStyle: fyne.TextStyle{Bold: b.style.bold}}
	least := func() fyne.Size {
		return fyne.NewSize(b.indent()+label.MinSize().Width+2*b.style.margin, b.style.height)
	}
	return Render(b, least, func(size fyne.Size) []fyne.CanvasObject {
		label.Text, label.Color = b.Text, b.dimmed(tones[b.style.ink]).Color()
		x := (size.Width-least().Width)/2 + b.style.margin
		objects := []fyne.CanvasObject{
			Place(paint(back, b.dimmed(b.style.fill), b.outline(b.style.edge), Radius), 0, 0, size.Width, size.Height),
			Place(paint(shade, b.shade(), nil, Radius), 0, 0, size.Width, size.Height),
			Place(label, x+b.indent(), 0, label.MinSize().Width, size.Height),
		}
		if b.Icon == nil {
			return objects
		}
		icon.Resource, icon.Translucency = theme.NewColoredResource(b.Icon, b.style.ink), 0
		if b.Disabled() {
			icon.Translucency = 0.65
		}
		return append(objects, Place(icon, x, (size.Height-iconSize)/2, iconSize, iconSize))
	})
}

// indent is the width that the icon takes before the text.
func (b *Button) indent() float32 {
	switch {
	case b.Icon == nil:
		return 0
	case b.Text == "":
		return iconSize
	}
	return iconSize + iconGap
}
