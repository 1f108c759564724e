// Package report writes one HTML file that holds everything about a run.
//
// Each chart is in the page twice: as a picture, which needs no script and is
// what prints, and as options from which report.js draws the interactive chart.
// A build without ECharts writes only the pictures.
package report

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"io"
	"strings"

	"sluice/charts/internal/chart"
	"sluice/charts/internal/interactive"
	"sluice/charts/internal/picture"
	"sluice/internal/palette"
)

// Page is the content of a report.
type Page struct {
	Title, Description string
	Summary, Headline  string
	Warnings           []string
	Highlights         []chart.Highlight
	Diagram            []byte // SVG, with its text escaped
	Sections           []chart.Section
	Settings           []chart.Table
}

//go:embed report.html report.css report.js echarts
var files embed.FS

// Write writes the page. Equal pages give equal bytes.
func Write(w io.Writer, p Page) error { return write(w, p, scriptsIn(files)) }

func write(w io.Writer, p Page, s scripts) error {
	page, err := template.New("report.html").Funcs(template.FuncMap{
		"figure": newFigure, "svg": inline, "colours": colours, "scripts": func() scripts { return s },
		"style": func() template.CSS { return template.CSS(read(files, "report.css")) },
	}).ParseFS(files, "report.html")
	if err != nil {
		return fmt.Errorf("reading the report's template: %w", err)
	}
	if err := page.Execute(w, p); err != nil {
		return fmt.Errorf("writing the report: %w", err)
	}
	return nil
}

// figure is one chart in both its forms.
type figure struct {
	Title, Note string
	Legend      []key
	Picture     []byte
	Interactive interactive.Description
}

type key struct{ Name, Colour string }

// figureWidth is that of one of the page's two columns.
const figureWidth = 520

func newFigure(c chart.Chart) (figure, error) {
	f := figure{Title: c.Title, Note: c.Note}
	if c.Bars != nil {
		f.Note = strings.TrimSpace(c.Bars.Shortfall(len(c.Bars.Rows)) + " " + c.Note)
	}
	for _, k := range c.Legend() {
		f.Legend = append(f.Legend, key{k.Name, palette.Hex(k.Ink(palette.Light))})
	}
	frame := picture.Frame{Width: figureWidth, Palette: palette.Light, Bare: true}
	frame.Height = picture.Height(c, frame)
	var svg bytes.Buffer
	err := picture.WriteSVG(&svg, c, frame)
	if err != nil {
		return f, err
	}
	f.Picture = svg.Bytes()
	f.Interactive, err = interactive.Describe(c)
	return f, err
}

// inline makes one of our own SVG files a part of the page.
func inline(svg []byte) template.HTML {
	return template.HTML(svg[max(0, bytes.Index(svg, []byte("<svg"))):])
}

// colours gives the style sheet the palette.
func colours() template.CSS {
	p := palette.Light
	return template.CSS(fmt.Sprintf(":root{--surface:%s;--canvas:%s;--line:%s;--text:%s;--muted:%s;--accent:%s;--warning:%s}",
		palette.Hex(p.Surface), palette.Hex(p.Canvas), palette.Hex(p.Line), palette.Hex(p.Text), palette.Hex(p.Muted),
		palette.Hex(p.Accent), palette.Hex(p.Warning)))
}
