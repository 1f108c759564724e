package results

import (
	"fyne.io/fyne/v2"

	"sluice/ui/internal/look"
)

const (
	margin = 18
	gap    = 10
	lift   = inset - 2 // charts bring their own margin
)

// pageLayout stacks the parts of a page, and gives the charts the height that the
// lead leaves in view.
type pageLayout struct{ page *Page }

func (l pageLayout) Layout(parts []fyne.CanvasObject, size fyne.Size) {
	p := l.page
	width, y := size.Width-2*margin, float32(gap)
	for _, part := range parts {
		if part == p.gallery.Container && len(p.gallery.Objects) > 0 {
			y -= lift
			p.gallery.room = p.Size().Height - y
		}
		part.Resize(fyne.NewSize(width, part.Size().Height))
		if height := look.HeightOf(part); height > 0 {
			look.Place(part, margin, y, width, height)
			y += height + gap
		}
	}
	p.expose()
}

func (l pageLayout) MinSize(parts []fyne.CanvasObject) fyne.Size {
	total := float32(gap)
	if len(l.page.gallery.Objects) > 0 {
		total -= lift + gap
	}
	for _, part := range parts {
		if height := look.HeightOf(part); height > 0 {
			total += height + gap
		}
	}
	return fyne.NewSize(0, total)
}

// wrapping sets objects side by side, in as many rows as their container's width needs.
type wrapping struct{}

func (wrapping) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const between = 28
	var x, y float32
	for _, o := range objects {
		least := o.MinSize()
		if x > 0 && x+least.Width > size.Width {
			x, y = 0, y+least.Height+gap
		}
		look.Place(o, x, y, least.Width, least.Height)
		x += least.Width + between
	}
}

func (wrapping) MinSize(objects []fyne.CanvasObject) fyne.Size {
	if len(objects) == 0 {
		return fyne.Size{}
	}
	last := objects[len(objects)-1]
	return fyne.NewSize(0, last.Position().Y+last.MinSize().Height)
}
