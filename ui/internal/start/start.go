// Package start is what the window shows before it has a project: the examples
// and the recent projects.
package start

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/assets"
	"sluice/engine/model"
	"sluice/ui/internal/background"
	"sluice/ui/internal/files"
	"sluice/ui/internal/look"
	"sluice/ui/internal/project"
)

const columns = 4

// New returns the start view.
func New(loop background.Loop, open *files.Files) fyne.CanvasObject {
	welcome := look.Title("Where do people or parts wait, and why?")
	welcome.TextSize = 20
	words := look.Column(2, welcome,
		look.Label("Drag a node from the left to begin, or open an example and change a number.").Toned(look.Grey).Wrapped())
	head := look.Row(8, look.Stretch(1, words),
		look.Outlined("Open…", open.Browse), look.Primary("New model", func() { open.Begin(model.New()) }))

	examples := container.NewGridWithColumns(columns)
	for _, example := range assets.Examples() {
		examples.Add(card(loop, example, func() { open.Begin(example.Model()) }))
	}
	page := look.Column(16, head, recent(open), look.Column(6, look.Heading("Examples"), examples))
	return container.NewStack(look.NewBox(look.Canvas, nil, 0), container.NewVScroll(look.Pad(22, 28, page)))
}

func card(loop background.Loop, example assets.Example, open func()) fyne.CanvasObject {
	face := look.Column(4, newThumbnail(loop, example), look.Strong(example.Title).Truncated(), look.Muted(example.Sentence).Wrapped())
	return look.Pad(3, 3, look.Card(look.NewTile(look.Pad(10, 10, face), open)))
}

func recent(open *files.Files) fyne.CanvasObject {
	tiles := container.NewGridWithColumns(columns)
	section := look.Column(6, look.Heading("Recent projects"), tiles)
	open.Recent.Changed.Listen(func() {
		tiles.RemoveAll()
		for _, path := range open.Recent.Paths() {
			face := look.Column(0, look.Strong(project.Stem(path)).Truncated(), look.Muted(filepath.Dir(path)).Truncated())
			tile := look.NewTile(look.Pad(6, 10, face), func() { open.Open(path) })
			tile.Tip = path
			tiles.Add(look.Pad(3, 3, look.Card(tile)))
		}
		look.SetShown(section, len(tiles.Objects) > 0)
	})
	return section
}
