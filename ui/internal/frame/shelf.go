package frame

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

// ShelfWidth is the shelf's usual width.
const ShelfWidth = 190

// DropTarget is where nodes are dropped.
type DropTarget interface {
	DragKind(kind model.Kind, absolute fyne.Position)
	DropKind()
	AddKind(kind model.Kind)
}

// NewShelf returns the kinds of node to drag from, above the model's entity types,
// resources and values.
func NewShelf(doc *canvas.Document, runs *state.Runner, play *state.Player, target DropTarget) fyne.CanvasObject {
	kinds := look.Column(0, shelfHeading("Drag onto the canvas"))
	for _, kind := range model.Kinds {
		kinds.Add(newKindTile(kind, target))
	}
	types, resources := newTypeList(doc), newResourceList(doc, runs, play)
	values := newValueList(doc, play)
	shelf := container.NewVScroll(look.Pad(10, 6, look.Column(14, kinds,
		look.Column(0, shelfHeading("Entity types", addButton("Add a type of entity, such as urgent patients", doc.AddType)), types.Container),
		look.Column(0, shelfHeading("Resources", addButton("Add staff or equipment that several Processes share", doc.AddResource)), resources.Container),
		look.Column(0, shelfHeading("Values", valueAdder(doc)), values.Container),
	)))
	types.resized, resources.resized, values.resized = shelf.Refresh, shelf.Refresh, shelf.Refresh
	return shelf
}

func shelfHeading(text string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return look.Pad(3, 8, look.Row(0, append([]fyne.CanvasObject{look.Heading(text), look.Spacer()}, buttons...)...))
}

func addButton(tip string, add func()) fyne.CanvasObject {
	return look.Link("", add).WithIcon(theme.ContentAddIcon()).WithTip(tip)
}

// kindTile is a kind of node that can be dragged, or clicked to add one.
type kindTile struct {
	widget.BaseWidget
	kind   model.Kind
	target DropTarget
	tile   *look.Tile
}

func newKindTile(kind model.Choice[model.Kind], target DropTarget) *kindTile {
	words := look.Column(0, look.Strong(kind.Label), look.Muted(kind.Help).Truncated())
	face := look.Pad(6, 8, look.Row(10, look.KindIcon(kind.Value, 34), look.Stretch(1, words)))
	s := &kindTile{kind: kind.Value, target: target, tile: look.NewTile(face, func() { target.AddKind(kind.Value) })}
	s.ExtendBaseWidget(s)
	return s
}

func (s *kindTile) Dragged(e *fyne.DragEvent)           { s.target.DragKind(s.kind, e.AbsolutePosition) }
func (s *kindTile) DragEnd()                            { s.target.DropKind() }
func (s *kindTile) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.tile) }
