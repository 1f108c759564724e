package section

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/charts"
	"sluice/ui/internal/background"
	"sluice/ui/internal/look"
)

// The limits of a chart's size on a page.
const (
	leastWidth, mostWidth   = 360, 900
	leastHeight, mostHeight = 190, 340
)

// gallery lays out pictures of charts in a grid.
type gallery struct {
	*fyne.Container
	loop    background.Loop
	save    Saver
	compact bool
	room    float32 // the height that shows without scrolling
}

func newGallery(loop background.Loop, save Saver) *gallery {
	g := &gallery{loop: loop, save: save}
	g.Container = container.New(grid{g})
	return g
}

// set reuses the pictures, so that each shows its old chart until the new one is drawn.
func (g *gallery) set(all []charts.Chart, compact bool) {
	g.compact = compact
	g.Objects = g.Objects[:min(len(g.Objects), len(all))]
	for i, chart := range all {
		if i == len(g.Objects) {
			g.Objects = append(g.Objects, newPicture(g.loop, g.save))
		}
		g.Objects[i].(*picture).set(chart)
	}
}

// arrange calls place for each picture, and returns the height of them all.
func (g *gallery) arrange(place func(o fyne.CanvasObject, x, y, width, height float32)) float32 {
	const between = 20
	whole := g.Size().Width + between
	columns := max(1, min(len(g.Objects), int(whole/(leastWidth+between)), 3))
	if columns == 3 && (whole < 1400 || len(g.Objects) == 4) {
		columns = 2
	}
	width := min(mostWidth, float32(int(whole)/columns-between))
	var y float32
	for first := 0; first < len(g.Objects); first += columns {
		row := g.Objects[first:min(first+columns, len(g.Objects))]
		height := g.heightOf(row)
		for i, o := range row {
			place(o, float32(i)*(width+between), y, width, height)
		}
		y += height + gap
	}
	return max(0, y-gap)
}

func (g *gallery) heightOf(row []fyne.CanvasObject) float32 {
	height := max(leastHeight, min(mostHeight, int(g.room)))
	for _, o := range row {
		// A chart with many rows scrolls rather than leave some out.
		if all := o.(*picture).chart.Height(); !g.compact && all > mostHeight {
			height = max(height, all)
		}
	}
	return float32(height)
}

type grid struct{ gallery *gallery }

func (g grid) Layout([]fyne.CanvasObject, fyne.Size) {
	g.gallery.arrange(func(o fyne.CanvasObject, x, y, width, height float32) { look.Place(o, x, y, width, height) })
}

func (g grid) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, g.gallery.arrange(func(fyne.CanvasObject, float32, float32, float32, float32) {}))
}
