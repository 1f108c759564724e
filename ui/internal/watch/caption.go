package watch

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"sluice/canvas"
	"sluice/ui/internal/look"
	"sluice/ui/internal/player"
)

// Caption returns a layer for the diagram. While a replication is watched it
// says which, in a corner, and offers the others.
func Caption(doc *canvas.Document, play *player.Player) fyne.CanvasObject {
	turn := func(by int) func() {
		return func() { play.Show(play.State().Replication+by, play.State().Time) }
	}
	previous := look.IconButton(theme.NavigateBackIcon(), "The same moment of the replication before", turn(-1))
	next := look.IconButton(theme.NavigateNextIcon(), "The same moment of the next replication", turn(+1))
	which := look.Label("")
	card := look.Card(look.Pad(3, 8, look.Row(4,
		look.Muted("Click a dot for its story"), previous, which, next, look.Link("Stop watching", play.Close))))
	layer := container.NewBorder(nil, look.Pad(16, 16, look.Row(0, look.Spacer(), card)), nil, nil)

	play.Changed.Listen(func() {
		s, all := play.State(), doc.Model().Run.Replications
		look.SetShown(card, s.Watching)
		if text := fmt.Sprintf("Replication %d of %d", s.Replication, all); text != which.Text {
			which.SetText(text)
			previous.SetEnabled(s.Replication > 1)
			next.SetEnabled(s.Replication < all)
		}
	})
	return layer
}
