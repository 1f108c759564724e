package results

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/charts"
	"sluice/ui/internal/background"
	"sluice/ui/internal/look"
)

// The limits of a chart's size on a page.
const (
	leastWidth, usualWidth, mostWidth = 370, 480, 900
	leastHeight, mostSqueezed         = 170, 380
	inset                             = 10 // the margin that a chart has inside its picture
)

// gallery lays out pictures of charts in a grid.
type gallery struct {
	*fyne.Container
	loop    background.Loop
	save    ChartSaver
	goTo    func(id string)
	compact bool
	room    float32 // the height that shows without scrolling
}

func newGallery(loop background.Loop, save ChartSaver, goTo func(id string)) *gallery {
	g := &gallery{loop: loop, save: save, goTo: goTo}
	g.Container = container.New(grid{g})
	return g
}

// set reuses the pictures, so that each shows its old chart until the new one is drawn.
func (g *gallery) set(all []charts.Chart, compact bool) {
	g.compact = compact
	g.Objects = g.Objects[:min(len(g.Objects), len(all))]
	for i, chart := range all {
		if i == len(g.Objects) {
			g.Objects = append(g.Objects, newPicture(g.loop, g.save, g.goTo))
		}
		g.Objects[i].(*picture).set(chart)
	}
}

// arrange calls place for each picture, and returns the height of them all.
func (g *gallery) arrange(place func(o fyne.CanvasObject, x, y, width, height float32)) float32 {
	whole := int(g.Size().Width) + 2*inset
	columns := max(1, min(len(g.Objects), max(whole/usualWidth, min(2, whole/leastWidth))))
	width := float32(min(mostWidth, whole/columns))
	var y float32
	for first := 0; first < len(g.Objects); first += columns {
		row := g.Objects[first:min(first+columns, len(g.Objects))]
		height := g.heightOf(row)
		for i, o := range row {
			place(o, float32(i)*width-inset, y, width, height)
		}
		y += height
	}
	return y
}

// heightOf squeezes a row into the room in view. Only a chart with too many
// rows for that, on a page that is not compact, makes the page scroll instead.
func (g *gallery) heightOf(row []fyne.CanvasObject) float32 {
	natural := 0
	for _, o := range row {
		natural = max(natural, o.(*picture).natural)
	}
	if natural > mostSqueezed && !g.compact {
		return float32(natural)
	}
	return float32(min(natural, max(leastHeight, int(g.room))))
}

type grid struct{ gallery *gallery }

func (g grid) Layout([]fyne.CanvasObject, fyne.Size) {
	g.gallery.arrange(func(o fyne.CanvasObject, x, y, width, height float32) { look.Place(o, x, y, width, height) })
}

func (g grid) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, g.gallery.arrange(func(fyne.CanvasObject, float32, float32, float32, float32) {}))
}
