package charts

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"sluice/charts/internal/report"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/describe"
	"sluice/internal/diagram"
	"sluice/internal/lists"
	"sluice/internal/palette"
)

// Report writes one HTML file with a page that sums up, the diagram, an animation,
// the given studies, every chart and table of the result, and the model's settings,
// less whatever the model's Report omits. With no result it has only the first page,
// the diagram, the studies and the settings. Equal arguments give equal bytes. For
// its animation and its timeline, it simulates the first replications again.
func Report(w io.Writer, m *model.Model, r *result.Result, studies ...Section) (err error) {
	run := describe.New(m, cmp.Or(r, &result.Result{Seed: m.Run.Seed, Replications: m.Run.Replications}))
	page := firstPage(m, run, r != nil, lists.Map(studies, Section.description))
	scene := diagram.Scene{Layout: diagram.NewLayout(m), Result: r, Flows: true, SharesFloor: true}
	if m.Report.Has("diagram") {
		page.Diagram, err = report.InBothThemes(func(w io.Writer, p *palette.Palette) error {
			themed := scene
			themed.Palette = p
			return diagram.SVG(w, &themed)
		})
	}
	if r != nil && m.Report.Has("animation") {
		page.Animation = animationOf(m, scene)
	}
	if page.Diagram.Light != nil || page.Animation != nil {
		page.Floor = diagram.SharedFloor(m)
	}
	for _, s := range studies {
		if m.Report.Has(studyName(s.Title)) {
			page.Sections = append(page.Sections, s.description())
		}
	}
	if r != nil {
		addFigures(&page, m, r, run)
	}
	if m.Report.Has("settings") {
		page.Settings = run.Settings()
	}
	if err != nil {
		return err
	}
	return report.Write(w, page)
}

// studyName is the one of [model.ReportSections] that holds a study.
func studyName(title string) string {
	if name := strings.ToLower(title); name == "advice" || name == "theory" {
		return name
	}
	return "studies"
}

func firstPage(m *model.Model, run *describe.Run, hasResult bool, studies []chart.Section) report.Page {
	own := cmp.Or(m.Report, &model.Report{})
	page := report.Page{
		Title: cmp.Or(own.Title, m.Name, "Untitled model"), Description: m.Description, Notes: own.Notes, Labels: run.Labels(),
		Certainty: []string{run.Summary()}, Assumptions: run.Assumptions(),
	}
	question := "What does the model show?"
	if hasResult {
		question = "What holds things up?"
		page.Headline, page.Warnings, page.Highlights = run.Overview().Lead, run.Warnings(), run.Highlights()
		page.Certainty, page.Warned = run.Certainty(), run.Warned()
	}
	for _, s := range studies {
		switch name := studyName(s.Title); {
		case page.Headline == "":
			page.Headline, question = s.Lead, cmp.Or(questions[s.Title], question)
			if s.Title == "Reality" && len(s.Tables) > 0 { // whose runs are not the model's own
				page.Certainty = []string{s.Tables[0].Note}
			}
		case name == "theory" || s.Title == "Warm-up" || s.Lead == "" || !m.Report.Has(name):
		case hasResult:
			question = "What holds things up, and what would help?"
			fallthrough
		default:
			page.Findings = append(page.Findings, chart.Highlight{Label: s.Title, Value: s.Lead})
		}
	}
	page.Question = cmp.Or(own.Question, question)
	return page
}

// questions gives what each study answers, by its title.
var questions = map[string]string{
	"Scenarios": "Which scenario does best?", "Sweep": "What happens as the values change?",
	"Search": "Which combination is best?", "Roster": "How many are needed, and when?",
	"Reality": "Does the model do what really happens?",
}

func addFigures(page *report.Page, m *model.Model, r *result.Result, run *describe.Run) {
	for _, topic := range []struct {
		name     string
		describe func() chart.Section
	}{
		{"measures", run.Measures}, {"utilization", run.Utilization}, {"waiting", run.Waiting},
		{"over_time", run.OverTime}, {"time_of_day", run.ByTimeOfDay},
		{"figures", run.ByGroup},
		{"figures", run.AllFigures},
	} {
		if !m.Report.Has(topic.name) {
			continue
		}
		if topic.name == "utilization" {
			page.Timeline, page.TimelineIn = timelineOf(m, r), len(page.Sections)
		}
		if s := topic.describe(); len(s.Charts)+len(s.Tables) > 0 || !slices.Contains([]string{"measures", "time_of_day", "figures"}, topic.name) {
			page.Sections = append(page.Sections, s)
		}
	}
}
