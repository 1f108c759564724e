// Package gesture turns the pointer and the keys into edits.
//
// A gesture is a state of the [Editor]. While it lasts it only changes what the
// scene shows; it edits the document once, when it ends. So it is one undo step,
// and cancelling it is no more than leaving the state.
//
// Points given to an Editor are on the screen, from the canvas's top left. The
// states work in the diagram's own coordinates, so the view may move under them.
package gesture

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/edit"
	"sluice/internal/preset"
)

// Document is what gestures edit.
type Document interface {
	Model() *model.Model
	Selection() edit.Selection
	Select(edit.Selection)
	// Apply makes one undo step; consecutive steps of one run, if not "", merge.
	Apply(run, name string, change func(*edit.Draft))
}

// Screen is what gestures ask of the widget.
type Screen interface {
	// Pick offers new nodes at a point.
	Pick(at diagram.Point, presets []preset.Preset, picked func(preset.Preset))
	// Write lets the user change a text in place; done is not called on Escape.
	Write(in diagram.Rect, text string, multiline bool, done func(text string))
	Notify(text string)
	EntityClicked(number int64)
}

// Pointer is the state of the mouse.
type Pointer struct {
	At   diagram.Point
	Add  bool // add to the selection
	Free bool // do not snap
	Pan  bool // drag the view, whatever is under the pointer
}

// A state is a gesture in progress.
type state interface {
	move(e *Editor, p Pointer)
	finish(e *Editor)
	show(s *diagram.Scene)
}

// Editor is the state of one canvas.
type Editor struct {
	// Scene holds the results and colours to show. The Editor sets its Layout.
	Scene diagram.Scene
	Viewport

	doc    Document
	screen Screen
	model  *model.Model // the one laid out in Scene.Layout
	state  state        // nil between gestures
	hover  diagram.Hit
}

// New returns an editor that shows the whole of a document.
func New(doc Document, screen Screen) *Editor {
	e := &Editor{doc: doc, screen: screen, model: doc.Model(), Viewport: newViewport()}
	e.Scene.Layout = diagram.NewLayout(e.model)
	e.Fit()
	return e
}

// Changed must be called when the document has another model. It ends any
// gesture, and keeps what is new in sight.
func (e *Editor) Changed() {
	last, wasWhole := e.model, e.shows(e.Scene.Layout.Bounds())
	e.state, e.hover, e.fitted = nil, diagram.Hit{}, nil
	e.model = e.doc.Model()
	e.Scene.Layout = e.Scene.Layout.Update(e.model)
	switch {
	case wasWhole && !slices.EqualFunc(e.model.Groups, last.Groups, func(a, b model.Group) bool { return a.Folded == b.Folded }):
		e.reveal(e.Scene.Layout.Bounds())
	case len(e.model.Nodes) <= len(last.Nodes):
	case wasWhole:
		e.reveal(e.Scene.Layout.Bounds())
	default:
		e.Reveal(edit.Selection{Nodes: edit.Without(edit.All(e.model), edit.All(last)).Nodes})
	}
}

// Shown is the scene with the selection and the gesture in progress.
func (e *Editor) Shown() *diagram.Scene {
	scene, s := e.Scene, e.doc.Selection()
	scene.Overlay = diagram.Overlay{Selection: drawn(s), RouteOf: s.Type, Hover: e.hover}
	if e.state != nil {
		e.state.show(&scene)
	}
	return &scene
}

// Hovered is what the pointer rests on.
func (e *Editor) Hovered() diagram.Hit { return e.hover }

// Hover notes where the pointer is between gestures, and reports whether it has
// come to something else.
func (e *Editor) Hover(at diagram.Point) bool {
	last := e.hover
	if e.state == nil {
		e.hover = e.hitAt(at)
	}
	return e.hover != last
}

// Leave notes that the pointer has left the canvas.
func (e *Editor) Leave() { e.hover = diagram.Hit{} }

// Press starts a gesture.
func (e *Editor) Press(p Pointer) {
	if p.Pan {
		e.state = &panning{last: p.At}
		return
	}
	e.state = press(e, p)
}

// Drag goes on with the gesture, if there is one.
func (e *Editor) Drag(p Pointer) {
	if e.state != nil {
		e.state.move(e, p)
	}
}

// Release ends the gesture, if there is one.
func (e *Editor) Release() {
	if ended := e.state; ended != nil {
		e.state = nil
		ended.finish(e)
	}
}

// Cancel drops the gesture, if there is one.
func (e *Editor) Cancel() { e.state = nil }

// Escape cancels the gesture or, if there is none, clears the selection.
func (e *Editor) Escape() {
	if e.state == nil {
		e.doc.Select(edit.Selection{})
	}
	e.Cancel()
}

// Fit shows the whole diagram, and goes on doing so as the canvas changes size,
// until the user edits, pans or zooms.
func (e *Editor) Fit() { e.fit(e.Scene.Layout.Bounds()) }

// InSight is the part of the diagram that shows, and whether that is all of it.
func (e *Editor) InSight() (area diagram.Rect, whole bool) {
	area = diagram.RectOf(e.Camera.Origin, e.Camera.ToWorld(e.size))
	const overlooked = 2 * diagram.Grid // The bounds have some empty room at their edges.
	return area, len(e.model.Nodes) == 0 || area.Grow(overlooked).Union(e.Scene.Layout.Bounds()) == area.Grow(overlooked)
}

// Reveal brings the selected nodes and notes into sight.
func (e *Editor) Reveal(s edit.Selection) {
	var areas []diagram.Rect
	if room, drawn := e.Scene.Layout.Room(s.Group); drawn {
		areas = append(areas, room)
	}
	for _, id := range s.Nodes {
		if body, ok := e.Scene.Layout.Node(id); ok {
			areas = append(areas, body.Union(e.Scene.Layout.Title(id)))
		}
	}
	for _, i := range s.Notes {
		areas = append(areas, e.Scene.Layout.Note(i))
	}
	if areas != nil {
		e.reveal(diagram.Enclosing(areas))
	}
}

// Aim selects what is at a point for a context menu, unless it is selected.
func (e *Editor) Aim(at diagram.Point) diagram.Hit {
	e.Cancel()
	hit := e.hitAt(at)
	if target := e.selectionOf(hit); target.IsEmpty() || !holds(e.doc.Selection(), target) || holds(target, e.doc.Selection()) {
		e.doc.Select(target)
	}
	return hit
}

func (e *Editor) hitAt(at diagram.Point) diagram.Hit {
	return e.Scene.Layout.At(e.Camera.ToWorld(at), e.reach())
}

// reach is how near the pointer must come to something thin.
func (e *Editor) reach() float64 { return 6 / e.Camera.Zoom }

func (e *Editor) selectionOf(hit diagram.Hit) edit.Selection {
	if tree := e.Scene.Layout.Groups(); tree.Group(hit.Node) != nil {
		return edit.OfGroup(tree, hit.Node)
	}
	switch hit.Part {
	case diagram.Nothing:
		return edit.Selection{}
	case diagram.OnLink:
		return edit.Selection{Links: []int{hit.Index}}
	case diagram.OnNote:
		return edit.Selection{Notes: []int{hit.Index}}
	default:
		return edit.Selection{Nodes: []string{hit.Node}}
	}
}

func holds(s, part edit.Selection) bool { return edit.Without(part, s).IsEmpty() }

func drawn(s edit.Selection) diagram.Selection {
	return diagram.Selection{Nodes: s.Nodes, Group: s.Group, Links: s.Links, Notes: s.Notes}
}
