package form

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"sluice/ui/internal/look"
)

// An ellipsisRenderer ends a long text in an ellipsis until its entry has the
// focus. Fyne would cut it through a letter, above a scroll bar.
type ellipsisRenderer struct {
	fyne.WidgetRenderer
	entry *Entry
	words *look.Text
	cover *fyne.Container // lets clicks through to the entry
}

// CreateRenderer implements [fyne.Widget].
func (e *Entry) CreateRenderer() fyne.WidgetRenderer {
	plain := e.Entry.CreateRenderer()
	if e.MultiLine || !e.spec.Prose && e.spec.Formula == nil {
		return plain
	}
	words := look.Label("").Truncated()
	words.Bold = e.TextStyle.Bold
	cover := container.NewStack(look.NewBox(look.Field, look.FieldBorder, look.Radius), look.Pad(0, theme.InnerPadding(), words))
	return underlined(&ellipsisRenderer{plain, e, words, cover}, e)
}

func (r *ellipsisRenderer) Objects() []fyne.CanvasObject {
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.cover)
}

func (r *ellipsisRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.cover.Resize(size)
	r.coverIfLong()
}

func (r *ellipsisRenderer) Refresh() {
	r.WidgetRenderer.Refresh()
	r.coverIfLong()
}

func (r *ellipsisRenderer) coverIfLong() {
	e := r.entry
	room := e.Size().Width - 2*theme.InnerPadding()
	r.words.Text = ""
	if !e.focused && fyne.MeasureText(e.Text, theme.TextSize(), e.TextStyle).Width > room {
		r.words.Text = e.Text
	}
	r.cover.Hidden = r.words.Text == ""
	r.cover.Refresh()
}
