package look

import (
	"iter"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// Column stacks objects at their least heights, with a gap between them.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(column{gap}, objects...)
}

// Row sets objects side by side at their least widths, centred vertically.
// Those wrapped in [Stretch] divide the width that is left.
func Row(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(row{gap: gap}, objects...)
}

// TopRow is a [Row] whose objects line up at the top.
func TopRow(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(row{gap: gap, top: true}, objects...)
}

// Stretch makes an object take some of a row's spare width, by its weight.
func Stretch(weight float32, o fyne.CanvasObject) *fyne.Container {
	return container.New(stretch{layout.NewStackLayout(), weight}, o)
}

// Spacer takes up a row's spare width.
func Spacer() *fyne.Container { return container.New(stretch{layout.NewStackLayout(), 1}) }

// Width gives an object a least width of its own, whatever it asks for.
func Width(width float32, o fyne.CanvasObject) *fyne.Container {
	return container.New(fixedWidth{layout.NewStackLayout(), width}, o)
}

// Pad puts space above and below an object, and to either side.
func Pad(vertical, horizontal float32, o fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(vertical, vertical, horizontal, horizontal), o)
}

type stack = fyne.Layout

type stretch struct {
	stack
	weight float32
}

func weightOf(o fyne.CanvasObject) float32 {
	if c, ok := o.(*fyne.Container); ok {
		if s, ok := c.Layout.(stretch); ok {
			return s.weight
		}
	}
	return 0
}

type fixedWidth struct {
	stack
	width float32
}

func (f fixedWidth) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(f.width, f.stack.MinSize(objects).Height)
}

// heightAt gives an object its width first, since wrapped text knows its
// height only then.
func heightAt(o fyne.CanvasObject, width float32) float32 {
	o.Resize(fyne.NewSize(width, o.Size().Height))
	return o.MinSize().Height
}

func visible(objects []fyne.CanvasObject) iter.Seq[fyne.CanvasObject] {
	return func(yield func(fyne.CanvasObject) bool) {
		for _, o := range objects {
			if o.Visible() && !yield(o) {
				return
			}
		}
	}
}

type column struct{ gap float32 }

func (c column) MinSize(objects []fyne.CanvasObject) fyne.Size {
	var size fyne.Size
	for o := range visible(objects) {
		least := o.MinSize()
		size = fyne.NewSize(max(size.Width, least.Width), size.Height+least.Height+c.gap)
	}
	return fyne.NewSize(size.Width, max(0, size.Height-c.gap))
}

func (c column) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	var y float32
	for o := range visible(objects) {
		height := heightAt(o, size.Width)
		Place(o, 0, y, size.Width, height)
		y += height + c.gap
	}
}

type row struct {
	gap float32
	top bool
}

func (r row) MinSize(objects []fyne.CanvasObject) fyne.Size {
	var size fyne.Size
	for o := range visible(objects) {
		least := o.MinSize()
		size = fyne.NewSize(size.Width+least.Width+r.gap, max(size.Height, least.Height))
	}
	return fyne.NewSize(max(0, size.Width-r.gap), size.Height)
}

func (r row) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	spare, weights := size.Width+r.gap, float32(0)
	for o := range visible(objects) {
		spare, weights = spare-r.gap, weights+weightOf(o)
		if weightOf(o) == 0 {
			spare -= o.MinSize().Width
		}
	}
	var x float32
	for o := range visible(objects) {
		var width, y float32
		if weight := weightOf(o); weight > 0 {
			width = max(0, spare) * weight / weights
		} else {
			width = o.MinSize().Width
		}
		height := heightAt(o, width)
		if !r.top {
			y = float32(int((size.Height - height) / 2))
		}
		Place(o, x, y, width, height)
		x += width + r.gap
	}
}
