// Package shelf is the palette to the left of the diagram: the kinds of node to
// drag from, and the model's entity types and resources.
package shelf

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/ui/internal/look"
	"sluice/ui/internal/player"
	"sluice/ui/internal/runner"
)

// Width is the shelf's usual width.
const Width = 190

// Target is where nodes are dropped.
type Target interface {
	DragKind(kind model.Kind, absolute fyne.Position)
	DropKind()
	AddKind(kind model.Kind)
}

// New returns the shelf.
func New(doc *canvas.Document, runs *runner.Runner, play *player.Player, target Target) fyne.CanvasObject {
	kinds := look.Column(0, heading("Drag onto the canvas"))
	for _, kind := range model.Kinds {
		kinds.Add(newSource(kind, target))
	}
	types, resources := newTypeList(doc), newResourceList(doc, runs, play)
	shelf := container.NewVScroll(look.Pad(10, 6, look.Column(14, kinds,
		look.Column(0, heading("Entity types", adder("Add a type of entity, such as urgent patients", doc.AddType)), types.Container),
		look.Column(0, heading("Resources", adder("Add staff or equipment that several Processes share", doc.AddResource)), resources.Container),
	)))
	types.resized, resources.resized = shelf.Refresh, shelf.Refresh
	return shelf
}

func heading(text string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return look.Pad(3, 8, look.Row(0, append([]fyne.CanvasObject{look.Heading(text), look.Spacer()}, buttons...)...))
}

func adder(tip string, add func()) fyne.CanvasObject {
	return look.Link("", add).WithIcon(theme.ContentAddIcon()).WithTip(tip)
}

// source is a kind of node that can be dragged, or clicked to add one.
type source struct {
	widget.BaseWidget
	kind   model.Kind
	target Target
	tile   *look.Tile
}

func newSource(kind model.Choice[model.Kind], target Target) *source {
	words := look.Column(0, look.Strong(kind.Label), look.Muted(kind.Help).Truncated())
	face := look.Pad(6, 8, look.Row(10, look.KindIcon(kind.Value, 34), look.Stretch(1, words)))
	s := &source{kind: kind.Value, target: target, tile: look.NewTile(face, func() { target.AddKind(kind.Value) })}
	s.ExtendBaseWidget(s)
	return s
}

func (s *source) Dragged(e *fyne.DragEvent)           { s.target.DragKind(s.kind, e.AbsolutePosition) }
func (s *source) DragEnd()                            { s.target.DropKind() }
func (s *source) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.tile) }
