package canvas

import (
	"image/color"
	"time"

	"fyne.io/fyne/v2"

	"sluice/canvas/internal/float"
	"sluice/canvas/internal/tip"
	"sluice/engine/model"
	"sluice/internal/diagram"
)

const (
	margin     = 16
	tipWidth   = 340
	tipDelay   = 600 * time.Millisecond
	noticeTime = 4 * time.Second
	letterTime = 40 * time.Millisecond // more time to read a longer notice
)

// passing is a bubble that comes or goes on a timer.
type passing struct {
	bubble *float.Bubble
	text   string
	stop   func()
}

func newPassing() passing { return passing{bubble: float.NewBubble(), stop: func() {}} }

func (p *passing) clear() {
	p.stop()
	p.text, p.stop = "", func() {}
}

// afterAnimation waits with an animation, whose ticks come on the main goroutine.
func afterAnimation(delay time.Duration, f func()) (stop func()) {
	wait := fyne.NewAnimation(delay, func(progress float32) {
		if progress == 1 {
			f()
		}
	})
	wait.Curve = fyne.AnimationLinear
	wait.Start()
	return wait.Stop
}

// Notify shows a passing note at the foot of the view.
func (v *View) Notify(text string) {
	v.notice.clear()
	v.notice.text = text
	v.notice.stop = v.after(noticeTime+time.Duration(len(text))*letterTime, func() {
		v.notice.text = ""
		v.Refresh()
	})
	v.Refresh()
}

// awaitTip shows the tooltip for what is hovered, if the pointer stays on it.
func (v *View) awaitTip() {
	v.tip.clear()
	if v.editor.Hovered().Part == diagram.Nothing {
		return
	}
	v.tip.stop = v.after(tipDelay, func() {
		v.tip.text = tip.For(v.doc.Model(), &v.editor.Scene, v.editor.Hovered())
		v.Refresh()
	})
}

// CreateRenderer implements fyne.Widget.
func (v *View) CreateRenderer() fyne.WidgetRenderer { return renderer{v} }

type renderer struct{ view *View }

func (renderer) Destroy() {}

func (renderer) MinSize() fyne.Size { return fyne.NewSize(240, 120) }

func (r renderer) Objects() []fyne.CanvasObject {
	v := r.view
	objects := []fyne.CanvasObject{v.raster, v.hint.Container, v.zoomBar.Container, v.minimap, v.notice.bubble.Container, v.tip.bubble.Container}
	if v.field != nil {
		objects = append(objects, v.field)
	}
	return objects
}

func (r renderer) Layout(size fyne.Size) {
	r.view.raster.Resize(size)
	r.view.editor.Resize(diagram.Point{X: float64(size.Width), Y: float64(size.Height)})
	r.Refresh()
}

func (r renderer) Refresh() {
	v, size := r.view, r.view.Size()
	colours := v.editor.Scene.Palette
	v.zoomBar.Set(v.editor.Camera.Zoom, colours)
	place(v.zoomBar.Container, fyne.NewPos(margin, size.Height-margin-v.zoomBar.Size().Height))

	inverse := float.Style{Ink: colours.Surface, Fill: colours.Text}
	left := 2*margin + v.zoomBar.Size().Width
	notice := v.notice.bubble
	notice.Set(v.notice.text, inverse, size.Width-left-margin)
	place(notice.Container, fyne.NewPos(max(left, (size.Width-notice.Size().Width)/2), size.Height-margin-notice.Size().Height))

	inverse.Titled = true
	v.tip.bubble.Set(v.tip.text, inverse, min(tipWidth, size.Width))
	if v.tip.text != "" {
		place(v.tip.bubble.Container, beside(v.input.pointer, v.tip.bubble.Size(), size))
	}
	r.refreshHint(size)
	r.refreshMinimap(size)
	v.raster.Refresh()
}

// refreshMinimap shows it only while some of the diagram is out of sight, and there is room.
func (r renderer) refreshMinimap(size fyne.Size) {
	v := r.view
	inSight, whole := v.editor.InSight()
	if whole || size.Width < 400 || size.Height < 200 {
		v.minimap.Hide()
		return
	}
	v.minimap.Set(&v.editor.Scene, inSight)
	place(v.minimap, fyne.NewPos(size.Width-margin, size.Height-margin).Subtract(v.minimap.Size()))
	v.minimap.Show()
}

func (r renderer) refreshHint(size fyne.Size) {
	v := r.view
	text, middle := hint(v.doc.Model())
	style := float.Style{Ink: v.editor.Scene.Palette.Muted, Fill: color.Transparent, Size: 13, Titled: middle, Centred: true}
	v.hint.Set(text, style, size.Width-2*margin)
	at := fyne.NewPos((size.Width-v.hint.Size().Width)/2, margin/2)
	if middle {
		at.Y = (size.Height - v.hint.Size().Height) / 3
	}
	place(v.hint.Container, at)
}

// hint tells a newcomer what to do next, and whether there is room to say it in
// the middle.
func hint(m *model.Model) (text string, middle bool) {
	switch {
	case len(m.Nodes)+len(m.Notes) == 0:
		return "Drag a node here from the left, or double-click\n" +
			"An Arrivals, a Queue, a Process and an Exit make a first model.", true
	case len(m.Nodes) > 1 && len(m.Links) == 0:
		return "To link two nodes, drag from the dot on the right of one to the other.", false
	}
	return "", false
}

// beside places a box below and right of the pointer, or where it fits.
func beside(pointer fyne.Position, box, within fyne.Size) fyne.Position {
	at := pointer.AddXY(margin, margin)
	if at.Y+box.Height > within.Height {
		at.Y = pointer.Y - margin - box.Height
	}
	return inside(at, box, within)
}

func inside(at fyne.Position, box, within fyne.Size) fyne.Position {
	const edge = 4
	return fyne.NewPos(max(edge, min(at.X, within.Width-box.Width-edge)), max(edge, min(at.Y, within.Height-box.Height-edge)))
}

// place moves an object to whole pixels, where its text is sharp.
func place(o fyne.CanvasObject, at fyne.Position) {
	if at = fyne.NewPos(float32(int(at.X)), float32(int(at.Y))); at != o.Position() {
		o.Move(at)
	}
}
