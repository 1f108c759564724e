package results

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/charts"
	"sluice/engine/result"
	"sluice/internal/phrase"
	"sluice/ui/internal/look"
	"sluice/ui/internal/modal"
	"sluice/ui/internal/runner"
)

// remedy is the button beside a caveat.
type remedy string

const (
	runAgain     remedy = "Run"
	seeProblems  remedy = "See problems"
	watchItClose remedy = "Go to that moment"
)

// caveat is a reason to doubt the figures, or why there are none.
type caveat struct {
	text   string
	grave  bool
	remedy remedy
}

// caveats gives at most two: one on the run, and the first of its warnings.
func caveats(s runner.State) []caveat {
	var found []caveat
	if c := runCaveat(s); c.text != "" {
		found = append(found, c)
	}
	if s.Result == nil || s.Stale() {
		return found
	}
	warnings := charts.Warnings(s.Source, s.Result)
	switch {
	case len(s.Result.Deadlocks) > 0:
		found = append(found, caveat{warnings[0], true, watchItClose})
	case len(warnings) == 1:
		found = append(found, caveat{text: warnings[0]})
	case len(warnings) > 1:
		found = append(found, caveat{text: fmt.Sprintf("%s (And %d more.)", warnings[0], len(warnings)-1), remedy: seeProblems})
	}
	return found
}

func runCaveat(s runner.State) caveat {
	const outOfDate = "These results are out of date: "
	switch errs := s.Problems.Errors(); {
	case s.Failure != nil:
		return caveat{text: "The run failed. " + modal.Sentence(s.Failure), grave: true}
	case len(errs) > 0 && s.Result != nil:
		return caveat{outOfDate + "the model cannot run now. " + errs[0].String(), false, seeProblems}
	case len(errs) > 0 && len(s.Model.Nodes) > 0:
		return caveat{"Still to do: " + errs[0].String(), false, seeProblems}
	case s.Stale() && s.Running:
		return caveat{text: outOfDate + "new ones are on their way."}
	case s.Stale():
		return caveat{outOfDate + "the model has changed since.", false, runAgain}
	case s.Partial() && !s.Running:
		of := phrase.Count(s.Source.Run.Replications, "replication", "replications")
		return caveat{fmt.Sprintf("Stopped early: these figures come from %d of %s.", s.Result.Replications, of), false, runAgain}
	}
	return caveat{}
}

// banner shows the caveats above every page of figures.
type banner struct {
	content  *fyne.Container
	remedies map[remedy]func()
	shown    []caveat
	deadlock result.Deadlock
}

func newBanner(do Actions, showProblems func()) *banner {
	b := &banner{content: look.Column(0)}
	b.remedies = map[remedy]func(){runAgain: do.Run, seeProblems: showProblems, watchItClose: func() { do.Replay(b.deadlock) }}
	return b
}

func (b *banner) setWanted(wanted bool) { b.content.Hidden = !wanted }

func (b *banner) follow(s runner.State) {
	if s.Result != nil && len(s.Result.Deadlocks) > 0 {
		b.deadlock = s.Result.Deadlocks[0]
	}
	now := caveats(s)
	if slices.Equal(now, b.shown) {
		return
	}
	b.shown, b.content.Objects = now, nil
	for _, c := range now {
		row := look.Row(8, severityIcon(c.grave), look.Stretch(1, look.Label(c.text).Wrapped()))
		if c.remedy != "" {
			row.Add(look.Link(string(c.remedy), b.remedies[c.remedy]))
		}
		b.content.Add(container.NewStack(look.NewBox(severityTone(c.grave).Faded(0.1), nil, 0), look.Pad(4, 18, row)))
	}
	b.content.Refresh()
}
