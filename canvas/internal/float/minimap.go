package float

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"sluice/internal/diagram"
	"sluice/internal/fault"
	"sluice/internal/palette"
)

// The limits of a Minimap's size.
const (
	mapWidth, mapHeight = 168, 104
	leastMapSide        = 44
)

// Minimap is the whole diagram in small, with a frame round the part that is in sight.
type Minimap struct {
	widget.BaseWidget
	look func(at diagram.Point)

	scene       diagram.Scene // as last painted
	camera      diagram.Camera
	picture     *canvas.Raster
	edge, sight *canvas.Rectangle
}

// NewMinimap returns a hidden map. A click or a drag on it calls look with that point of the diagram.
func NewMinimap(look func(at diagram.Point)) *Minimap {
	m := &Minimap{look: look, edge: &canvas.Rectangle{StrokeWidth: 2}, sight: &canvas.Rectangle{StrokeWidth: 1.5, CornerRadius: 2}}
	m.picture = canvas.NewRaster(m.paint)
	m.ExtendBaseWidget(m)
	m.Hide()
	return m
}

// Set shows a scene, of which an area is in sight. Its picture is painted only if the scene has changed.
func (m *Minimap) Set(s *diagram.Scene, inSight diagram.Rect) {
	if s.Layout != m.scene.Layout || s.Result != m.scene.Result || s.Palette != m.scene.Palette {
		m.scene = diagram.Scene{Layout: s.Layout, Result: s.Result, Palette: s.Palette}
		bounds := s.Layout.Bounds()
		zoom := min(mapWidth/bounds.Width(), mapHeight/bounds.Height())
		size := fyne.NewSize(float32(int(max(leastMapSide, bounds.Width()*zoom))), float32(int(max(leastMapSide, bounds.Height()*zoom))))
		m.camera = diagram.Fit(bounds, float64(size.Width), float64(size.Height))
		m.edge.StrokeColor = s.Palette.Link
		m.sight.StrokeColor, m.sight.FillColor = s.Palette.Accent, palette.Fade(s.Palette.Accent, 0.1)
		m.Resize(size)
		m.picture.Resize(size)
		m.edge.Resize(size)
		m.Refresh()
	}
	corner := func(p diagram.Point) fyne.Position {
		p = m.camera.ToScreen(p)
		return fyne.NewPos(max(0, min(m.Size().Width, float32(p.X))), max(0, min(m.Size().Height, float32(p.Y))))
	}
	from, to := corner(inSight.Min), corner(inSight.Max)
	if from != m.sight.Position() {
		m.sight.Move(from)
	}
	m.sight.Resize(fyne.NewSize(to.X-from.X, to.Y-from.Y))
}

// paint leaves the map blank on a fault, which the view meets too, and tells of.
func (m *Minimap) paint(width, _ int) image.Image {
	picture, size := image.NewRGBA(image.Rect(0, 0, 1, 1)), m.Size()
	_ = fault.Catch(func() {
		picture = diagram.Miniature(&m.scene, float64(size.Width), float64(size.Height), float64(width)/float64(size.Width))
	})
	return picture
}

// CreateRenderer implements fyne.Widget.
func (m *Minimap) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout(m.picture, m.edge, m.sight))
}

// Tapped implements fyne.Tappable.
func (m *Minimap) Tapped(e *fyne.PointEvent) {
	m.look(m.camera.ToWorld(diagram.Point{X: float64(e.Position.X), Y: float64(e.Position.Y)}))
}

// Dragged implements fyne.Draggable.
func (m *Minimap) Dragged(e *fyne.DragEvent) { m.Tapped(&e.PointEvent) }

// DragEnd implements fyne.Draggable.
func (m *Minimap) DragEnd() {}

// Cursor implements desktop.Cursorable.
func (m *Minimap) Cursor() desktop.Cursor { return desktop.PointerCursor }
