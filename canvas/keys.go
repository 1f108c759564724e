package canvas

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"sluice/internal/diagram"
)

// Shortcut is one line of the list of gestures and keys.
type Shortcut struct{ Action, Keys string }

// Shortcuts lists what the view responds to, in this platform's words.
func Shortcuts() []Shortcut {
	ctrl := "Ctrl"
	if runtime.GOOS == "darwin" {
		ctrl = "Cmd"
	}
	return []Shortcut{
		{"Add a node", "Drag from the palette, or double-click"},
		{"Link", "Drag from the dot on a node's right"},
		{"Insert a node on a link", "Drop it on the link"},
		{"Give a link a share", "Double-click it"},
		{"Give a link another end", "Drag the link"},
		{"Select several", "Drag a box, or Shift+click"},
		{"Select all", ctrl + "+A"},
		{"Move", "Drag, or arrow keys (further with Shift)"},
		{"Move without snapping", "Hold " + ctrl + " while dragging"},
		{"Rename", "F2, Enter or double-click"},
		{"Cut, copy, paste", ctrl + "+X, " + ctrl + "+C, " + ctrl + "+V"},
		{"Duplicate", ctrl + "+D"},
		{"Group", ctrl + "+G"},
		{"Fold or unfold a group", "Click the arrow by its name"},
		{"Delete", "Delete or Backspace"},
		{"Undo", ctrl + "+Z"},
		{"Redo", ctrl + "+Shift+Z or " + ctrl + "+Y"},
		{"Pan", "Wheel, middle-drag or Space+drag"},
		{"Zoom", ctrl + "+wheel, + and −"},
		{"Fit", "F"},
		{"Cancel a gesture", "Escape"},
	}
}

// FocusGained implements fyne.Focusable.
func (v *View) FocusGained() {}

// FocusLost implements fyne.Focusable.
func (v *View) FocusLost() { v.input.space = false }

// KeyDown implements desktop.Keyable.
func (v *View) KeyDown(e *fyne.KeyEvent) { v.input.space = v.input.space || e.Name == fyne.KeySpace }

// KeyUp implements desktop.Keyable.
func (v *View) KeyUp(e *fyne.KeyEvent) { v.input.space = v.input.space && e.Name != fyne.KeySpace }

// TypedRune implements fyne.Focusable.
func (v *View) TypedRune(r rune) {
	switch r {
	case '+', '=':
		v.ZoomIn()
	case '-':
		v.ZoomOut()
	case 'f', 'F':
		v.Fit()
	}
}

var arrows = map[fyne.KeyName]diagram.Point{
	fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyUp: {Y: -1}, fyne.KeyDown: {Y: 1},
}

// TypedKey implements fyne.Focusable.
func (v *View) TypedKey(e *fyne.KeyEvent) {
	switch e.Name {
	case fyne.KeyEscape:
		v.look(v.editor.Escape)
	case fyne.KeyDelete, fyne.KeyBackspace:
		v.doc.Delete()
	case fyne.KeyF2, fyne.KeyReturn, fyne.KeyEnter:
		v.Rename()
	case fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown:
		steps := 1.0
		if modifiers()&fyne.KeyModifierShift != 0 {
			steps = 5
		}
		v.look(func() { v.editor.Nudge(steps*arrows[e.Name].X, steps*arrows[e.Name].Y) })
	case fyne.KeySpace: // It is held to pan.
	default:
		if v.OnKey != nil {
			v.OnKey(e)
		}
	}
}

// TypedShortcut implements fyne.Shortcutable. Those that it does not know go on
// to the window.
func (v *View) TypedShortcut(s fyne.Shortcut) {
	action := v.shortcutAction(s)
	switch c := v.host(); {
	case action != nil:
		v.editor.Cancel()
		v.look(action)
	case c != nil:
		if window, ok := c.(fyne.Shortcutable); ok {
			window.TypedShortcut(s)
		}
	}
}

func (v *View) shortcutAction(s fyne.Shortcut) func() {
	const command = fyne.KeyModifierShortcutDefault
	switch s := s.(type) {
	case *fyne.ShortcutUndo:
		return v.doc.Undo
	case *fyne.ShortcutRedo:
		return v.doc.Redo
	case *fyne.ShortcutCut:
		return v.cut
	case *fyne.ShortcutCopy:
		return v.copy
	case *fyne.ShortcutPaste:
		return v.pasteAtPointer
	case *fyne.ShortcutSelectAll:
		return v.doc.SelectAll
	case *desktop.CustomShortcut:
		return map[desktop.CustomShortcut]func(){
			{KeyName: fyne.KeyD, Modifier: command}:                         v.doc.Duplicate,
			{KeyName: fyne.KeyG, Modifier: command}:                         v.Group,
			{KeyName: fyne.KeyZ, Modifier: command | fyne.KeyModifierShift}: v.doc.Redo,
		}[*s]
	}
	return nil
}

func (v *View) cut() { toClipboard(v.doc.Cut()) }

func (v *View) copy() { toClipboard(v.doc.Copy()) }

func toClipboard(text string) {
	if text != "" {
		fyne.CurrentApp().Clipboard().SetContent(text)
	}
}

func (v *View) pasteAtPointer() {
	if v.input.inside {
		v.paste(point(v.input.pointer))
	} else {
		v.paste(v.editor.Middle())
	}
}

func (v *View) paste(at diagram.Point) {
	if err := v.doc.paste(fyne.CurrentApp().Clipboard().Content(), new(v.editor.Camera.ToWorld(at))); err != nil {
		reason, _, _ := strings.Cut(err.Error(), "\n")
		v.Notify("Cannot paste: " + strings.TrimSuffix(reason, ".") + ".")
	}
}
