package model

import (
	"fmt"
	"slices"

	"sluice/internal/bitmap"
	"sluice/internal/pictogram"
)

// FloorPlan is a picture that lies under the diagram.
type FloorPlan struct {
	// Image is a data: address of a PNG or JPEG file, in base 64. As a string, it
	// is held once however often the model is cloned.
	Image string `json:"image" is:"required looks"`

	// The top left corner and the width. With no width, a pixel is one unit.
	X     float64 `json:"x" is:"looks"`
	Y     float64 `json:"y" is:"looks"`
	Width float64 `json:"width,omitempty" is:"looks"`
}

// Report is what the user has chosen for the report. Its zero value is the usual one.
type Report struct {
	Title    string   `json:"title,omitempty" is:"looks"`
	Question string   `json:"question,omitempty" is:"looks"`
	Notes    string   `json:"notes,omitempty" is:"looks"`
	Omit     []string `json:"omit,omitempty" is:"looks" label:"Left out"` // some of the ReportSections
}

// ReportSections lists what a report can leave out, in its order. It is read-only.
var ReportSections = Choices[string]{
	{"diagram", "Diagram", ""},
	{"animation", "Animation", ""},
	{"advice", "Advice", ""},
	{"studies", "Studies", ""},
	{"theory", "Theory", ""},
	{"measures", "Measures", ""},
	{"utilization", "Utilization", ""},
	{"waiting", "Waiting", ""},
	{"over_time", "Over time", ""},
	{"time_of_day", "By time of day", ""},
	{"figures", "All figures", ""},
	{"settings", "Settings", ""},
}

// Has reports whether the report has one of the [ReportSections].
func (r *Report) Has(section string) bool { return r == nil || !slices.Contains(r.Omit, section) }

// checkLooks only warns, since a model runs however it looks.
func (m *Model) checkLooks() (warnings Problems) {
	warn := func(about Problem, message string) {
		about.Message, about.Warning = message, true
		warnings = append(warnings, about)
	}
	unknown := func(field, word string, known []string) string {
		return fmt.Sprintf("%s cannot be %.40q%s", field, word, nearestOf(word, known))
	}
	for i := range m.Nodes {
		if n := &m.Nodes[i]; n.Picture != "" && pictogram.Outline(n.Picture) == "" {
			warn(n.subject(), unknown("picture", n.Picture, pictogram.Names()))
		}
	}
	for _, t := range m.Types {
		if t.Picture != "" && pictogram.Outline(t.Picture) == "" {
			warn(Problem{Place: place("Type", t.Label, t.ID)}, unknown("picture", t.Picture, pictogram.Names()))
		}
	}
	if m.FloorPlan != nil {
		if _, err := bitmap.Size(m.FloorPlan.Image); err != nil {
			warn(Problem{Place: "Floor plan"}, "is not shown, because "+err.Error())
		}
	}
	if m.Report != nil {
		var known []string
		for _, section := range ReportSections {
			known = append(known, section.Value)
		}
		if i := slices.IndexFunc(m.Report.Omit, func(word string) bool { return !slices.Contains(known, word) }); i >= 0 {
			warn(Problem{Place: "Report"}, unknown("omit", m.Report.Omit[i], known))
		}
	}
	return warnings
}
