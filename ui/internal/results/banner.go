package results

import (
	"slices"

	"fyne.io/fyne/v2"

	"sluice/engine/result"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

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
		b.content.Add(look.Banner(severityTone(c.grave), look.Pad(3, margin, row)))
	}
	b.content.Refresh()
}
