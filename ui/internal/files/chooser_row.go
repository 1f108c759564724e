package files

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"sluice/ui/internal/look"
)

// entryRow shows one entry of a folder.
type entryRow struct {
	widget.BaseWidget
	icon *widget.Icon
	name *look.Text
}

func newEntryRow() fyne.CanvasObject {
	r := &entryRow{icon: widget.NewIcon(theme.FileIcon()), name: look.Label("").Truncated()}
	r.ExtendBaseWidget(r)
	return r
}

func (r *entryRow) set(e folderEntry) {
	icon := theme.FileIcon()
	if e.folder {
		icon = theme.NewPrimaryThemedResource(theme.FolderIcon())
	}
	r.icon.SetResource(icon)
	r.name.SetText(e.name)
}

func (r *entryRow) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(look.Pad(2, 6, look.Row(8, r.icon, look.Stretch(1, r.name))))
}
