package look

import (
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Overflow says what a text does when it is too long for its place.
type Overflow uint8

// The ways to overflow.
const (
	Grow     Overflow = iota // ask for the whole width
	Truncate                 // end in an ellipsis
	Wrap                     // go on in further lines
)

// Text is a label with no padding. Call Refresh after changing a field.
type Text struct {
	widget.BaseWidget
	Text     string
	Tone     Tone
	TextSize float32
	Bold     bool
	Align    fyne.TextAlign
	Overflow Overflow
}

func newText(text string, tone Tone, size float32, bold bool) *Text {
	t := &Text{Text: text, Tone: tone, TextSize: size, Bold: bold}
	t.ExtendBaseWidget(t)
	return t
}

// Label is ordinary text.
func Label(text string) *Text { return newText(text, Ink, TextSize, false) }

// Strong is bold text.
func Strong(text string) *Text { return newText(text, Ink, TextSize, true) }

// Title is the large text that names a panel.
func Title(text string) *Text { return newText(text, Ink, 15, true) }

// Heading is the line of small capitals above a section.
func Heading(text string) *Text { return newText(strings.ToUpper(text), Grey, 10.5, true) }

// Caption is the small text that names a control.
func Caption(text string) *Text { return newText(text, Ink.Faded(0.85), SmallSize, false) }

// Muted is small grey text, for hints.
func Muted(text string) *Text { return newText(text, Grey, SmallSize, false) }

// Wrapped makes the text wrap, and returns it.
func (t *Text) Wrapped() *Text {
	t.Overflow = Wrap
	return t
}

// Truncated makes the text end in an ellipsis if it must, and returns it.
func (t *Text) Truncated() *Text {
	t.Overflow = Truncate
	return t
}

// Toned sets the text's colour, and returns it.
func (t *Text) Toned(tone Tone) *Text {
	t.Tone = tone
	return t
}

// SetText changes the text.
func (t *Text) SetText(text string) {
	if t.Text != text {
		t.Text = text
		t.Refresh()
	}
}

// A setting is all that decides where a text's lines break.
type setting struct {
	text        string
	size, width float32
	bold        bool
	overflow    Overflow
}

// CreateRenderer implements [fyne.Widget].
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	var (
		last  setting // A layout asks several times over, and measuring is slow.
		lines []string
		line  fyne.Size // the least that one takes
		rows  []fyne.CanvasObject
	)
	least := func() fyne.Size { return fyne.NewSize(line.Width, line.Height*float32(len(lines))) }
	return Render(t, least, func(size fyne.Size) []fyne.CanvasObject {
		if now := (setting{t.Text, t.TextSize, size.Width, t.Bold, t.Overflow}); now != last {
			last, lines, line = now, t.lines(size.Width), t.measure(ellipsis)
			if t.Overflow == Grow {
				line.Width = t.measure(t.Text).Width
			}
		}
		top := float32(int(max(0, size.Height-least().Height) / 2))
		rows = rows[:0]
		for i, text := range lines {
			row := &canvas.Text{
				Text: text, Color: t.Tone.Color(), TextSize: t.TextSize,
				TextStyle: fyne.TextStyle{Bold: t.Bold}, Alignment: t.Align,
			}
			rows = append(rows, Place(row, 0, top+line.Height*float32(i), size.Width, line.Height))
		}
		return rows
	})
}

const (
	ellipsis    = "…"
	longestLine = 400 // runes; more than any window shows, so that a huge text is cut quickly
)

func (t *Text) measure(text string) fyne.Size {
	return fyne.MeasureText(text, t.TextSize, fyne.TextStyle{Bold: t.Bold})
}

func (t *Text) lines(width float32) []string {
	if width <= 0 && t.Overflow != Grow {
		return []string{""}
	}
	if t.Overflow == Grow {
		return []string{t.Text}
	}
	if t.Overflow == Truncate {
		line := []rune(strings.ReplaceAll(t.Text, "\n", " "))
		if t.fitting(line, "", width) == len(line) {
			return []string{string(line)}
		}
		return []string{string(line[:t.fitting(line, ellipsis, width)]) + ellipsis}
	}
	var lines []string
	for paragraph := range strings.SplitSeq(t.Text, "\n") {
		lines = append(lines, t.wrap([]rune(paragraph), width)...)
	}
	return lines
}

// wrap breaks at spaces, and within a word only if it fills a line by itself.
func (t *Text) wrap(rest []rune, width float32) []string {
	var lines []string
	for {
		n := max(1, t.fitting(rest, "", width))
		if n >= len(rest) {
			return append(lines, string(rest))
		}
		line := string(rest[:n])
		if space := strings.LastIndexByte(string(rest[:n+1]), ' '); space > 0 {
			line = line[:space]
			n = len([]rune(line)) + 1
		}
		lines, rest = append(lines, line), rest[n:]
	}
}

// fitting is the number of runes that fit in a width, with a suffix after them.
func (t *Text) fitting(runes []rune, suffix string, width float32) int {
	fits := func(n int) bool { return t.measure(string(runes[:n])+suffix).Width <= width }
	most := min(len(runes), longestLine)
	if fits(most) {
		return most
	}
	return sort.Search(most, func(i int) bool { return !fits(i + 1) })
}

// TextWidth is the width of a plain text in a size.
func TextWidth(text string, size float32) float32 {
	return fyne.MeasureText(text, size, fyne.TextStyle{}).Width
}
