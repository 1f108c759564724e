package watch

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/condition"
	"sluice/internal/phrase"
	"sluice/internal/words"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

const absent = "non-existent"

// states explains the states of a process that an entity can be seen in.
var states = map[string]string{
	"pending": "It waits only for time to pass.",
	"blocked": "It cannot go on until something frees.",
	"holding": "It has suspended itself until it is woken.",
	absent:    "It is not in the model at this moment.",
}

// tale is a story in words.
type tale struct {
	title, subtitle, state, doing, route, values, journey string
}

// story returns a panel that takes the place of another while an entity is followed.
func story(doc *canvas.Document, play *state.Player, otherwise fyne.CanvasObject) fyne.CanvasObject {
	title, subtitle, name := look.Title(""), look.Muted("").Truncated(), look.Strong("")
	meaning, doing, journey := look.Muted("").Wrapped(), look.Label("").Wrapped(), look.Label("").Wrapped()
	leave := look.IconButton(theme.CancelIcon(), "Back to the inspector", func() { play.Follow(0) })
	now, sofar := look.Column(6, look.Heading("Now"), doing), look.Column(6, look.Heading("Journey"), journey)
	route, values := look.Label("").Wrapped(), look.Label("").Wrapped()
	routed, carrying := look.Column(6, look.Heading("Route"), route), look.Column(6, look.Heading("Values"), values)
	parts := look.Column(16,
		look.TopRow(8, look.Stretch(1, look.Column(1, title, subtitle)), leave),
		now, routed, carrying, look.Column(6, look.Heading("State"), look.Column(1, name, meaning)), sofar)
	panel := container.NewVScroll(look.Pad(14, 16, parts))

	play.Changed.Listen(func() {
		s := play.State()
		look.SetShown(panel, s.Followed != 0)
		look.SetShown(otherwise, s.Followed == 0)
		if s.Followed == 0 {
			return
		}
		t := tell(doc.Model(), s.Frame)
		title.SetText(t.title)
		subtitle.SetText(t.subtitle)
		name.SetText(words.Capitalised(t.state))
		meaning.SetText(meaningOf(s.Story))
		doing.SetText(t.doing)
		journey.SetText(t.journey)
		route.SetText(t.route)
		values.SetText(t.values)
		look.SetShown(routed, t.route != "")
		look.SetShown(carrying, t.values != "")
		look.SetShown(now, s.Story != nil)
		look.SetShown(sofar, s.Story != nil)
		look.Refit(parts)
	})
	return container.NewStack(otherwise, panel)
}

func tell(m *model.Model, f state.Frame) tale {
	t := tale{title: fmt.Sprintf("Entity %d", f.Followed), state: absent}
	s := f.Story
	if s == nil {
		return t
	}
	t.state, t.route, t.values, t.journey = s.State, routeOf(m, s), valuesOf(m, s), journeyOf(m, s)
	until := f.Snapshot.Time
	t.doing = fmt.Sprintf("In %s for %s.", m.NameOf(s.Node), span(until-s.Entered, m.TimeUnit))
	if s.Activity == result.Riding {
		t.doing = fmt.Sprintf("Riding with entity %d, now in %s.", s.Leader, m.NameOf(s.Node))
	}
	if s.State == absent {
		until = s.Entered
		t.doing = fmt.Sprintf("It left by %s at %s.", m.NameOf(s.Node), phrase.TimeOfDay(m, until))
		if exit := m.Node(s.Node); exit != nil && exit.Lost {
			t.doing += " It counts as lost."
		}
	}
	t.doing += companyOf(s) + activityOf(m, s, f.Snapshot.Movers)
	t.subtitle = "in the system for " + span(until-s.Created, m.TimeUnit)
	if i := slices.IndexFunc(m.Types, func(of model.Type) bool { return of.ID == s.Type }); i >= 0 {
		t.subtitle = m.Types[i].Name() + ", " + t.subtitle
	}
	if s.Due.Known() {
		t.doing += " Due to finish at " + phrase.TimeOfDay(m, float64(s.Due)) + "."
	}
	if s.Activity == result.Interrupted {
		t.doing += " A more urgent entity interrupted its service."
	}
	if s.GaveUp {
		t.doing += " It gave up waiting on its way."
	}
	if len(s.Chain) > 0 {
		t.doing += "\n" + phrase.Chain(m, *s)
		if gate := phrase.GateOf(m, s.Chain[len(s.Chain)-1]); gate != nil {
			t.doing += " The condition is “" + condition.Words(m, gate.While) + "”."
		}
	}
	return t
}

func journeyOf(m *model.Model, s *result.Story) string {
	line := func(at float64, what string) string { return phrase.TimeOfDay(m, at) + "   " + what }
	lines := []string{line(s.Created, "Arrived")}
	for _, v := range s.Journey {
		what := m.NameOf(v.Node)
		if stay := (v.Left - v.Entered).Units(); stay > 0 {
			what += ", " + span(stay, m.TimeUnit)
		}
		lines = append(lines, line(v.Entered.Units(), what))
	}
	if s.Activity == result.Riding && len(s.Journey) > 0 {
		return strings.Join(append(lines, line(s.Journey[len(s.Journey)-1].Left.Units(), "Packed, still riding")), "\n")
	}
	last := m.NameOf(s.Node)
	if s.State != absent {
		last += ", still here"
	}
	return strings.Join(append(lines, line(s.Entered, last)), "\n")
}

// span writes a duration in the model's unit, or in a smaller one if it is less than 1.
func span(v float64, unit model.TimeUnit) string {
	for _, smaller := range []model.TimeUnit{model.Hour, model.Minute, model.Second} {
		if v < 1 && smaller.Seconds() < unit.Seconds() {
			v, unit = v*unit.Seconds()/smaller.Seconds(), smaller
		}
	}
	return phrase.Duration(v, unit)
}
