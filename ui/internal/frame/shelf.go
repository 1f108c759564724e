package frame

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"sluice/canvas"
	"sluice/internal/preset"
	"sluice/internal/skills"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

// ShelfWidth is the shelf's usual width.
const ShelfWidth = 190

// DropTarget is where nodes are dropped.
type DropTarget interface {
	DragPreset(p preset.Preset, absolute fyne.Position)
	DropKind()
	AddPreset(p preset.Preset)
}

// NewShelf returns the nodes and blocks to drag from, above the model's entity types,
// resources and values.
func NewShelf(doc *canvas.Document, runs *state.Runner, play *state.Player, target DropTarget, blocks fyne.CanvasObject, blocksChanged *state.Signal, showSkills func()) fyne.CanvasObject {
	types, resources := newTypeList(doc), newResourceList(doc, runs, play)
	values, more := newValueList(doc, play), newMoreNodes(doc, target)
	skillsLink := look.SmallLink("Skills…", showSkills).WithTip("A table of who may do what")
	resourcesHeading := shelfHeading("Resources", skillsLink, addButton("Add staff or equipment that several Processes share", doc.AddResource))
	shelf := container.NewVScroll(look.Pad(10, 6, look.Column(14, look.Column(6, newPalette(target), more.Container, blocks),
		look.Column(0, shelfHeading("Entity types", addButton("Add a type of entity, such as urgent patients", doc.AddType)), types.Container),
		look.Column(0, resourcesHeading, resources.Container),
		look.Column(0, shelfHeading("Values", valueAdder(doc)), values.Container),
	)))
	types.resized, resources.resized, values.resized, more.resized = shelf.Refresh, shelf.Refresh, shelf.Refresh, shelf.Refresh
	blocksChanged.Listen(shelf.Refresh)
	offerSkills := func() {
		if worth := skills.WorthShowing(doc.Model()); worth != skillsLink.Visible() {
			look.SetShown(skillsLink, worth)
			resourcesHeading.Refresh()
		}
	}
	doc.OnChange(offerSkills)
	offerSkills()
	return shelf
}

func shelfHeading(text string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return look.Pad(3, 8, look.Row(0, append([]fyne.CanvasObject{look.Heading(text), look.Spacer()}, buttons...)...))
}

func addButton(tip string, add func()) fyne.CanvasObject {
	return look.Link("", add).WithIcon(theme.ContentAddIcon()).WithTip(tip)
}
