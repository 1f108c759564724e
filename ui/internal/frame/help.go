package frame

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/canvas"
	"sluice/internal/version"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

var closeHelp = form.Choice{Text: "Close"}

// ShowShortcuts lists the gestures of the diagram and the keys of the menus.
func ShowShortcuts(on fyne.Canvas, menus []Command) {
	gestures := look.Column(3, look.Heading("On the diagram"))
	for _, s := range canvas.Shortcuts() {
		gestures.Add(shortcutLine(s.Action, s.Keys, 1.6))
	}
	keys := look.Column(3, look.Heading("In the menus"))
	for c := range AllCommands(menus) {
		if c.Keys() != "" && !c.Editing && !c.Gesture {
			keys.Add(shortcutLine(strings.TrimSuffix(c.Label, "…"), c.Keys(), 0.8))
		}
	}
	body := container.NewVScroll(look.TopRow(28, look.Stretch(1.6, gestures), look.Stretch(1, keys)))
	body.SetMinSize(fyne.NewSize(0, min(540, on.Size().Height-150)))
	form.ShowDialog(on, "Shortcuts", 860, body, closeHelp)
}

func shortcutLine(what, how string, weight float32) fyne.CanvasObject {
	return look.TopRow(10, look.Stretch(1, look.Label(what).Wrapped()), look.Stretch(weight, look.Label(how).Toned(look.Grey).Wrapped()))
}

// ShowAbout names the program and its version.
func ShowAbout(on fyne.Canvas) {
	form.Ask(on, "Sluice "+version.String(),
		"A discrete-event simulator. Draw how people or parts move, and see where they wait and why.\n\n"+
			"The same program runs models with no window: try \"sluice --help\" in a terminal.", closeHelp)
}
