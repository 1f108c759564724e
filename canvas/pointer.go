package canvas

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"sluice/canvas/internal/gesture"
	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/preset"
)

// input is what Fyne's events leave the view to remember.
type input struct {
	pointer  fyne.Position
	inside   bool // the pointer is over the view
	pressed  bool // a button went down here, and not on the palette
	dragged  bool
	carrying bool // a kind is being dragged from the palette, though perhaps cancelled
	space    bool

	tappedAt   fyne.Position
	tappedWhen time.Time
}

func modifiers() fyne.KeyModifier {
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok {
		return driver.CurrentKeyModifiers()
	}
	return 0
}

func pointerAt(at fyne.Position, held fyne.KeyModifier) gesture.Pointer {
	return gesture.Pointer{
		At:   point(at),
		Add:  held&(fyne.KeyModifierShift|fyne.KeyModifierShortcutDefault) != 0,
		Free: held&fyne.KeyModifierShortcutDefault != 0,
	}
}

// MouseDown implements desktop.Mouseable.
func (v *View) MouseDown(e *desktop.MouseEvent) {
	v.focus(v)
	v.tip.clear()
	if e.Button != desktop.MouseButtonSecondary {
		p := pointerAt(e.Position, e.Modifier)
		p.Pan = v.input.space || e.Button == desktop.MouseButtonTertiary
		v.input.pressed, v.input.dragged = true, false
		v.editor.Press(p)
	}
	v.Refresh()
}

// MouseUp implements desktop.Mouseable. A drag ends in DragEnd, which comes
// later: Fyne would take the focus from a menu opened here.
func (v *View) MouseUp(*desktop.MouseEvent) {
	if !v.input.dragged {
		v.DragEnd()
	}
}

// Dragged implements fyne.Draggable.
func (v *View) Dragged(e *fyne.DragEvent) {
	if v.input.pressed {
		v.input.pointer, v.input.dragged = e.Position, true
		v.editor.Drag(pointerAt(e.Position, modifiers()))
		v.Refresh()
	}
}

// DragEnd implements fyne.Draggable.
func (v *View) DragEnd() {
	if v.input.pressed {
		v.input.pressed, v.input.dragged = false, false
		v.editor.Release()
		v.editor.Hover(point(v.input.pointer))
		v.Refresh()
	}
}

// Tapped implements fyne.Tappable. It finds double clicks itself, as Fyne takes
// any two quick clicks for one, however far apart.
func (v *View) Tapped(e *fyne.PointEvent) {
	const near = 6
	apart := e.Position.Subtract(v.input.tappedAt)
	soon := time.Since(v.input.tappedWhen) < max(fyne.CurrentApp().Driver().DoubleTapDelay(), 400*time.Millisecond)
	v.input.tappedAt, v.input.tappedWhen = e.Position, time.Now()
	if soon && math.Hypot(float64(apart.X), float64(apart.Y)) < near && modifiers() == 0 {
		v.input.tappedWhen = time.Time{}
		v.look(func() { v.editor.DoubleClick(point(e.Position)) })
	}
}

// TappedSecondary implements fyne.SecondaryTappable.
func (v *View) TappedSecondary(e *fyne.PointEvent) {
	at := point(e.Position)
	v.showMenu(at, v.contextMenu(v.editor.Aim(at), at))
}

// MouseIn implements desktop.Hoverable.
func (v *View) MouseIn(e *desktop.MouseEvent) { v.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (v *View) MouseMoved(e *desktop.MouseEvent) {
	v.input.pointer, v.input.inside = e.Position, true
	if v.editor.Hover(point(e.Position)) {
		v.awaitTip()
		v.Refresh()
	}
}

// MouseOut implements desktop.Hoverable.
func (v *View) MouseOut() {
	v.input.inside = false
	v.tip.clear()
	v.editor.Leave()
	v.Refresh()
}

// Cursor implements desktop.Cursorable.
func (v *View) Cursor() desktop.Cursor {
	switch {
	case v.input.space:
		return desktop.PointerCursor
	case v.editor.Hovered().Part == diagram.OnPort:
		return desktop.CrosshairCursor
	}
	return desktop.DefaultCursor
}

// Scrolled implements fyne.Scrollable.
func (v *View) Scrolled(e *fyne.ScrollEvent) {
	const panSpeed, doubling = 2, 125 // a wheel's notch is 25
	v.look(func() {
		if modifiers()&(fyne.KeyModifierControl|fyne.KeyModifierShortcutDefault) != 0 {
			v.editor.ZoomTo(v.editor.Camera.Zoom*math.Exp2(float64(e.Scrolled.DY)/doubling), point(e.Position))
		} else {
			v.editor.Pan(point(fyne.NewPos(e.Scrolled.DX*panSpeed, e.Scrolled.DY*panSpeed)))
		}
		v.editor.Drag(pointerAt(e.Position, modifiers()))
		v.editor.Hover(point(e.Position))
	})
}

// DragKind shows a new node under the pointer, at a position in the window. A
// palette calls it on each step of a drag, and DropKind at the end.
func (v *View) DragKind(kind model.Kind, absolute fyne.Position) {
	v.DragPreset(preset.Plain(kind), absolute)
}

// DragPreset is DragKind for anything that the palette offers.
func (v *View) DragPreset(p preset.Preset, absolute fyne.Position) {
	v.carry(func() { v.editor.Carry(p) }, absolute)
}

// DragBlock is DragKind for a block.
func (v *View) DragBlock(block *model.Model, absolute fyne.Position) {
	v.carry(func() { v.editor.CarryBlock(block) }, absolute)
}

// AddBlock adds a copy of any model's nodes as a group, under the diagram.
func (v *View) AddBlock(block *model.Model) {
	v.focus(v)
	v.editor.AddBlock(block)
}

func (v *View) carry(begin func(), absolute fyne.Position) {
	if !v.input.carrying {
		v.focus(v) // for Escape
		v.input.carrying = true
		begin()
	}
	v.editor.Drag(pointerAt(absolute.Subtract(v.origin()), modifiers()))
	v.Refresh()
}

// DropKind adds the node being dragged, if it is over the view.
func (v *View) DropKind() {
	if v.input.carrying {
		v.input.carrying = false
		v.editor.Release()
		v.focus(v)
		v.Refresh()
	}
}

// AddKind adds a node after the one selected, or else where it is in sight.
func (v *View) AddKind(kind model.Kind) { v.AddPreset(preset.Plain(kind)) }

// AddPreset is AddKind for anything that the palette offers.
func (v *View) AddPreset(p preset.Preset) {
	v.focus(v)
	v.editor.Add(p)
}
