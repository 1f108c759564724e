// Package float holds the small Fyne objects that float over the diagram:
// bubbles of text, the zoom control and the field for writing in place.
package float

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
)

const (
	textSize = 12
	radius   = 6
)

// Style is how a Bubble looks.
type Style struct {
	Ink, Fill color.Color
	Size      float32 // of the text; 0 for the usual
	Titled    bool    // the first line is bold
	Centred   bool
}

// Bubble is a few lines of text on a rounded patch. It takes no events.
type Bubble struct {
	*fyne.Container
	text  string
	style Style
	width float32
}

// NewBubble returns a bubble with no text, which is not seen.
func NewBubble() *Bubble { return &Bubble{Container: container.NewWithoutLayout()} }

// Set gives the bubble its text, wrapped to a width, and sizes it to fit.
func (b *Bubble) Set(text string, style Style, width float32) {
	if text == b.text && style == b.style && width == b.width {
		return
	}
	b.text, b.style, b.width = text, style, width
	b.Objects = nil
	if text != "" {
		b.build()
	}
	b.Refresh()
}

func (b *Bubble) build() {
	padding := fyne.NewPos(10, 6)
	back := canvas.NewRectangle(b.style.Fill)
	back.CornerRadius = radius
	lines := b.lines(b.width - 2*padding.X)
	var size fyne.Size
	for _, line := range lines {
		size.Width = max(size.Width, line.MinSize().Width)
	}
	b.Objects = []fyne.CanvasObject{back}
	for _, line := range lines {
		line.Move(padding.AddXY(0, size.Height))
		line.Resize(fyne.NewSize(size.Width, float32(int(line.MinSize().Height)+1))) // whole pixels stay sharp
		size.Height += line.Size().Height
		b.Objects = append(b.Objects, line)
	}
	size = size.AddWidthHeight(2*padding.X, 2*padding.Y)
	back.Resize(size)
	b.Resize(size)
}

func (b *Bubble) lines(width float32) []*canvas.Text {
	var lines []*canvas.Text
	for i, paragraph := range strings.Split(b.text, "\n") {
		look := canvas.Text{Color: b.style.Ink, TextSize: max(b.style.Size, textSize)}
		look.TextStyle.Bold = b.style.Titled && i == 0
		if b.style.Centred {
			look.Alignment = fyne.TextAlignCenter
		}
		fits := func(text string) bool { return fyne.MeasureText(text, look.TextSize, look.TextStyle).Width <= width }
		for _, text := range wrap(paragraph, fits) {
			line := look
			line.Text = text
			lines = append(lines, &line)
		}
	}
	return lines
}

func wrap(paragraph string, fits func(string) bool) []string {
	var lines []string
	for word := range strings.FieldsSeq(paragraph) {
		if last := len(lines) - 1; last >= 0 && fits(lines[last]+" "+word) {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
