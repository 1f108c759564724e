package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Headed sets a strip above the rest, with none of the gap of Fyne's border layout.
func Headed(head, rest fyne.CanvasObject) *fyne.Container {
	return container.New(strip{}, head, rest)
}

// Footed sets a strip below the rest.
func Footed(foot, rest fyne.CanvasObject) *fyne.Container {
	return container.New(strip{below: true}, foot, rest)
}

// Refit makes room for a strip that has changed. Fyne would, but forgets to when
// something in the rest changes size in the same frame.
func Refit(c *fyne.Container) { c.Layout.Layout(c.Objects, c.Size()) }

type strip struct{ below bool }

func (s strip) MinSize(parts []fyne.CanvasObject) fyne.Size {
	rest := parts[1].MinSize()
	return fyne.NewSize(max(parts[0].MinSize().Width, rest.Width), HeightOf(parts[0])+rest.Height)
}

func (s strip) Layout(parts []fyne.CanvasObject, size fyne.Size) {
	parts[0].Resize(fyne.NewSize(size.Width, parts[0].Size().Height)) // wrapped text needs its width first
	height := HeightOf(parts[0])
	stripAt, restAt := float32(0), height
	if s.below {
		stripAt, restAt = size.Height-height, 0
	}
	Place(parts[0], 0, stripAt, size.Width, height)
	Place(parts[1], 0, restAt, size.Width, size.Height-height)
}

// HeightOf is the least height of an object that shows. It is a whole number, so that what follows falls on whole pixels.
func HeightOf(o fyne.CanvasObject) float32 {
	if !o.Visible() {
		return 0
	}
	return float32(int(o.MinSize().Height + 0.5))
}
