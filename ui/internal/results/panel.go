package results

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/describe"
	"sluice/ui/internal/background"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

// Actions is what the panel asks the rest of the window to do.
type Actions struct {
	Run       func()
	Enlarge   func()
	Turned    func() // another tab has come to the front
	SaveChart ChartSaver
	Reveal    func(model.Problem)
	GoTo      func(id string) // to a node, a resource or a group
	Selected  func() []string // the nodes
	Mend      func(model.Problem)
	Replay    func(result.Deadlock)
	Try, Keep func(describe.Suggestion)
}

// A describer makes a tab's content from the part of a run that is in scope.
type describer func(m *model.Model, r *result.Result, part *describe.Run) Content

// pages lists the tabs that show the figures of a run.
var pages = []struct {
	title    string
	describe describer
}{
	{"Overview", func(m *model.Model, r *result.Result, part *describe.Run) Content {
		return Content{Section: charts.Publish(part.Overview()), Highlights: charts.Highlights(m, r), Compact: true}
	}},
	{"Utilization", plain((*describe.Run).Utilization)},
	{"Waiting", plain((*describe.Run).Waiting)},
	{"Over time", plain((*describe.Run).OverTime)},
	{"Time of day", plain((*describe.Run).ByTimeOfDay)},
	{"Figures", func(m *model.Model, r *result.Result, part *describe.Run) Content {
		section := charts.Section{Charts: charts.Measures(m, r).Charts, Tables: charts.Publish(part.AllFigures()).Tables}
		return Content{Section: section, Highlights: charts.Highlights(m, r)}
	}},
}

func plain(topic func(*describe.Run) chart.Section) describer {
	return func(_ *model.Model, _ *result.Result, part *describe.Run) Content {
		return Content{Section: charts.Publish(topic(part))}
	}
}

// ExtraTab is a further tab, with content of its own.
type ExtraTab struct {
	Title   string
	Content fyne.CanvasObject
}

// Panel follows a runner.
type Panel struct {
	Content *fyne.Container

	tabs        *look.Tabs
	views       map[*look.Tab]*Page
	banner      *banner
	scope       *scope
	updating    *look.Text
	problems    *problemList
	problemsTab *look.Tab
	count       int // of problems

	result *result.Result // what the views have been given
	source *model.Model
	hint   string
}

// New returns the panel. Further pages come between the figures and the problems.
func New(loop background.Loop, runs *state.Runner, adviser *state.Adviser, do Actions, further ...ExtraTab) *Panel {
	p := &Panel{tabs: look.NewTabs(), views: map[*look.Tab]*Page{}, problems: newProblemList(do)}
	for _, page := range pages {
		view := NewPage(loop, do.SaveChart)
		view.onSubject = do.GoTo
		p.views[p.tabs.Add(page.title, view)] = view
	}
	for _, page := range further {
		p.tabs.Add(page.Title, page.Content)
	}
	p.problemsTab = p.tabs.Add("Problems", p.problems.content)
	p.banner, p.scope = newBanner(do, p.ShowProblems), newScope(do.Selected, p.describe)

	enlarge := look.IconButton(theme.ViewFullScreenIcon(), "Enlarge or restore this panel", do.Enlarge)
	p.updating = look.Muted("Updating…") // Beside the tabs, since a row in the banner would move the charts.
	p.updating.Hide()
	head := look.Column(0, look.Pad(0, 9, look.Row(4, look.Stretch(1, p.tabs.Titles), p.updating, enlarge)), look.Divider(), p.banner.content, p.scope.content)
	p.Content = look.Headed(head, p.tabs.Pages)
	p.tabs.OnChosen = func(tab *look.Tab) {
		look.SetShown(p.banner.content, p.views[tab] != nil)
		p.showScope()
		look.Refit(p.Content)
		do.Turned()
	}
	overview := p.views[p.tabs.All()[0]]
	advice := newAdviceStrip(adviser, do, overview.refit)
	overview.advice.Add(advice.content)
	for _, changed := range []*state.Signal{&runs.Changed, &adviser.Changed} {
		changed.Listen(func() {
			p.follow(adviser.Run())
			advice.show()
		})
	}
	return p
}

// ShowProblems brings the list of problems to the front.
func (p *Panel) ShowProblems() { p.problemsTab.Choose() }

// Show brings the further page with this content to the front.
func (p *Panel) Show(content fyne.CanvasObject) {
	p.tabs.All()[slices.Index(p.tabs.Pages.Objects, content)].Choose()
}

// Tabs lists the tabs in order.
func (p *Panel) Tabs() []*look.Tab { return p.tabs.All() }

func (p *Panel) follow(s state.Run) {
	p.banner.follow(s)
	look.SetShown(p.updating, s.Running && s.Slow && s.Result != nil)
	count, tone := p.problems.follow(s)
	p.problemsTab.SetCount(count, tone)
	if count == 0 && p.count > 0 && s.Runnable() && p.problems.content.Visible() {
		p.tabs.All()[0].Choose() // the last problem is mended: show what that has given
	}
	p.count = count
	narrowed := p.scope.ids
	p.scope.follow(s.Model)
	p.showScope()
	look.Refit(p.Content)

	hint := hintFor(s)
	if s.Result == p.result && hint == p.hint && slices.Equal(narrowed, p.scope.ids) && (s.Result == nil || sameWords(s.Source, p.source)) {
		return
	}
	p.result, p.source, p.hint = s.Result, s.Source, hint
	p.describe()
}

// showScope goes by the banner, which shows only over figures.
func (p *Panel) showScope() {
	look.SetShown(p.scope.content, p.scope.applies() && p.banner.content.Visible())
}

func (p *Panel) describe() {
	m, r, hint, ids := p.source, p.result, p.hint, p.scope.ids
	for i, page := range pages {
		p.views[p.tabs.All()[i]].Set(func() Content {
			if r == nil {
				return Content{Section: charts.Section{Notes: []string{hint}}}
			}
			return page.describe(m, r, describe.New(m, r).Within(ids...))
		})
	}
}

// hintFor says why there are no figures yet.
func hintFor(s state.Run) string {
	switch {
	case s.Result != nil:
		return ""
	case len(s.Model.Nodes) == 0:
		return "Results appear here. Drag an Arrivals, a Queue, a Process and an Exit onto the canvas, and link them in that order."
	case !s.Runnable():
		return "Results appear here as soon as the model can run."
	case s.Failure != nil:
		return "Results appear here once a run gets to its end."
	case s.Running:
		return "Running the first replication…"
	}
	return "Press Run to see results."
}
