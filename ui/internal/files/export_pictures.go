package files

import (
	"io"
	"path/filepath"
	"strings"

	"sluice/charts"
	"sluice/internal/diagram"
	"sluice/internal/palette"
)

// PictureFormat is a format of picture file. Its value is its extension. Pictures
// are light whatever the window's theme, since they go on pages and slides.
type PictureFormat string

// The formats.
const (
	PNG PictureFormat = ".png"
	SVG PictureFormat = ".svg"
)

// pixelScale makes PNG files sharp in print and on slides.
const pixelScale = 2

// Diagram exports the diagram, with its figures unless they are out of date.
func (e *Exporter) Diagram(format PictureFormat, flows bool) {
	e.Chooser.Save("Export the diagram", e.Project.Name(), either(format, PNG, SVG), func(path string) {
		s, scene := e.Runs.State(), &diagram.Scene{Palette: palette.Light, Flows: flows}
		if s.Current {
			scene.Result = s.Result
		}
		if s.Current && len(s.Result.Deadlocks) > 0 {
			scene.Deadlock = s.Result.Deadlocks[0].Nodes
		}
		e.write(path, quickly(func(w io.Writer) error {
			scene.Layout = diagram.NewLayout(s.Model)
			if isSVG(path) {
				return diagram.SVG(w, scene)
			}
			return diagram.PNG(w, scene, pixelScale)
		}), e.announce)
	})
}

// Chart exports a chart.
func (e *Exporter) Chart(chart charts.Chart, format PictureFormat) {
	e.Chooser.Save("Export the chart", chart.Title(), either(format, PNG, SVG), func(path string) {
		size := charts.Look{Width: 720, Height: chart.Height()}
		e.write(path, quickly(func(w io.Writer) error {
			if isSVG(path) {
				return chart.WriteSVG(w, size)
			}
			size.Scale = pixelScale
			return chart.WritePNG(w, size)
		}), e.announce)
	})
}

func isSVG(path string) bool { return strings.EqualFold(filepath.Ext(path), string(SVG)) }
