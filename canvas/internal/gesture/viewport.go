package gesture

import (
	"slices"

	"sluice/internal/diagram"
)

// zoomSteps are the scales at which the zoom buttons stop.
var zoomSteps = []float64{0.02, 0.05, 0.1, 0.15, 0.25, 0.33, 0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, 3, 4}

// footRoom is kept clear at the foot of the canvas, for the zoom control.
const footRoom = 36

// Viewport is the part of the diagram that is in sight.
type Viewport struct {
	Camera diagram.Camera
	size   diagram.Point
	fitted *diagram.Rect // what to keep fitted on a resize, if anything
}

func newViewport() Viewport { return Viewport{Camera: diagram.Camera{Zoom: 1}} }

// Resize sets the size of the canvas on the screen.
func (v *Viewport) Resize(size diagram.Point) {
	v.size = size
	if v.fitted != nil {
		v.fit(*v.fitted)
	}
}

// Middle is the middle of the canvas, on the screen.
func (v *Viewport) Middle() diagram.Point { return diagram.Point{X: v.size.X / 2, Y: v.size.Y / 2} }

// Room is the size that a fitted diagram may fill.
func (v *Viewport) Room() diagram.Point { return v.size.Sub(diagram.Point{Y: footRoom}) }

// Centre brings a point of the diagram to the middle of the canvas.
func (v *Viewport) Centre(on diagram.Point) { v.Pan(v.Middle().Sub(v.Camera.ToScreen(on))) }

// Pan moves the diagram by a distance on the screen.
func (v *Viewport) Pan(by diagram.Point) {
	v.Camera.Origin = v.Camera.ToWorld(diagram.Point{}.Sub(by))
	v.fitted = nil
}

// ZoomTo changes the scale, keeping what is at a point of the screen there.
func (v *Viewport) ZoomTo(zoom float64, about diagram.Point) {
	pivot := v.Camera.ToWorld(about)
	v.Camera.Zoom = min(max(zoom, min(zoomSteps[0], v.Camera.Zoom)), slices.Max(zoomSteps))
	v.Pan(about.Sub(v.Camera.ToScreen(pivot)))
}

// ZoomIn goes to the next larger step.
func (v *Viewport) ZoomIn() {
	next, _ := slices.BinarySearch(zoomSteps, v.Camera.Zoom*1.02)
	v.ZoomTo(zoomSteps[min(next, len(zoomSteps)-1)], v.Middle())
}

// ZoomOut goes to the next smaller step.
func (v *Viewport) ZoomOut() {
	if next, _ := slices.BinarySearch(zoomSteps, v.Camera.Zoom/1.02); next > 0 {
		v.ZoomTo(zoomSteps[next-1], v.Middle())
	}
}

func (v *Viewport) fit(r diagram.Rect) {
	v.fitted = &r
	if v.size.X > 0 && v.size.Y > 0 {
		if v.Camera = diagram.Fit(r, v.size.X, v.size.Y-footRoom); v.Camera.Zoom < 0.4 {
			v.Camera = diagram.Fit(r.Grow(8/v.Camera.Zoom), v.size.X, v.size.Y-footRoom) // Far out, names reach beyond the bounds.
		}
	}
}

func (v *Viewport) onScreen(r diagram.Rect) diagram.Rect {
	return diagram.RectOf(v.Camera.ToScreen(r.Min), v.Camera.ToScreen(r.Max))
}

func (v *Viewport) area() diagram.Rect { return diagram.Rect{Max: v.size} }

func (v *Viewport) shows(r diagram.Rect) bool {
	return v.area().Union(v.onScreen(r)) == v.area()
}

// reveal pans as little as will show r, and zooms out only if it must.
func (v *Viewport) reveal(r diagram.Rect) {
	const margin = 16
	if v.size.X <= 0 || v.shows(r) {
		return
	}
	most := min((v.size.X-2*margin)/r.Width(), (v.size.Y-2*margin-footRoom)/r.Height())
	v.ZoomTo(min(v.Camera.Zoom, most), v.Camera.ToScreen(r.Centre()))
	wanted := v.onScreen(r).Grow(margin)
	step := v.inward(wanted.Min)
	v.Pan(step.Add(v.inward(wanted.Max.Add(step).Add(diagram.Point{Y: footRoom}))))
}

// inward is the shortest step from a point of the screen into the canvas.
func (v *Viewport) inward(p diagram.Point) diagram.Point {
	return diagram.Point{X: min(max(p.X, 0), v.size.X), Y: min(max(p.Y, 0), v.size.Y)}.Sub(p)
}

// follow scrolls a little towards a pointer that has been dragged past an edge,
// and returns where it then is on the diagram.
func (v *Viewport) follow(at diagram.Point) diagram.Point {
	const most = 12
	if step := v.inward(at); step != (diagram.Point{}) {
		v.Pan(diagram.Point{X: min(max(step.X, -most), most), Y: min(max(step.Y, -most), most)})
	}
	return v.Camera.ToWorld(at)
}

// panning drags the view.
type panning struct{ last diagram.Point }

func (g *panning) move(e *Editor, p Pointer) {
	e.Pan(p.At.Sub(g.last))
	g.last = p.At
}

func (*panning) finish(*Editor) {}

func (*panning) show(*diagram.Scene) {}
