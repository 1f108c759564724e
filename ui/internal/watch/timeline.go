package watch

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"sluice/ui/internal/background"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

// Timeline is the page that has a row for each server and member of staff. It
// does nothing while it is hidden.
type Timeline struct {
	widget.BaseWidget
	runs *state.Runner
	play *state.Player
	book *state.Logbook

	content *fyne.Container
	caption *look.Text
	zoom    fyne.CanvasObject
	board   *board
}

// NewTimeline returns the page, hidden.
func NewTimeline(loop background.Loop, runs *state.Runner, play *state.Player) *Timeline {
	t := &Timeline{runs: runs, play: play, book: state.NewLogbook(loop), caption: look.Muted("").Truncated(), board: newBoard(loop, play.Seek)}
	t.ExtendBaseWidget(t)
	t.Hidden = true
	// The next round length is at least half as long again, and at most two and a half times.
	t.zoom = look.Row(2,
		look.IconButton(theme.ZoomOutIcon(), "Show a longer stretch", func() { t.book.Zoom(1.4) }),
		look.IconButton(theme.ZoomInIcon(), "Show a shorter stretch", func() { t.book.Zoom(0.4) }))
	t.content = look.Headed(look.Pad(2, 14, look.Row(2, look.Stretch(1, t.caption), t.zoom)), t.board)
	runs.Changed.Listen(t.follow)
	play.Changed.Listen(t.follow)
	t.book.Changed.Listen(t.showPage)
	return t
}

// CreateRenderer implements [fyne.Widget].
func (t *Timeline) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(t.content) }

// Show starts to follow Watch.
func (t *Timeline) Show() {
	t.BaseWidget.Show()
	t.follow()
}

// Hide stops all work.
func (t *Timeline) Hide() {
	t.BaseWidget.Hide()
	t.book.Rest()
}

// Busy reports whether rows are on their way.
func (t *Timeline) Busy() bool { return t.book.Busy() }

func (t *Timeline) follow() {
	if !t.Visible() {
		return
	}
	if run := t.runs.State(); run.Runnable() {
		t.book.Follow(run.Model, t.play.State())
	} else {
		t.book.Rest()
	}
	t.showPage()
}

func (t *Timeline) showPage() {
	if !t.Visible() {
		return
	}
	page, caption := t.book.Page, ""
	switch {
	case !t.runs.State().Runnable():
		page, caption = nil, "The timeline appears here as soon as the model can run."
	case t.book.Failure != nil:
		caption = "There is no timeline. " + look.ErrorText(t.book.Failure)
	case page == nil:
		caption = "Simulating…"
	case len(page.Rows) == 0 && page.LeftOut > 0:
		page, caption = nil, "There is no timeline: the run takes no time, or there are too many servers to give each a row."
	case len(page.Rows) == 0:
		page, caption = nil, "There is no timeline, since no Process has a limited number of servers, and there are no staff."
	default:
		caption = page.Caption() + " Click to watch that moment."
	}
	t.caption.SetText(caption)
	if shown := page != nil; shown != t.zoom.Visible() {
		look.SetShown(t.zoom, shown)
		t.content.Refresh()
	}
	t.board.show(page, t.play.State())
}
