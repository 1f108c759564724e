// Package report writes one HTML file that holds everything about a run.
//
// Each chart is in the page in three forms: as a picture, which needs no script
// and is what prints; as options from which report.js draws the interactive
// chart; and as a table of its values. A build without ECharts has a picture
// for a phone in place of the options.
package report

import (
	"embed"
	"fmt"
	"html/template"
	"io"

	"sluice/internal/chart"
	"sluice/internal/timeline"
	"sluice/internal/typeface"
)

// Page is the content of a report.
type Page struct {
	Title, Description string
	Question, Headline string
	Findings           []chart.Highlight // of the studies
	Certainty          []string
	Assumptions        []string
	Notes              string
	Warnings           []string
	Warned             []string // for each warning, the id of its chief node, if it has one
	Highlights         []chart.Highlight
	Labels             []string   // the user's, which any of the texts may hold
	Diagram            Pictures   // may be empty
	Animation          *Animation // may be nil
	Floor              []byte     // an svg element with the floor plan of both, or nil
	Sections           []chart.Section
	Timeline           *timeline.Timeline // may be nil
	TimelineIn         int                // the position of the section that it ends
	Settings           []chart.Table
}

//go:embed report.html report.css report.js animation.js echarts
var files embed.FS

// Write writes the page. Equal pages give equal bytes.
func Write(w io.Writer, p Page) error { return write(w, p, scriptsIn(files, p.Animation != nil)) }

func write(w io.Writer, p Page, s scripts) error {
	words := typesetter{typeface.NewIsolator(p.Labels)}
	rows := anchorsIn(p.Settings)
	page, err := template.New("report.html").Funcs(template.FuncMap{
		"figure": func(c chart.Chart) (figure, error) { return newFigure(c, words.Isolator, rows, s.ECharts != "") },
		"anchor": rows.of, "fold": fold,
		"text": words.text, "sentence": words.sentence, "long": isLong, "family": func() string { return typeface.Family },
		"duties": newDutyChart, "dutyColours": dutyColours, "svg": inline, "colours": colours, "scripts": func() scripts { return s },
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
