package uitest

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"sluice/ui/internal/look"
)

// Screen is a test window's canvas: its top sheet if it has one, or else its content.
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
	walk(s.top(), nil, func(text string, _ fyne.Tappable) { texts = append(texts, text) })
	return texts
}

// Click taps the first control whose text begins with these words.
func (s Screen) Click(words string) {
	s.TB.Helper()
	var found fyne.Tappable
	walk(s.top(), nil, func(text string, control fyne.Tappable) {
		if found == nil && strings.HasPrefix(text, words) {
			found = control
		}
	})
	if found == nil {
		s.TB.Fatalf("nothing to click says %q among %q", words, s.Texts())
	}
	found.Tapped(&fyne.PointEvent{})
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

// walk gives each visible text with the innermost control around it.
func walk(o fyne.CanvasObject, around fyne.Tappable, visit func(string, fyne.Tappable)) {
	if !o.Visible() {
		return
	}
	if control, ok := o.(fyne.Tappable); ok && !isPopUp(o) {
		around = control
	}
	var inside []fyne.CanvasObject
	switch o := o.(type) {
	case *look.Text:
		visit(o.Text, around)
	case *look.Button:
		visit(o.Text, around)
	case *fyne.Container:
		inside = o.Objects
	case fyne.Widget:
		inside = test.WidgetRenderer(o).Objects()
	}
	for _, child := range inside {
		walk(child, around, visit)
	}
}

func isPopUp(o fyne.CanvasObject) bool {
	_, is := o.(*widget.PopUp)
	return is
}
