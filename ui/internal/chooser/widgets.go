package chooser

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"sluice/ui/internal/look"
)

// nameEntry passes on the keys that answer the dialog.
type nameEntry struct {
	widget.Entry
	answer func(*fyne.KeyEvent)
}

func newNameEntry(text string, answer func(*fyne.KeyEvent)) *nameEntry {
	e := &nameEntry{answer: answer}
	e.ExtendBaseWidget(e)
	e.Text, e.PlaceHolder, e.Wrapping = text, "File name", fyne.TextWrap(fyne.TextTruncateClip)
	return e
}

func (e *nameEntry) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeyEscape:
		e.answer(key)
	default:
		e.Entry.TypedKey(key)
	}
}

// row shows one entry of a folder.
type row struct {
	widget.BaseWidget
	icon *widget.Icon
	name *look.Text
}

func newRow() fyne.CanvasObject {
	r := &row{icon: widget.NewIcon(theme.FileIcon()), name: look.Label("").Truncated()}
	r.ExtendBaseWidget(r)
	return r
}

func (r *row) set(e entry) {
	icon := theme.FileIcon()
	if e.folder {
		icon = theme.NewPrimaryThemedResource(theme.FolderIcon())
	}
	r.icon.SetResource(icon)
	r.name.SetText(e.name)
}

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(look.Pad(2, 6, look.Row(8, r.icon, look.Stretch(1, r.name))))
}
