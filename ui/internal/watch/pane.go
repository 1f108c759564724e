package watch

import (
	"fmt"
	"image"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/diagram"
	"sluice/internal/fault"
	"sluice/internal/film"
	"sluice/internal/phrase"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

// lens is the one camera of both panes.
type lens struct {
	camera *diagram.Camera // nil to fit the whole
	moved  func()
}

// pane is one scenario of a [Pair]. It can be dragged and zoomed, and not edited.
type pane struct {
	widget.BaseWidget
	content *fyne.Container // with its heading

	scenario string // empty for the model as it is
	ids      []string
	model    *model.Model
	scene    diagram.Scene
	failure  error

	lens    *lens
	painter diagram.Painter
	raster  *canvas.Raster
	choice  *look.Select
	status  *look.Text
}

func newPane(shared *lens, chosen func()) *pane {
	p := &pane{lens: shared, status: look.Strong("").Truncated(), scene: diagram.Scene{Layout: diagram.NewLayout(model.New())}}
	p.ExtendBaseWidget(p)
	p.raster = canvas.NewRaster(p.paint)
	p.raster.ScaleMode = canvas.ImageScaleFastest
	p.choice = look.NewSelect(nil, func(i int) {
		p.scenario = p.ids[i]
		chosen()
	})
	heading := look.Pad(6, 12, look.Row(14, look.Width(240, p.choice), look.Stretch(1, p.status)))
	p.content = look.Headed(look.Column(0, heading, look.Divider()), p)
	return p
}

// load takes its scenario from a model, and gives the model with those changes.
func (p *pane) load(m *model.Model) (*model.Model, error) {
	p.ids, p.choice.Options = []string{""}, []string{"As it is"}
	for _, s := range m.Scenarios {
		p.ids, p.choice.Options = append(p.ids, s.ID), append(p.choice.Options, s.Name())
	}
	p.choice.Index = max(0, slices.Index(p.ids, p.scenario))
	p.scenario = p.ids[p.choice.Index]
	p.choice.Refresh()
	if p.model, p.failure = m.With(append([]model.Scenario{{}}, m.Scenarios...)[p.choice.Index]); p.failure == nil {
		p.failure = p.model.Check().Err()
	} else {
		p.model = m
	}
	p.scene = diagram.Scene{Layout: p.scene.Layout.Update(p.model), Flows: p.scene.Flows}
	return p.model, p.failure
}

func (p *pane) repaint(replication int) {
	p.status.SetText(p.statusText(replication))
	p.raster.Refresh()
}

func (p *pane) statusText(replication int) string {
	switch s := &p.scene; {
	case p.failure != nil:
		return look.ErrorText(state.Labelled(p.model, p.failure))
	case s.Snapshot != nil:
		waiting, _ := film.Waiting(p.model, s.Snapshot)
		return fmt.Sprintf("%s waiting at %s, in replication %d", phrase.Number(float64(waiting)), phrase.Clock(p.model, s.Snapshot.Time), replication)
	case s.Result != nil:
		return "Time in system " + phrase.Figure(result.TimeInSystem, s.Result.System.Get(result.TimeInSystem), s.Result.TimeUnit)
	}
	return ""
}

func (p *pane) camera() diagram.Camera {
	if p.lens.camera != nil {
		return *p.lens.camera
	}
	return diagram.Fit(p.scene.Layout.Bounds(), float64(p.Size().Width), float64(p.Size().Height))
}

func (p *pane) paint(width, height int) (frame image.Image) {
	scale := math.Round(20*float64(width)/float64(max(p.Size().Width, 1))) / 20
	p.scene.Palette = look.Palette()
	if fault.Catch(func() { frame = p.painter.Paint(&p.scene, p.camera(), width, height, max(scale, 0.05)) }) != nil {
		p.painter, frame = diagram.Painter{}, image.NewRGBA(image.Rect(0, 0, 1, 1))
	}
	return frame
}

func (p *pane) look(c diagram.Camera) {
	p.lens.camera = &c
	p.lens.moved()
}

// Dragged pans both panes.
func (p *pane) Dragged(e *fyne.DragEvent) {
	c := p.camera()
	c.Origin = c.ToWorld(diagram.Point{X: float64(-e.Dragged.DX), Y: float64(-e.Dragged.DY)})
	p.look(c)
}

func (*pane) DragEnd() {}

// Scrolled zooms both panes about the pointer.
func (p *pane) Scrolled(e *fyne.ScrollEvent) {
	c, at := p.camera(), look.Point(e.Position)
	pivot := c.ToWorld(at)
	c.Zoom = max(min(c.Zoom, 0.02), min(4, c.Zoom*math.Exp2(float64(e.Scrolled.DY)/100)))
	c.Origin = c.Origin.Add(pivot.Sub(c.ToWorld(at)))
	p.look(c)
}

func (p *pane) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.raster) }

// halves sets two panes side by side, or one over the other if the diagram is then larger.
type halves struct{ first *pane }

func (halves) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(240, 120) }

func (h halves) Layout(panes []fyne.CanvasObject, size fyne.Size) {
	const gap, heading = 4, 45
	zoom := func(s fyne.Size) float64 {
		return diagram.Fit(h.first.scene.Layout.Bounds(), float64(s.Width), float64(s.Height-heading)).Zoom
	}
	beside, over := fyne.NewSize(float32(int(size.Width-gap)/2), size.Height), fyne.NewSize(size.Width, float32(int(size.Height)/2))
	each, second := beside, fyne.NewPos(beside.Width+gap, 0)
	if zoom(over) > zoom(beside) {
		each, second = over, fyne.NewPos(0, over.Height)
	}
	look.Place(panes[0], 0, 0, each.Width, each.Height)
	look.Place(panes[1], second.X, second.Y, each.Width, each.Height)
}
