package studies

import (
	"bytes"
	"encoding/json"
	"maps"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/ui/internal/look"
	"sluice/ui/internal/results"
	"sluice/ui/internal/studies/choice"
)

// An answer is the right side of a page.
type answer struct {
	view    view
	job     *job // may be nil
	intro   charts.Section
	finding *finding     // if nil, the intro is shown
	figure  *figureField // nil if the finding has no choice of figure
	advice  advice
}

// A view is the place where one study's answers are shown. It keeps its scroll.
type view uint8

const (
	scenariosView view = iota
	sweepView
	searchView
	rosterView
	warningsView
	warmupView
	precisionView
	theoryView
	realityView
)

// advice is a change to the model that an answer recommends.
type advice struct {
	label string
	take  func() // nil if the model already has it
}

// shown is all that the content of a view depends on.
type shown struct {
	edition int
	model   *model.Model
	result  *result.Result
	figure  choice.Figure
	lead    string
}

// answers shows one answer at a time.
type answers struct {
	window  Window
	content *fyne.Container
	edition int // counts the outcomes that have been kept

	tools, banner, pages *fyne.Container
	views                map[view]*results.Page
	shown                map[view]shown
}

func newAnswers(w Window) *answers {
	a := &answers{window: w, tools: look.Row(8), banner: look.Column(0), pages: container.NewStack()}
	strut := look.Strut(35) // the height of the tabs beside it
	head := look.Column(0, container.NewStack(strut, look.Pad(0, margin, a.tools)), look.Divider(), a.banner)
	a.content = look.Headed(head, a.pages)
	return a
}

func (a *answers) forget() {
	a.views, a.shown, a.pages.Objects = map[view]*results.Page{}, map[view]shown{}, nil
}

func (a *answers) show(now answer) {
	a.tools.Objects, a.banner.Objects = a.toolsFor(now), bannerFor(now)
	a.tools.Refresh()
	a.banner.Refresh()
	if a.views[now.view] == nil {
		a.views[now.view] = results.NewPage(a.window.Loop, a.window.SaveChart)
		a.pages.Add(a.views[now.view])
	}
	for view, page := range a.views {
		look.SetShown(page, view == now.view)
	}
	look.Refit(a.content)

	run := a.window.Runs.State()
	key := shown{edition: a.edition, model: run.Model, lead: now.intro.Lead}
	if now.job == nil {
		key.result = run.Result
	}
	if now.figure != nil {
		key.figure = now.figure.chosen
	}
	if key == a.shown[now.view] {
		return
	}
	a.shown[now.view] = key
	a.views[now.view].Set(func() results.Content {
		if now.finding == nil {
			return results.Content{Section: now.intro}
		}
		return results.Content{Section: now.finding.Section()}
	})
}

func (a *answers) toolsFor(now answer) []object {
	f := now.finding
	if f == nil {
		return nil
	}
	tools := []object{look.Spacer()}
	switch {
	case now.figure != nil:
		tools = []object{look.Label("Show").Toned(look.Grey), look.Stretch(3, now.figure.control(look.NewSelect(nil, nil))), look.Spacer()}
	case now.advice.take != nil:
		tools = []object{look.Primary(now.advice.label, now.advice.take), look.Spacer()}
	case now.advice.label != "":
		tools = []object{look.Dot(look.Good), look.Stretch(1, look.Label(now.advice.label).Truncated())}
	}
	if f.Sheets != nil {
		save := look.Link("Export table…", func() { a.window.SaveStudy(f.exported()) }).WithTip("Save this study as an Excel workbook or CSV")
		tools = append(tools, save, look.IconButton(theme.DeleteIcon(), "Discard this answer, and leave it out of the report", f.discard))
	}
	return tools
}

func bannerFor(now answer) []object {
	text, tone := "", look.Warning
	switch j := now.job; {
	case j != nil && j.failure != nil:
		text, tone = "The study did not run. "+look.ErrorText(j.failure), look.Error
	case now.finding == nil || j != nil && j.worker.Busy() && !j.slow: // A quick job would make it flicker.
	case j != nil && j.slow:
		text = "This is the last answer. A new one is on its way."
	default:
		text = now.finding.caveat()
	}
	if text == "" {
		return nil
	}
	return []object{look.Banner(tone, look.Pad(6, margin, look.Label(text).Wrapped()))}
}

func intro(lead string, notes ...string) charts.Section {
	return charts.Section{Lead: lead, Notes: notes}
}

// advise offers to apply values, or says that the model has them.
func (p *Panel) advise(offer, done string, set map[string]json.RawMessage) advice {
	set = maps.Clone(set)
	// Writing out a value that was a default would make other studies stale.
	maps.DeleteFunc(set, func(path string, value json.RawMessage) bool {
		now, err := p.model().Get(path)
		return err == nil && bytes.Equal(now, value)
	})
	if changed, err := p.model().With(model.Scenario{Set: set}); err == nil && changed.Behaviour() == p.model().Behaviour() {
		return advice{label: done}
	}
	return advice{offer, func() { p.apply(offer, set, nil) }}
}
