package report

import (
	"io"
	"strings"

	"sluice/charts/internal/chart"
	"sluice/charts/internal/interactive"
	"sluice/charts/internal/picture"
	"sluice/internal/palette"
	"sluice/internal/typeface"
)

// figure is one chart in all its forms.
type figure struct {
	Title, Note string
	Legend      []key
	Pictures    Pictures
	Interactive interactive.Description
	Values      chart.Table
	Anchors     string // for each bar, with a space between
}

// key has its colour in each theme.
type key struct{ Name, Light, Dark string }

// figureWidth is that of one of the page's two columns.
const figureWidth = 520

func newFigure(c chart.Chart, labels typeface.Isolator, rows anchors) (figure, error) {
	f := figure{Title: c.Title, Note: c.Note, Values: c.Values(), Anchors: strings.Join(rows.ofBars(c), " ")}
	if c.Bars != nil {
		f.Note = strings.TrimSpace(c.Bars.Shortfall(len(c.Bars.Rows)) + " " + c.Note)
	}
	for _, k := range c.Legend() {
		f.Legend = append(f.Legend, key{k.Name, palette.Hex(k.Ink(palette.Light)), palette.Hex(k.Ink(palette.Dark))})
	}
	frame := picture.Frame{Width: figureWidth, Bare: true}
	frame.Height = picture.Height(c, frame)
	var err error
	f.Pictures, err = InBothThemes(func(w io.Writer, p *palette.Palette) error {
		frame.Palette = p
		return picture.WriteSVG(w, c, frame)
	})
	if err != nil {
		return f, err
	}
	f.Interactive, err = interactive.Describe(c, frame.Height, labels)
	return f, err
}
