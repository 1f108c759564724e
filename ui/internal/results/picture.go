package results

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"sluice/charts"
	"sluice/ui/internal/background"
	"sluice/ui/internal/files"
	"sluice/ui/internal/look"
)

// picture shows one chart, with a button that exports it.
type picture struct {
	widget.BaseWidget
	chart   charts.Chart
	natural int // the height at which it shows all its rows
	drawing *look.Drawing
	save    ChartSaver
	goTo    func(id string)
}

func newPicture(loop background.Loop, save ChartSaver, goTo func(id string)) *picture {
	p := &picture{drawing: look.NewDrawing(loop, fyne.Size{}), save: save, goTo: goTo}
	p.ExtendBaseWidget(p)
	return p
}

func (p *picture) set(chart charts.Chart) {
	p.chart, p.natural = chart, chart.Height()
	p.drawing.Set(func(s look.Paper) image.Image {
		return chart.Image(charts.Look{Width: s.Width, Height: s.Height, Scale: s.Scale, Dark: s.Palette.IsDark})
	})
}

// Tapped goes to the node of a bar.
func (p *picture) Tapped(e *fyne.PointEvent) {
	if id := p.chart.SubjectAt(charts.Look{Width: int(p.Size().Width), Height: int(p.Size().Height)}, float64(e.Position.Y)); id != "" {
		p.goTo(id)
	}
}

func (p *picture) expose(top, bottom float32) {
	p.drawing.SetInView(bottom > 0 && top < p.Size().Height)
}

func (p *picture) CreateRenderer() fyne.WidgetRenderer {
	button := look.IconButton(theme.DownloadIcon(), "Export this chart", nil)
	button.OnTapped = func() {
		look.MenuUnder(button,
			fyne.NewMenuItem("Export as PNG…", func() { p.save(p.chart, files.PNG) }),
			fyne.NewMenuItem("Export as SVG…", func() { p.save(p.chart, files.SVG) }))
	}
	return widget.NewSimpleRenderer(container.NewStack(p.drawing, look.Pad(inset-3, inset-3, look.TopRow(0, look.Spacer(), button))))
}
