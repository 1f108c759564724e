package frame

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/bitmap"
	"sluice/internal/diagram"
	"sluice/ui/internal/look"
)

const handleSize = 14

// FloorPlacer lies over the view while the user moves and scales the floor plan.
// At other times it is hidden, so that the plan cannot be moved by mistake.
type FloorPlacer struct {
	widget.BaseWidget
	doc  *canvas.Document
	view *canvas.View
	held *grasp // nil between drags
}

// grasp is a drag of the plan.
type grasp struct {
	area   diagram.Rect   // as the drag began
	from   diagram.Point  // on the diagram
	camera diagram.Camera // likewise, since the view follows what leaves it
	anchor *diagram.Point // the corner that stays, if the opposite one is held
}

// NewFloorPlacer returns a hidden placer.
func NewFloorPlacer(doc *canvas.Document, view *canvas.View) *FloorPlacer {
	p := &FloorPlacer{doc: doc, view: view}
	p.Hidden = true
	p.ExtendBaseWidget(p)
	doc.OnChange(func() {
		if doc.Model().FloorPlan == nil || !doc.CanUndo() && !doc.CanRedo() {
			p.Hide()
		}
		if p.Visible() {
			p.Refresh()
		}
	})
	return p
}

// Begin shows the whole plan, with room to enlarge it.
func (p *FloorPlacer) Begin() {
	p.view.Fit()
	p.view.ZoomOut()
	p.Show()
	p.Refresh()
}

// Remove takes the plan out of the model.
func (p *FloorPlacer) Remove() {
	p.doc.Edit("Remove floor plan", func(m *model.Model) { m.FloorPlan = nil })
}

func (p *FloorPlacer) fitUnder() {
	p.doc.Edit("Place floor plan", func(m *model.Model) {
		if size, err := bitmap.Size(m.FloorPlan.Image); err == nil {
			m.FloorPlan = diagram.UnderDiagram(m, m.FloorPlan.Image, size)
		}
	})
	p.Begin()
}

// corners go round, so that opposite ones are two apart.
func corners(r diagram.Rect) [4]diagram.Point {
	return [4]diagram.Point{r.Min, {X: r.Max.X, Y: r.Min.Y}, r.Max, {X: r.Min.X, Y: r.Max.Y}}
}

func (p *FloorPlacer) take(at diagram.Point) *grasp {
	area, _ := diagram.FloorPlan(p.doc.Model())
	g := &grasp{area: area, camera: p.view.Camera(), from: p.view.Camera().ToWorld(at)}
	for i, corner := range corners(area) {
		if gap := g.camera.ToScreen(corner).Sub(at); math.Hypot(gap.X, gap.Y) < 1.5*handleSize {
			g.anchor = new(corners(area)[(i+2)%4])
		}
	}
	return g
}

// to is the plan's top left corner and width, with the pointer at a place on the diagram.
func (g *grasp) to(at diagram.Point) (corner diagram.Point, width float64) {
	if g.anchor == nil {
		return g.area.Min.Add(at.Sub(g.from)), g.area.Width()
	}
	was, now := g.from.Sub(*g.anchor), at.Sub(*g.anchor)
	scale := max(diagram.NarrowestFloor/g.area.Width(), (now.X*was.X+now.Y*was.Y)/max(1, was.X*was.X+was.Y*was.Y))
	offset := g.area.Min.Sub(*g.anchor)
	return g.anchor.Add(diagram.Point{X: offset.X * scale, Y: offset.Y * scale}), g.area.Width() * scale
}

// Dragged implements [fyne.Draggable].
func (p *FloorPlacer) Dragged(e *fyne.DragEvent) {
	if p.held == nil {
		p.held = p.take(look.Point(e.Position.Subtract(e.Dragged)))
	}
	corner, width := p.held.to(p.held.camera.ToWorld(look.Point(e.Position)))
	p.doc.EditField("floor plan", "Place floor plan", func(m *model.Model) {
		if plan := m.FloorPlan; plan != nil {
			plan.X, plan.Y, plan.Width = math.Round(corner.X), math.Round(corner.Y), math.Round(width)
		}
	})
}

// DragEnd implements [fyne.Draggable].
func (p *FloorPlacer) DragEnd() {
	p.held = nil
	p.doc.EndField()
}

// Scrolled pans and zooms the view beneath.
func (p *FloorPlacer) Scrolled(e *fyne.ScrollEvent) {
	p.view.Scrolled(e)
	p.Refresh()
}

// MouseDown keeps a press from the view beneath.
func (*FloorPlacer) MouseDown(*desktop.MouseEvent) {}

// MouseUp implements [desktop.Mouseable].
func (*FloorPlacer) MouseUp(*desktop.MouseEvent) {}

// CreateRenderer implements [fyne.Widget].
func (p *FloorPlacer) CreateRenderer() fyne.WidgetRenderer {
	bar := look.Card(look.Pad(6, 12, look.Row(8, look.Label("Drag the plan to move it, or a corner to scale it."),
		look.Link("Fit under the diagram", p.fitUnder), look.Link("Remove", p.Remove), look.Primary("Done", p.Hide))))
	outline := look.NewBox(nil, look.Accent, 0)
	var handles [4]*look.Box
	for i := range handles {
		handles[i] = look.NewBox(look.Accent, nil, 3)
	}
	return look.Render(p, func() fyne.Size { return fyne.Size{} }, func(size fyne.Size) (shown []fyne.CanvasObject) {
		area, _ := diagram.FloorPlan(p.doc.Model())
		within := func(at diagram.Point) fyne.Position { // Fyne would draw outside the view.
			at = p.view.Camera().ToScreen(at)
			return fyne.NewPos(max(0, min(size.Width, float32(at.X))), max(0, min(size.Height, float32(at.Y))))
		}
		from, to := within(area.Min), within(area.Max)
		shown = append(shown, look.Place(outline, from.X, from.Y, to.X-from.X, to.Y-from.Y))
		for i, corner := range corners(area) {
			if at := within(corner); at.X > 0 && at.Y > 0 && at.X < size.Width && at.Y < size.Height {
				shown = append(shown, look.Place(handles[i], at.X-handleSize/2, at.Y-handleSize/2, handleSize, handleSize))
			}
		}
		least := bar.MinSize()
		return append(shown, look.Place(bar, max(0, float32(int(size.Width-least.Width)/2)), 8, least.Width, least.Height))
	})
}
