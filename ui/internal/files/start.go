package files

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/assets"
	"sluice/engine/model"
	"sluice/ui/internal/background"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

const startColumns = 6

// NewStartPage returns what the window shows before it has a project.
func NewStartPage(clerk *Clerk, newFromLog func()) fyne.CanvasObject {
	welcome := look.Title("Where do people or parts wait, and why?")
	welcome.TextSize = 20
	words := look.Column(2, welcome,
		look.Label("Drag a node from the left to begin, or open an example and change a number.").Toned(look.Grey).Wrapped())
	head := look.Row(8, look.Stretch(1, words),
		look.Outlined("New from a log…", newFromLog).WithTip("Draw a model from a record of who did what and when"),
		look.Outlined("Open…", clerk.Browse), look.Primary("New model", func() { clerk.Begin(model.New()) }))

	page := look.Column(12, recentProjects(clerk))
	for _, group := range ByField(assets.Examples()) {
		cards := container.NewGridWithColumns(startColumns)
		for _, example := range group {
			cards.Add(exampleCard(clerk.Loop, example, func() { clerk.Begin(example.Model()) }))
		}
		page.Add(look.Column(4, look.Heading(group[0].Field), cards))
	}
	body := container.NewBorder(look.Pad(16, 28, head), nil, nil, nil, container.NewVScroll(look.Pad(0, 28, page)))
	return container.NewStack(look.NewBox(look.Canvas, nil, 0), body)
}

func exampleCard(loop background.Loop, example assets.Example, open func()) fyne.CanvasObject {
	face := look.Column(2, newThumbnail(loop, example), look.Strong(example.Title).Truncated(), look.Muted(example.Teaches).Truncated())
	tile := look.NewTile(look.Pad(8, 10, face), open)
	tile.Tip = example.Sentence
	return look.Pad(3, 3, look.Card(tile))
}

func recentProjects(clerk *Clerk) fyne.CanvasObject {
	tiles := container.NewGridWithColumns(startColumns)
	section := look.Column(6, look.Heading("Recent projects"), tiles)
	clerk.Recent.Changed.Listen(func() {
		tiles.RemoveAll()
		for _, path := range clerk.Recent.Paths() {
			face := look.Column(0, look.Strong(state.Stem(path)).Truncated(), look.Muted(filepath.Dir(path)).Truncated())
			tile := look.NewTile(look.Pad(6, 10, face), func() { clerk.Open(path) })
			tile.Tip = path
			tiles.Add(look.Pad(3, 3, look.Card(tile)))
		}
		look.SetShown(section, len(tiles.Objects) > 0)
	})
	return section
}

// ByField groups examples, keeping their order. The fields come in the order of their first.
func ByField(examples []assets.Example) (groups [][]assets.Example) {
	for _, e := range examples {
		at := slices.IndexFunc(groups, func(group []assets.Example) bool { return group[0].Field == e.Field })
		if at < 0 {
			at, groups = len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], e)
	}
	return groups
}
