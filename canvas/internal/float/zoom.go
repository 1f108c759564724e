package float

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"sluice/internal/palette"
)

// Zoomer is what a ZoomBar controls.
type Zoomer interface {
	ZoomIn()
	ZoomOut()
	ActualSize()
	Fit()
}

// ZoomBar is the control "− 100% + Fit".
type ZoomBar struct {
	*fyne.Container
	back    *canvas.Rectangle
	keys    []*key
	percent *key
	colours *palette.Palette
}

// NewZoomBar returns a zoom control at its own size. Call Set before showing it.
func NewZoomBar(z Zoomer) *ZoomBar {
	const height, padding = 30, 3
	bar := &ZoomBar{back: &canvas.Rectangle{CornerRadius: radius, StrokeWidth: 1}, percent: newKey("", 46, z.ActualSize)}
	bar.keys = []*key{newKey("−", 26, z.ZoomOut), bar.percent, newKey("+", 26, z.ZoomIn), newKey("Fit", 36, z.Fit)}
	bar.Container = container.NewWithoutLayout(bar.back)
	x := float32(padding)
	for _, k := range bar.keys {
		k.Move(fyne.NewPos(x, padding))
		k.Resize(fyne.NewSize(k.width, height-2*padding))
		bar.Add(k)
		x += k.width
	}
	bar.back.Resize(fyne.NewSize(x+padding, height))
	bar.Resize(bar.back.Size())
	return bar
}

// Set shows a zoom in a palette's colours.
func (bar *ZoomBar) Set(zoom float64, colours *palette.Palette) {
	percent := fmt.Sprintf("%.0f%%", 100*zoom)
	if percent == bar.percent.label.Text && colours == bar.colours {
		return
	}
	bar.percent.label.Text, bar.colours = percent, colours
	bar.back.FillColor, bar.back.StrokeColor = colours.Surface, colours.Line
	for _, k := range bar.keys {
		k.label.Color, k.glow.FillColor = colours.Text, colours.Line
	}
	bar.Refresh()
}

// key is one button of the bar.
type key struct {
	widget.BaseWidget
	label  *canvas.Text
	glow   *canvas.Rectangle
	width  float32
	tapped func()
}

func newKey(text string, width float32, tapped func()) *key {
	k := &key{
		label: &canvas.Text{Text: text, TextSize: textSize, Alignment: fyne.TextAlignCenter},
		glow:  &canvas.Rectangle{CornerRadius: radius - 2},
		width: width, tapped: tapped,
	}
	k.glow.Hide()
	k.ExtendBaseWidget(k)
	return k
}

func (k *key) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(k.glow, k.label))
}

func (k *key) Tapped(*fyne.PointEvent) { k.tapped() }

func (k *key) Cursor() desktop.Cursor { return desktop.DefaultCursor }

func (k *key) MouseIn(*desktop.MouseEvent) {
	k.glow.Show()
	k.Refresh()
}

func (k *key) MouseMoved(*desktop.MouseEvent) {}

func (k *key) MouseOut() { k.glow.Hide() }
