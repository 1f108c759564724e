package canvas

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"sluice/canvas/internal/float"
	"sluice/canvas/internal/gesture"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/diagram"
	"sluice/internal/edit"
	"sluice/internal/fault"
	"sluice/internal/palette"
)

// View is the widget that shows a Document and edits it. It draws only when
// something has changed.
type View struct {
	widget.BaseWidget

	// OnEntity is called on a click while a snapshot is shown, with the number of
	// the entity that was clicked, or 0.
	OnEntity func(number int64)
	// OnKey is called with the keys that the view has no use for.
	OnKey func(*fyne.KeyEvent)
	// OnFault is called, in the midst of painting, if a frame cannot be painted.
	OnFault func(error)
	// OnRepeat and OnSaveBlock, if set, are offered in the menu of the selection.
	OnRepeat, OnSaveBlock func()

	doc     *Document
	editor  *gesture.Editor
	painter diagram.Painter
	input   input

	raster  *fynecanvas.Raster
	zoomBar *float.ZoomBar
	minimap *float.Minimap
	field   *float.Field // nil unless a text is being written
	hint    *float.Bubble
	tip     passing
	notice  passing
	// after calls f on the main goroutine after a delay, unless it is stopped.
	after func(delay time.Duration, f func()) (stop func())
}

// NewView returns a view of the whole of a document, in the light palette.
func NewView(doc *Document) *View {
	v := &View{doc: doc, hint: float.NewBubble(), tip: newPassing(), notice: newPassing(), after: afterAnimation}
	v.editor = gesture.New(edited{doc}, screen{v})
	v.editor.Scene.Palette = palette.Light
	v.raster = fynecanvas.NewRaster(v.paint)
	v.raster.ScaleMode = fynecanvas.ImageScaleFastest // The picture has the screen's own pixels.
	v.zoomBar = float.NewZoomBar(v)
	v.minimap = float.NewMinimap(func(at diagram.Point) { v.look(func() { v.editor.Centre(at) }) })
	v.ExtendBaseWidget(v)

	if doc.room == nil {
		doc.room = v.editor.Room
	}
	doc.OnChange(v.changed)
	doc.OnSelect(v.Refresh)
	doc.OnNotice(v.Notify)
	doc.onRearrange = append(doc.onRearrange, v.Fit)
	return v
}

func (v *View) changed() {
	v.dropField()
	v.tip.clear()
	if v.doc.CanRedo() || !v.doc.CanUndo() { // What the notice tells of may have been undone.
		v.notice.clear()
	}
	v.editor.Changed()
	v.Refresh()
}

// paint is given the size in the screen's own pixels.
func (v *View) paint(width, height int) image.Image {
	scale := float64(width) / float64(max(v.Size().Width, 1))
	if c := v.host(); c != nil {
		// The quotient wavers with rounding, and each new scale costs fresh glyphs.
		across, _ := c.PixelCoordinateForPosition(fyne.NewPos(1000, 0))
		scale = float64(across) / 1000
	}
	var frame image.Image
	err := fault.Catch(func() { frame = v.painter.Paint(v.editor.Shown(), v.editor.Camera, width, height, scale) })
	if err == nil {
		return frame
	}
	v.painter = diagram.Painter{} // What it keeps may be half made.
	if v.OnFault != nil {
		v.OnFault(err)
	}
	return image.NewRGBA(image.Rect(0, 0, 1, 1))
}

// SetPalette sets the colours.
func (v *View) SetPalette(p *palette.Palette) {
	v.editor.Scene.Palette = p
	v.Refresh()
}

// SetResults shows figures on the nodes, and how they have moved since the
// previous ones. Either may be nil.
func (v *View) SetResults(now, previous *result.Result) {
	v.editor.Scene.Result, v.editor.Scene.Previous = now, previous
	v.Refresh()
}

// SetStale marks the figures as no longer those of the model.
func (v *View) SetStale(stale bool) {
	v.editor.Scene.Stale = stale
	v.Refresh()
}

// SetProblems puts badges on the nodes that have problems.
func (v *View) SetProblems(problems model.Problems) {
	v.editor.Scene.Problems = problems
	v.Refresh()
}

// SetSnapshot shows a moment of a watched replication, or none if nil.
func (v *View) SetSnapshot(s *result.Snapshot) {
	v.editor.Scene.Snapshot = s
	v.Refresh()
}

// SetStory marks an entity and what it waits for, or none if nil.
func (v *View) SetStory(s *result.Story) {
	v.editor.Scene.Story = s
	v.Refresh()
}

// SetDeadlock marks a ring of nodes, or none if nil.
func (v *View) SetDeadlock(nodes []string) {
	v.editor.Scene.Deadlock = nodes
	v.Refresh()
}

// Fit shows the whole diagram.
func (v *View) Fit() { v.look(v.editor.Fit) }

// ZoomIn enlarges the diagram by a step.
func (v *View) ZoomIn() { v.look(v.editor.ZoomIn) }

// ZoomOut shrinks the diagram by a step.
func (v *View) ZoomOut() { v.look(v.editor.ZoomOut) }

// ActualSize zooms to 100%.
func (v *View) ActualSize() { v.look(func() { v.editor.ZoomTo(1, v.editor.Middle()) }) }

// Reveal selects a node or a group, and brings it into sight.
func (v *View) Reveal(id string) { v.RevealAll(Selection{Nodes: []string{id}, Group: id}) }

// RevealAll selects anything, and brings its nodes and notes into sight.
func (v *View) RevealAll(s Selection) {
	v.doc.Select(s)
	v.look(func() { v.editor.Reveal(v.doc.now.Selection) })
}

// Rename edits in place what is selected: a node's name, a note or a link's share.
func (v *View) Rename() { v.look(v.editor.Rename) }

// Group makes a group of what is selected, and asks for its name.
func (v *View) Group() {
	before := v.doc.Model()
	if v.doc.Do(edit.Group(v.doc.now.Selection)); v.doc.Model() != before {
		v.Rename()
	}
}

// Flush applies the text that is being written in place.
func (v *View) Flush() {
	if v.field != nil {
		v.field.Close(true)
	}
}

// look moves the view, after putting away what would be left hanging.
func (v *View) look(move func()) {
	v.Flush()
	v.tip.clear()
	move()
	v.Refresh()
}

// host is the Fyne canvas that shows the view, or nil.
func (v *View) host() fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(v) }

func (v *View) focus(on fyne.Focusable) {
	if c := v.host(); c != nil && c.Focused() != on {
		c.Focus(on)
	}
}

func (v *View) origin() fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(v)
}

func point(p fyne.Position) diagram.Point { return diagram.Point{X: float64(p.X), Y: float64(p.Y)} }

func position(p diagram.Point) fyne.Position { return fyne.NewPos(float32(p.X), float32(p.Y)) }
