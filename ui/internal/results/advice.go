package results

import (
	"slices"

	"fyne.io/fyne/v2"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/figure"
	"sluice/internal/phrase"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

// adviceStrip is the advice under Overview's headline. Until the user unfolds it,
// it has the same two lines whatever it says, so that nothing under it moves.
type adviceStrip struct {
	content *fyne.Container
	adviser *state.Adviser
	do      Actions
	refit   func() // lays out the page

	unfolded bool
	shown    adviceView
	source   *model.Model // whose labels it shows
}

// adviceView is all that decides what the strip shows, but for labels.
type adviceView struct {
	found                             *result.Advice
	failure                           string
	hidden, offered, coming, unfolded bool
}

func newAdviceStrip(adviser *state.Adviser, do Actions, refit func()) *adviceStrip {
	return &adviceStrip{content: look.Column(2), adviser: adviser, do: do, refit: refit}
}

func (s *adviceStrip) show() {
	run, advice := s.adviser.Run(), s.adviser.State()
	view := adviceView{found: advice.Found, hidden: run.Result == nil, offered: advice.Offered, unfolded: s.unfolded}
	view.coming = advice.Found == nil && (advice.Working || run.Running)
	if advice.Failure != nil {
		view.failure = look.ErrorText(advice.Failure)
	}
	if view == s.shown && (view.found == nil || sameWords(run.Source, s.source)) {
		return
	}
	s.shown, s.source, s.content.Hidden = view, run.Source, view.hidden
	switch {
	case view.found != nil:
		s.content.Objects = s.found(run, view.found)
	case view.failure != "":
		s.content.Objects = waiting("No changes could be tried. " + view.failure)
	case view.offered:
		s.content.Objects = waiting("Finding what would help most takes up to 20 times as long as the run.",
			look.Link("Try changes", s.adviser.Start), s.figureLink(""))
	case view.coming:
		s.content.Objects = waiting("Trying changes, to see what would help most…")
	default:
		s.content.Objects = waiting("What would help most shows here once the figures are up to date.")
	}
	s.content.Refresh()
	s.refit()
}

func waiting(text string, links ...fyne.CanvasObject) []fyne.CanvasObject {
	return []fyne.CanvasObject{look.Label(text).Toned(look.Grey).Truncated(), linkRow(links...)}
}

// linkRow is as high with no links as with some.
func linkRow(links ...fyne.CanvasObject) fyne.CanvasObject {
	strut := look.NewBox(nil, nil, 0)
	strut.Least.Height = look.Link("", nil).MinSize().Height
	return look.Row(14, append(links, strut)...)
}

func (s *adviceStrip) found(run state.Run, found *result.Advice) []fyne.CanvasObject {
	section, suggestions := charts.Advice(run.Source, found), charts.Suggestions(run.Source, found)
	lead := look.Label(section.Lead).Truncated()
	var links []fyne.CanvasObject
	if len(found.Changes) > 0 {
		links, suggestions = s.linksOf(suggestions[0]), suggestions[1:]
	}
	links = append(links, s.foldLink(len(suggestions)), s.figureLink(found.Figure))
	if !s.unfolded {
		return []fyne.CanvasObject{lead, linkRow(links...)}
	}
	parts := []fyne.CanvasObject{look.Label(section.Lead).Wrapped(), linkRow(links...)}
	for _, one := range suggestions {
		parts = append(parts, look.Pad(3, 0, look.TopRow(14, look.Stretch(1, look.Label(one.Sentence).Wrapped()), linkRow(s.linksOf(one)...))))
	}
	for _, note := range section.Notes[section.Findings:] {
		parts = append(parts, look.Label(note).Toned(look.Grey).Wrapped())
	}
	return parts
}

func (s *adviceStrip) linksOf(one charts.Suggestion) []fyne.CanvasObject {
	return []fyne.CanvasObject{
		look.Link("Try it", func() { s.do.Try(one) }).WithTip("Make this change to the model"),
		look.Link("Keep as a scenario", func() { s.do.Keep(one) }),
	}
}

func (s *adviceStrip) foldLink(more int) fyne.CanvasObject {
	text := "More advice"
	switch {
	case s.unfolded:
		text = "Less advice"
	case more > 0:
		text += " (" + phrase.Number(float64(more)) + ")"
	}
	return look.Link(text, func() {
		s.unfolded = !s.unfolded
		s.show()
	})
}

func (s *adviceStrip) figureLink(inUse string) fyne.CanvasObject {
	link := look.Link("Improve another figure…", nil)
	link.OnTapped = func() { look.MenuUnder(link, s.figureMenu(link, s.adviser.Run().Model, inUse)...) }
	return link
}

// figureMenu has the system's figures at the top, and the nodes' by measure.
func (s *adviceStrip) figureMenu(under fyne.CanvasObject, m *model.Model, inUse string) []*fyne.MenuItem {
	ofSystem := []result.Measure{result.TimeInSystem, result.Wait, result.Lost, result.Throughput, result.Cost}
	ofNodes := []result.Measure{result.WithinTarget, result.Wait, result.WaitP95, result.WaitMax, result.Population}
	item := func(name, path string) *fyne.MenuItem {
		return &fyne.MenuItem{Label: name, Checked: path == inUse && path != "", Action: func() { s.adviser.Choose(path) }}
	}
	items := []*fyne.MenuItem{item("Choose for me", "")}
	byMeasure := map[result.Measure][]*fyne.MenuItem{}
	paths := study.FigurePaths(m)
	for i, name := range charts.FigureNames(m, paths...) {
		path, _ := figure.Parse(paths[i])
		switch measure := result.Measure(path.Measure); {
		case path.Section == figure.System && slices.Contains(ofSystem, measure):
			items = append(items, item(name, paths[i]))
		case path.Section == figure.Nodes:
			byMeasure[measure] = append(byMeasure[measure], item(name, paths[i]))
		}
	}
	items = append(items, fyne.NewMenuItemSeparator())
	for _, measure := range ofNodes {
		if inside := byMeasure[measure]; inside != nil { // Fyne's own submenus do not scroll.
			items = append(items, fyne.NewMenuItem(figure.About(measure).Name+" at…", func() { look.MenuUnder(under, inside...) }))
		}
	}
	return items
}
