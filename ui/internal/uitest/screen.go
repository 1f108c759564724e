package uitest

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"sluice/ui/internal/look"
)

// Screen is a test window's canvas: its top dialog if it has one, or else its content.
type Screen struct {
	TB testing.TB
	On fyne.Canvas
}

// NewScreen returns the screen of an empty test window.
func NewScreen(tb testing.TB) Screen {
	test.NewTempApp(tb).Settings().SetTheme(look.Theme(look.Light))
	window := test.NewTempWindow(tb, look.Spacer())
	window.Resize(fyne.NewSize(1280, 720))
	return Screen{tb, window.Canvas()}
}

// Shows reports whether any visible text holds these words.
func (s Screen) Shows(words string) bool {
	return slices.ContainsFunc(s.Texts(), func(text string) bool { return strings.Contains(text, words) })
}

// Expect fails the test unless all these words show.
func (s Screen) Expect(all ...string) {
	s.TB.Helper()
	for _, words := range all {
		if !s.Shows(words) {
			s.TB.Fatalf("%q does not show among %q", words, s.Texts())
		}
	}
}

// Texts lists the visible texts.
func (s Screen) Texts() []string {
	var texts []string
	for _, p := range partsOf(s.top(), nil) {
		if p.text != "" {
			texts = append(texts, p.text)
		}
	}
	return texts
}

// Control is the first control whose text begins with these words.
func (s Screen) Control(words string) fyne.CanvasObject {
	s.TB.Helper()
	for _, p := range partsOf(s.top(), nil) {
		if p.control != nil && strings.HasPrefix(p.text, words) {
			return p.control
		}
	}
	s.TB.Fatalf("nothing to click says %q among %q", words, s.Texts())
	return nil
}

// Click taps the first control whose text begins with these words.
func (s Screen) Click(words string) {
	s.TB.Helper()
	s.Control(words).(fyne.Tappable).Tapped(&fyne.PointEvent{})
}

// Pick clicks a control, and then an item of each menu that opens.
func (s Screen) Pick(words string, items ...string) {
	s.TB.Helper()
	s.Click(words)
	for _, item := range items {
		s.Click(item)
	}
}

// Field is the first text field after a caption.
func (s Screen) Field(caption string) fyne.CanvasObject {
	s.TB.Helper()
	passed := false
	for _, p := range partsOf(s.top(), nil) {
		if passed = passed || p.text == caption; passed && p.field != nil {
			return p.field
		}
	}
	s.TB.Fatalf("no field follows %q among %q", caption, s.Texts())
	return nil
}

// Enter types a text over that of the focused field, and presses Enter.
func (s Screen) Enter(text string) {
	s.TB.Helper()
	field := s.On.Focused()
	if field == nil {
		s.TB.Fatalf("no field has the focus among %q", s.Texts())
	}
	field.(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutSelectAll{})
	for _, r := range text {
		field.TypedRune(r)
	}
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
}

func (s Screen) top() fyne.CanvasObject {
	if overlay := s.On.Overlays().Top(); overlay != nil {
		return overlay
	}
	return s.On.Content()
}

// part is a text, with the innermost control around it, or a field.
type part struct {
	text           string
	control, field fyne.CanvasObject
}

// partsOf lists what is visible of an object, in the order of reading.
func partsOf(o, control fyne.CanvasObject) []part {
	if !o.Visible() {
		return nil
	}
	_, isPopUp := o.(*widget.PopUp)
	if _, ok := o.(fyne.Tappable); ok && !isPopUp {
		control = o
	}
	var inside []fyne.CanvasObject
	switch w := o.(type) {
	case *look.Text:
		return []part{{text: w.Text, control: control}}
	case *look.Button:
		return []part{{text: cmp.Or(w.Text, w.Tip), control: control}}
	case *canvas.Text:
		return []part{{text: w.Text, control: control}}
	case interface{ SelectedText() string }:
		return []part{{field: o}}
	case *fyne.Container:
		inside = w.Objects
	case fyne.Widget:
		inside = test.WidgetRenderer(w).Objects()
	}
	var parts []part
	for _, child := range inside {
		parts = append(parts, partsOf(child, control)...)
	}
	return parts
}
