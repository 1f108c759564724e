package section

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"sluice/charts"
	"sluice/ui/internal/look"
)

const (
	titleHeight, headerHeight, rowHeight = 20, 34, 24
	widestColumn                         = 150
	nameShare                            = 1.5 // the first column's width, in columns
)

// table shows a table of figures. It has widgets only for the rows in view.
type table struct {
	widget.BaseWidget
	data        charts.Table
	note        *look.Text
	first, last int // of the rows in view; last is excluded
}

func newTable(data charts.Table) *table {
	t := &table{data: data, note: look.Muted(data.Note).Wrapped()}
	t.ExtendBaseWidget(t)
	return t
}

func (t *table) expose(top, bottom float32) {
	row := func(y float32) int { return max(0, min(len(t.data.Rows), int((y-topOfRow(0))/rowHeight))) }
	if first, last := row(top), row(bottom+rowHeight); first != t.first || last != t.last {
		t.first, t.last = first, last
		t.Refresh()
	}
}

func topOfRow(i int) float32 { return titleHeight + headerHeight + float32(i)*rowHeight }

func (t *table) least() fyne.Size {
	size := fyne.NewSize(0, topOfRow(len(t.data.Rows)))
	if t.data.Note != "" {
		size.Height += gap/2 + t.note.MinSize().Height
	}
	return size
}

func (t *table) CreateRenderer() fyne.WidgetRenderer { return look.Render(t, t.least, t.draw) }

func (t *table) draw(size fyne.Size) []fyne.CanvasObject {
	columns := float32(len(t.data.Header)-1) + nameShare
	column := min(widestColumn, size.Width/columns)
	objects := []fyne.CanvasObject{look.Place(look.Strong(t.data.Title).Truncated(), 0, 0, size.Width, titleHeight)}
	line := func(cells []string, y, height float32, text func(string) *look.Text) {
		for i, cell := range cells {
			label, x, width := text(cell), float32(0), column*nameShare
			if i > 0 {
				label.Align, x, width = fyne.TextAlignTrailing, width+float32(i-1)*column+gap/2, column-gap/2
			}
			objects = append(objects, look.Place(label, x, y, width, height))
		}
		objects = append(objects, look.Place(look.Divider(), 0, y+height-1, column*columns, 1))
	}
	line(t.data.Header, titleHeight, headerHeight, func(s string) *look.Text { return look.Muted(s).Wrapped() })
	for i := t.first; i < t.last; i++ {
		line(t.data.Rows[i], topOfRow(i), rowHeight, func(s string) *look.Text { return look.Label(s).Truncated() })
	}
	t.note.Resize(fyne.NewSize(size.Width, t.note.Size().Height))
	return append(objects, look.Place(t.note, 0, topOfRow(len(t.data.Rows))+gap/2, size.Width, t.note.MinSize().Height))
}
