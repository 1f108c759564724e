// Package studies is the tab in which the user asks what to do: scenarios,
// sweeps, search, rosters, how far to trust the figures, and how they stand to a log.
//
// Each study is a page, with its question on the left and its answer on the
// right. After every change the page in front describes both afresh. The
// answers belong to the project, which saves them.
package studies

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/ui/internal/background"
	"sluice/ui/internal/files"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
	"sluice/ui/internal/results"
	"sluice/ui/internal/state"
	"sluice/ui/internal/studies/choice"
)

type object = fyne.CanvasObject

// Topic is one of the panel's tabs.
type Topic uint8

// The topics.
const (
	Scenarios Topic = iota
	Sweep
	Search
	Roster
	Trust
	Reality
)

const questionWidth = 364 // room for all the tabs

// Window is what the panel needs of the rest of the window.
type Window struct {
	Loop      background.Loop
	Doc       *canvas.Document
	Runs      *state.Runner
	Project   *state.Project
	Chooser   *files.Chooser
	SaveChart results.ChartSaver
	SaveStudy func(files.Study)
	Notify    func(text string)
}

// A page is one study. It is made afresh for each project.
type page interface {
	question(*form.Form) []object
	task() task
	answer() answer
}

// Panel follows a project. It does nothing while it is hidden.
type Panel struct {
	widget.BaseWidget
	window  Window
	content object
	tabs    *look.Tabs
	forms   []*form.Form // by Topic
	topic   Topic
	footer  *footer
	answers *answers

	scenarios *scenariosPage
	sweep     *sweepPage
	search    *searchPage
	roster    *rosterPage
	trust     *trustPage
	reality   *realityPage
	jobs      []*job

	seen     state.Run
	settings choice.Settings // of listed
	listed   *model.Model
}

// New returns the panel, hidden.
func New(w Window) *Panel {
	p := &Panel{window: w, tabs: look.NewTabs(), footer: newFooter(), answers: newAnswers(w)}
	p.ExtendBaseWidget(p)
	p.Hidden = true
	for _, title := range []string{"Scenarios", "Sweep", "Search", "Roster", "Trust", "Reality"} {
		p.forms = append(p.forms, form.New(w.Doc, p.describe))
		p.tabs.Add(title, p.forms[len(p.forms)-1])
	}
	p.tabs.OnChosen = p.turnTo
	titles := look.Column(0, look.Pad(0, 9, p.tabs.Titles), look.Divider())
	left := look.Width(questionWidth, look.Headed(titles, p.footer.under(p.tabs.Pages)))
	p.content = look.NewSplit(look.LeftEdge, left, container.NewStack(p.answers.content), look.FixedExtent(questionWidth))

	w.Doc.OnNewID(p.followID)
	w.Project.Replaced.Listen(p.reset)
	w.Runs.Changed.Listen(p.follow)
	return p
}

// CreateRenderer implements [fyne.Widget].
func (p *Panel) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.content) }

// Show brings the panel up to date.
func (p *Panel) Show() {
	p.BaseWidget.Show()
	p.update()
}

// Choose brings a topic to the front of the panel.
func (p *Panel) Choose(t Topic) { p.tabs.All()[t].Choose() }

// Flush applies any text that has been typed and not yet applied.
func (p *Panel) Flush() { p.forms[p.topic].Flush() }

// Close ends all work, and hears no more of it.
func (p *Panel) Close() {
	for _, j := range p.jobs {
		j.worker.Abandon()
	}
	if p.reality != nil {
		p.reality.close()
	}
}

// Kept lists the project's studies, for the report and the spreadsheet.
func (p *Panel) Kept() []files.Study {
	var all []files.Study
	for _, f := range []*finding{p.scenarios.finding(), p.sweep.finding(), p.search.finding(), p.roster.finding(), p.trust.warmup.finding(), p.reality.finding()} {
		if f != nil {
			all = append(all, f.exported())
		}
	}
	return all
}

func (p *Panel) reset() {
	p.Close()
	for _, f := range p.forms {
		f.Forget()
	}
	p.jobs = nil
	p.answers.forget()
	p.scenarios, p.sweep, p.search, p.roster, p.trust = newScenarios(p), newSweep(p), newSearch(p), newRoster(p), newTrust(p)
	p.reality = newReality(p)
	p.update()
}

// follow overlooks the mere progress of a run.
func (p *Panel) follow() {
	before, now := p.seen, p.window.Runs.State()
	p.seen = now
	if before.Model != nil && before.Model.TimeUnit != now.Model.TimeUnit {
		p.sweep.vary.convert(before.Model)
		p.search.vary.convert(before.Model)
		p.reality.vary.convert(before.Model)
	}
	if now.Model != before.Model || now.Live != before.Live || p.topic == Trust && (now.Result != before.Result || now.Running != before.Running) {
		p.update()
	}
}

func (p *Panel) turnTo(tab *look.Tab) {
	p.Flush()
	for t, other := range p.tabs.All() {
		if other == tab {
			p.topic = Topic(t)
		}
	}
	p.update()
}

func (p *Panel) front() page {
	return []page{p.scenarios, p.sweep, p.search, p.roster, p.trust, p.reality}[p.topic]
}

func (p *Panel) update() {
	if !p.Visible() {
		return
	}
	if live, ok := p.front().(interface{ keepLive() }); ok {
		live.keepLive()
	}
	p.forms[p.topic].Rebuild()
	p.footer.show(p.front().task())
	p.answers.show(p.front().answer())
}

func (p *Panel) describe(f *form.Form) object {
	if f != p.forms[p.topic] || len(p.model().Nodes) == 0 {
		return look.Column(0)
	}
	return look.Pad(10, margin, column(10, p.front().question(f)...))
}

func (p *Panel) model() *model.Model { return p.window.Doc.Model() }

// variable lists what can be varied in the model.
func (p *Panel) variable() choice.Settings {
	if m := p.model(); m != p.listed {
		p.listed, p.settings = m, choice.SettingsOf(m)
	}
	return p.settings
}

// changing returns a function that makes a change to a page and shows it.
func (p *Panel) changing(change func()) func() {
	return func() {
		change()
		p.update()
	}
}
