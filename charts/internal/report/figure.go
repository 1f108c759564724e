package report

import (
	"io"
	"strings"

	"sluice/charts/internal/interactive"
	"sluice/charts/internal/picture"
	"sluice/internal/chart"
	"sluice/internal/palette"
	"sluice/internal/typeface"
)

// figure is one chart in all its forms.
type figure struct {
	Title, Note string
	Legend      []key
	Pictures    Pictures
	Narrow      Pictures // for a phone, where no script will draw the chart to fit
	Interactive interactive.Description
	Values      chart.Table
	Anchors     string // for each bar, with a space between
}

// key has its colour in each theme.
type key struct{ Name, Light, Dark string }

// The widths of one of the page's two columns, and of a phone's one.
const figureWidth, phoneWidth = 520, 320

func newFigure(c chart.Chart, labels typeface.Isolator, rows anchors, scripted bool) (figure, error) {
	f := figure{Title: c.Title, Note: c.Note, Values: c.Values(), Anchors: strings.Join(rows.ofBars(c), " ")}
	if c.Bars != nil {
		f.Note = strings.TrimSpace(c.Bars.Shortfall(len(c.Bars.Rows)) + " " + c.Note)
	}
	for _, k := range c.Legend() {
		f.Legend = append(f.Legend, key{k.Name, palette.Hex(k.Ink(palette.Light)), palette.Hex(k.Ink(palette.Dark))})
	}
	frame := bareFrame(c, figureWidth)
	var err error
	if f.Pictures, err = stills(c, frame); err != nil {
		return f, err
	}
	if scripted {
		f.Interactive, err = interactive.Describe(c, frame.Height, labels)
	} else {
		f.Narrow, err = stills(c, bareFrame(c, phoneWidth))
	}
	return f, err
}

func bareFrame(c chart.Chart, width float64) picture.Frame {
	frame := picture.Frame{Width: width, Bare: true}
	frame.Height = picture.Height(c, frame)
	return frame
}

func stills(c chart.Chart, frame picture.Frame) (Pictures, error) {
	return InBothThemes(func(w io.Writer, p *palette.Palette) error {
		frame.Palette = p
		return picture.WriteSVG(w, c, frame)
	})
}
