// Package help holds the list of shortcuts and the About sheet.
package help

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/canvas"
	"sluice/internal/version"
	"sluice/ui/internal/command"
	"sluice/ui/internal/look"
	"sluice/ui/internal/modal"
)

var done = modal.Choice{Text: "Close"}

// Shortcuts lists the gestures of the diagram and the keys of the menus.
func Shortcuts(on fyne.Canvas, menus []command.Command) {
	var told []string
	gestures := look.Column(3, look.Heading("On the diagram"))
	for _, s := range canvas.Shortcuts() {
		gestures.Add(line(s.Action, s.Keys, 1.6))
		told = append(told, s.Action)
	}
	keys := look.Column(3, look.Heading("In the menus"))
	for c := range command.All(menus) {
		if c.Keys() != "" && !c.Editing && !slices.Contains(told, c.Label) {
			keys.Add(line(strings.TrimSuffix(c.Label, "…"), c.Keys(), 0.8))
		}
	}
	body := container.NewVScroll(look.TopRow(28, look.Stretch(1.6, gestures), look.Stretch(1, keys)))
	body.SetMinSize(fyne.NewSize(0, min(540, on.Size().Height-150)))
	modal.Show(on, "Shortcuts", 860, body, done)
}

func line(what, how string, share float32) fyne.CanvasObject {
	return look.TopRow(10, look.Stretch(1, look.Label(what).Wrapped()), look.Stretch(share, look.Label(how).Toned(look.Grey).Wrapped()))
}

// About names the program and its version.
func About(on fyne.Canvas) {
	modal.Ask(on, "Sluice "+version.String(),
		"A discrete-event simulator. Draw how people or parts move, and see where they wait and why.\n\n"+
			"The same program runs models with no window: try \"sluice --help\" in a terminal.", done)
}
