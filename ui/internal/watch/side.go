package watch

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"sluice/canvas"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

// Side returns the panel beside the diagram. It is the inspector, but for what
// Watch has to say.
func Side(doc *canvas.Document, play *state.Player, inspector fyne.CanvasObject, exportGIF func()) fyne.CanvasObject {
	side := look.Footed(caption(doc, play, exportGIF), story(doc, play, inspector))
	play.Changed.Listen(func() { look.Refit(side) })
	return side
}

// caption returns a strip that, during Watch, says which replication is shown
// and offers the others.
func caption(doc *canvas.Document, play *state.Player, exportGIF func()) fyne.CanvasObject {
	previous, next := replicationArrows(doc, play)
	gif := look.Link("GIF…", exportGIF).WithTip("Save the next 15 seconds of this view as a moving picture")
	which, hint := look.Strong("").Truncated(), look.Muted("").Truncated()
	strip := look.Column(0, look.Divider(), container.NewStack(look.NewBox(look.Accent.Faded(0.08), nil, 0), look.Pad(8, 14, look.Column(2,
		look.Row(2, look.Stretch(1, which), gif, previous, next),
		look.Row(2, look.Stretch(1, hint), look.Link("Stop watching", play.Close)),
	))))

	play.Changed.Listen(func() {
		s, all := play.State(), doc.Model().Run.Replications
		look.SetShown(strip, s.Watching)
		hint.SetText(hintFor(s))
		which.SetText(fmt.Sprintf("Replication %d of %d", s.Replication, all))
	})
	return strip
}

func replicationArrows(doc *canvas.Document, play *state.Player) (previous, next *look.Button) {
	turn := func(by int) func() {
		return func() { play.Show(play.State().Replication+by, play.State().Time) }
	}
	previous = look.IconButton(theme.NavigateBackIcon(), "The same moment of the replication before", turn(-1))
	next = look.IconButton(theme.NavigateNextIcon(), "The same moment of the next replication", turn(+1))
	play.Changed.Listen(func() {
		previous.SetEnabled(play.State().Replication > 1)
		next.SetEnabled(play.State().Replication < doc.Model().Run.Replications)
	})
	return previous, next
}

func hintFor(s state.Playback) string {
	if s.Snapshot == nil || !s.Playing && s.Snapshot.Time != s.Time {
		return "Simulating up to there…"
	}
	return "Click a dot for its story"
}
