package results

import (
	"fyne.io/fyne/v2"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/describe"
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
			look.Link("Try changes", s.adviser.Start), s.figureLink(result.Aim{}))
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
	return look.Row(14, append(links, look.Strut(look.Link("", nil).MinSize().Height))...)
}

func (s *adviceStrip) found(run state.Run, found *result.Advice) []fyne.CanvasObject {
	section, suggestions := charts.Advice(run.Source, found), describe.NewStudy(run.Source).Suggestions(found)
	lead := look.Label(section.Lead).Truncated()
	var links []fyne.CanvasObject
	if len(found.Changes) > 0 {
		links, suggestions = s.linksOf(suggestions[0]), suggestions[1:]
	}
	links = append(links, s.foldLink(len(suggestions)), s.figureLink(result.Aim{Figure: found.Figure, Way: found.Way}))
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

func (s *adviceStrip) linksOf(one describe.Suggestion) []fyne.CanvasObject {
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
