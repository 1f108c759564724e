package frame

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/canvas"
	"sluice/internal/phrase"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

// ToolbarActions is what the toolbar asks the rest of the window to do.
type ToolbarActions struct {
	Run, Report func()
	SetLive     func(bool)
}

// NewToolbar returns the strip above the diagram: the project's name, the usual
// edits, the transport of Watch, and the controls of a run.
func NewToolbar(doc *canvas.Document, proj *state.Project, runs *state.Runner, transport fyne.CanvasObject, do ToolbarActions) fyne.CanvasObject {
	report := look.Outlined("Export report", do.Report).WithTip("Save the diagram, charts and figures as one web page")
	row := look.Row(10,
		look.Width(178, projectTitle(proj)), editButtons(doc), look.Stretch(1, look.Pad(0, 12, transport)),
		liveSwitch(runs, do.SetLive), look.Width(176, runControl(runs, do.Run)), report)
	return look.Column(0, look.Pad(7, 12, row), look.Divider())
}

func projectTitle(proj *state.Project) fyne.CanvasObject {
	name, status := look.Strong("").Truncated(), look.Muted("")
	name.TextSize = 14
	both := container.New(titleLayout{name}, name, status)
	proj.Changed.Listen(func() {
		if name.Text != proj.Name() || status.Text != statusOf(proj) {
			name.Text, status.Text = proj.Name(), statusOf(proj)
			both.Refresh()
		}
	})
	return both
}

func statusOf(proj *state.Project) string {
	switch {
	case proj.Unsaved():
		return "unsaved"
	case proj.Path() != "":
		return "saved"
	}
	return ""
}

// titleLayout sets a status straight after a name, which is cut short if it must be.
type titleLayout struct{ name *look.Text }

func (c titleLayout) MinSize([]fyne.CanvasObject) fyne.Size { return c.name.MinSize() }

func (c titleLayout) Layout(parts []fyne.CanvasObject, size fyne.Size) {
	const gap = 8
	whole := fyne.MeasureText(c.name.Text, c.name.TextSize, fyne.TextStyle{Bold: true}).Width + 1
	status := parts[1].MinSize().Width
	width := min(whole, size.Width-status-gap)
	look.Place(c.name, 0, 0, width, size.Height)
	look.Place(parts[1], width+gap, 1, status, size.Height)
}

func editButtons(doc *canvas.Document) fyne.CanvasObject {
	undo, redo := look.Quiet("Undo", doc.Undo), look.Quiet("Redo", doc.Redo)
	tidy := look.Quiet("Tidy", doc.Tidy).WithTip("Lay the whole diagram out afresh")
	follow := func() {
		undo.WithTip(doc.UndoName()).SetEnabled(doc.CanUndo())
		redo.WithTip(doc.RedoName()).SetEnabled(doc.CanRedo())
		tidy.SetEnabled(len(doc.Model().Nodes) > 0)
	}
	doc.OnChange(follow)
	follow()
	return look.Row(2, undo, redo, tidy)
}

func liveSwitch(runs *state.Runner, set func(bool)) fyne.CanvasObject {
	lamp, label := look.Dot(look.Good), look.Label("").Toned(look.Grey)
	tile := look.NewTile(look.Pad(5, 8, look.Row(6, lamp, label)), func() { set(!runs.State().Live) })
	var shown *bool // nil until the first time
	runs.Changed.Listen(func() {
		live := runs.State().Live
		if shown != nil && *shown == live {
			return
		}
		shown = &live
		label.Text, lamp.Fill, tile.Tip = "Live results", look.Good, "Every edit runs the model again. Click to switch that off."
		if !live {
			label.Text, lamp.Fill = "Live is off", look.Border
			tile.Tip = "Results change only when you press Run. Click to have every edit run the model."
		}
		tile.Refresh()
	})
	return look.Width(104, tile)
}

// runControl is the Run button, or the progress of a run that takes a while.
func runControl(runs *state.Runner, run func()) fyne.CanvasObject {
	button := look.Primary("", run)
	count, bar := look.Muted("").Truncated(), look.NewBar(look.Accent)
	progress := look.Row(8, look.Stretch(1, look.Column(2, count, bar)), look.Outlined("Stop", runs.Stop))
	runs.Changed.Listen(func() {
		s := runs.State()
		button.SetText(runLabel(s.Model.Run.Replications))
		look.SetShown(button, !s.Slow)
		look.SetShown(progress, s.Slow)
		if s.Slow {
			count.SetText(fmt.Sprintf("%d of %d", s.Progress.Done, s.Progress.Total))
			bar.SetShare(s.Progress.Fraction)
		}
	})
	return container.NewStack(button, progress)
}

func runLabel(replications int) string {
	const longest = 9999 // that fits the button
	if replications > longest {
		return "Run " + phrase.Count(replications, "time", "times")
	}
	return "Run " + phrase.Count(replications, "replication", "replications")
}
