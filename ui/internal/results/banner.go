package results

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

// remedy is the button beside a caveat.
type remedy uint8

const (
	noRemedy remedy = iota
	runAgain
	seeProblems
	watchItClose
)

func (r remedy) label() string {
	return [...]string{runAgain: "Run", seeProblems: "See problems", watchItClose: "Go to that moment"}[r]
}

// caveat is a reason to doubt the figures, or why there are none.
type caveat struct {
	text   string
	grave  bool
	remedy remedy
	node   string // to which a click goes, if any
}

// about is a caveat that concerns some nodes, the chief one first.
func about(nodes []string, text string) caveat {
	if len(nodes) == 0 {
		return caveat{text: text}
	}
	return caveat{text: text, node: nodes[0]}
}

// caveats gives at most two: one on the run, and its first deadlock or warning.
func caveats(s state.Run) []caveat {
	found := []caveat{runCaveat(s)}
	if s.Result != nil {
		found = append(found, resultCaveat(s))
	}
	return slices.DeleteFunc(found, func(c caveat) bool { return c.text == "" })
}

func resultCaveat(s state.Run) (c caveat) {
	switch deadlocks, warnings := s.Warned.Deadlocks, warningsOf(s); {
	case len(deadlocks) > 0:
		all := phrase.Count(len(deadlocks), "deadlock", "deadlocks")
		c = about(deadlocks[0].Nodes, deadlockText(s.Source, deadlocks[0])+" The figures include "+all+".")
		c.grave = true
		if !s.Stale() && s.Warned == s.Result {
			c.remedy = watchItClose
		}
	case len(warnings) > 1:
		c = caveat{text: fmt.Sprintf("%s (And %d more.)", warnings[0].text, len(warnings)-1), remedy: seeProblems, node: warnings[0].node}
	case len(warnings) == 1:
		c = warnings[0]
	}
	return c
}

func deadlockText(m *model.Model, d result.Deadlock) string {
	names := make([]string, len(d.Nodes))
	for i, id := range d.Nodes {
		names[i] = m.NameOf(id)
	}
	return fmt.Sprintf("Deadlock among %s in replication %d, from %s.", strings.Join(names, ", "), d.Replication, phrase.Clock(m, d.Time))
}

func failureText(s state.Run) string { return "The run failed. " + look.ErrorText(s.Failure) }

func runCaveat(s state.Run) caveat {
	const outOfDate = "These results are out of date: "
	switch errs := s.Problems.Errors(); {
	case s.Failure != nil && s.Result != nil && !s.Current:
		return caveat{text: failureText(s) + " These results are from before the last change.", grave: true, node: s.FailedAt}
	case s.Failure != nil:
		return caveat{text: failureText(s), grave: true, node: s.FailedAt}
	case len(errs) > 0 && s.Result != nil:
		return caveat{text: outOfDate + "the model cannot run now. " + problemText(s.Model, errs[0]), remedy: seeProblems}
	case len(errs) > 0 && len(s.Model.Nodes) > 0:
		return caveat{text: "Not ready to run. " + problemText(s.Model, errs[0]), remedy: seeProblems}
	case s.Stale() && !s.Running:
		return caveat{text: outOfDate + "the model has changed since.", remedy: runAgain}
	case s.Partial() && !s.Running:
		of := phrase.Count(s.Source.Run.Replications, "replication", "replications")
		return caveat{text: fmt.Sprintf("Stopped early: these figures come from %d of %s.", s.Result.Replications, of), remedy: runAgain}
	case s.Renamed && !s.Running:
		return caveat{text: "The warnings have the names from before the last change.", remedy: runAgain}
	}
	return caveat{}
}

// banner shows the caveats above every page of figures.
type banner struct {
	content  *fyne.Container
	remedies map[remedy]func()
	goTo     func(id string)
	shown    []caveat
	deadlock result.Deadlock
}

func newBanner(do Actions, showProblems func()) *banner {
	b := &banner{content: look.Column(0), goTo: do.GoTo}
	b.remedies = map[remedy]func(){runAgain: do.Run, seeProblems: showProblems, watchItClose: func() { do.Replay(b.deadlock) }}
	return b
}

func (b *banner) follow(s state.Run) {
	if s.Result != nil && len(s.Result.Deadlocks) > 0 {
		b.deadlock = s.Result.Deadlocks[0]
	}
	now := caveats(s)
	if slices.Equal(now, b.shown) {
		return
	}
	b.shown, b.content.Objects = now, nil
	for _, c := range now {
		words := look.Label(c.text).Wrapped()
		words.TextSize = look.SmallSize + 1
		var said fyne.CanvasObject = words
		if c.node != "" {
			said = look.NewTile(words, func() { b.goTo(c.node) })
		}
		row := look.Row(8, severityIcon(c.grave), look.Stretch(1, said))
		if c.remedy != noRemedy {
			row.Add(look.Link(c.remedy.label(), b.remedies[c.remedy]))
		}
		b.content.Add(container.NewStack(look.NewBox(severityTone(c.grave).Faded(0.1), nil, 0), look.Pad(3, 18, row)))
	}
	b.content.Refresh()
}
