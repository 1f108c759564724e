package canvas

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/edit"
)

// hand works a view in a window with the events, and in the order, that Fyne's
// desktop driver sends. Its points are on the diagram.
type hand struct {
	*View
	t      testing.TB
	window fyne.Window
	held   fyne.KeyModifier
	timers []*func()
}

func newHand(t testing.TB, d *Document) *hand {
	t.Helper()
	test.NewTempApp(t)
	h := &hand{View: NewView(d), t: t}
	h.after = func(_ time.Duration, f func()) func() {
		h.timers = append(h.timers, &f)
		return func() { f = func() {} }
	}
	h.window = test.NewTempWindow(t, h.View)
	h.window.SetPadded(false)
	h.window.Resize(fyne.NewSize(1400, 800))
	return h
}

func xy(x, y float64) diagram.Point { return diagram.Point{X: x, Y: y} }

func (h *hand) centre(id string) diagram.Point { return edit.Centre(h.doc.Model().Node(id)) }

func (h *hand) port(id string) diagram.Point { return h.editor.Scene.Layout.Port(id) }

func (h *hand) event(p diagram.Point) fyne.PointEvent {
	at := position(h.editor.Camera.ToScreen(p))
	return fyne.PointEvent{Position: at, AbsolutePosition: h.origin().Add(at)}
}

func (h *hand) mouse(p diagram.Point) *desktop.MouseEvent {
	return &desktop.MouseEvent{PointEvent: h.event(p), Button: desktop.MouseButtonPrimary, Modifier: h.held}
}

func (h *hand) click(p diagram.Point) {
	h.MouseMoved(h.mouse(p))
	h.MouseDown(h.mouse(p))
	h.MouseUp(h.mouse(p))
	h.Tapped(new(h.event(p)))
}

func (h *hand) doubleClick(p diagram.Point) {
	h.input.tappedWhen = time.Time{}
	h.click(p)
	h.input.tappedWhen = time.Now().Add(time.Hour) // however slow the machine
	h.click(p)
}

func (h *hand) grab(from, to diagram.Point) {
	h.MouseMoved(h.mouse(from))
	h.MouseDown(h.mouse(from))
	h.Dragged(&fyne.DragEvent{PointEvent: h.event(to)})
}

func (h *hand) letGo() {
	h.MouseUp(h.mouse(xy(0, 0)))
	h.DragEnd()
}

func (h *hand) drag(from, to diagram.Point) {
	h.grab(from, to)
	h.letGo()
}

func (h *hand) drop(kind model.Kind, p diagram.Point) {
	h.DragKind(kind, h.event(p).AbsolutePosition)
	h.MouseUp(h.mouse(p))
	h.DropKind()
}

func (h *hand) press(keys ...fyne.KeyName) {
	for _, name := range keys {
		h.window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: name})
	}
}

func (h *hand) write(text string) { test.Type(h.window.Canvas().Focused(), text) }

// choose picks an item of the open menu by the start of its label.
func (h *hand) choose(label string) {
	h.t.Helper()
	menu, ok := h.window.Canvas().Focused().(*widget.PopUpMenu)
	if !ok {
		h.t.Fatal("no menu is open")
	}
	for _, item := range menu.Items {
		if button, ok := item.(fyne.Tappable); ok && strings.HasPrefix(shownText(item), label) {
			button.Tapped(&fyne.PointEvent{})
			return
		}
	}
	h.t.Fatalf("the menu has no %q", label)
}

// wait lets every timer run out.
func (h *hand) wait() {
	for _, f := range h.timers {
		(*f)()
	}
	h.timers = nil
}

func shownText(o fyne.CanvasObject) (text string) {
	for _, part := range test.LaidOutObjects(o) {
		if t, ok := part.(*fynecanvas.Text); ok {
			text += t.Text + " "
		}
	}
	return text
}
