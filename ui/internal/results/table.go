package results

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"sluice/charts"
	"sluice/internal/phrase"
	"sluice/ui/internal/look"
)

const titleHeight, leastHeaderHeight, lineHeight, rowPadding = 20, 34, 18, 6

// gutter keeps the figures of two squeezed columns from reading as one.
const gutter = gap - 1

// table shows a table of figures. It has widgets only for the rows in view.
type table struct {
	widget.BaseWidget
	data        charts.Table
	note        *look.Text
	header      []*look.Text
	needs       []float32
	more        *look.Button // nil once all the rows show
	goTo        func(id string)
	first, last int // of the rows in view; last is excluded
}

func newTable(data charts.Table, goTo func(id string), refit func()) *table {
	t := &table{data: data, needs: columnNeeds(data), note: look.Muted(data.Note).Wrapped(), goTo: goTo}
	if rest := len(data.Rows) - data.Chief; data.Chief > 0 && rest > 0 {
		t.data.Rows = data.Rows[:data.Chief]
		t.more = look.SmallLink("Show the other "+phrase.Number(float64(rest)), func() {
			t.data, t.more = data, nil
			refit()
		})
	}
	for _, title := range data.Header {
		t.header = append(t.header, look.Muted(title).Wrapped())
	}
	t.ExtendBaseWidget(t)
	return t
}

func (t *table) expose(top, bottom float32) {
	start, rowHeight := t.rows()
	row := func(y float32) int { return max(0, min(len(t.data.Rows), int((y-start)/rowHeight))) }
	if first, last := row(top), row(bottom+rowHeight); first != t.first || last != t.last {
		t.first, t.last = first, last
		t.Refresh()
	}
}

// Tapped goes to the node of a row.
func (t *table) Tapped(e *fyne.PointEvent) {
	start, rowHeight := t.rows()
	if row := int((e.Position.Y - start) / rowHeight); e.Position.Y >= start && row < min(len(t.data.IDs), len(t.data.Rows)) {
		t.goTo(t.data.IDs[row])
	}
}

// rows gives the top of the first row, and the height of each.
func (t *table) rows() (start, rowHeight float32) {
	widths, lines := fitColumns(t.needs, t.Size().Width)
	return t.topOfHeader() + t.headerHeight(widths), float32(lines*lineHeight + rowPadding)
}

// headerHeight is that of the title that takes the most lines in its column.
func (t *table) headerHeight(widths []float32) float32 {
	height := float32(leastHeaderHeight)
	for i, title := range t.header {
		title.Resize(fyne.NewSize(widths[i]-gutter, title.Size().Height))
		height = max(height, title.MinSize().Height+rowPadding)
	}
	return height
}

// topOfHeader leaves room for the note, which nobody would find below a long table.
func (t *table) topOfHeader() float32 {
	if t.data.Note == "" {
		return titleHeight
	}
	return titleHeight + t.note.MinSize().Height
}

func (t *table) least() fyne.Size {
	start, rowHeight := t.rows()
	height := start + float32(len(t.data.Rows))*rowHeight
	if t.more != nil {
		height += t.more.MinSize().Height
	}
	return fyne.NewSize(0, height)
}

func (t *table) CreateRenderer() fyne.WidgetRenderer { return look.Render(t, t.least, t.draw) }

func (t *table) draw(size fyne.Size) []fyne.CanvasObject {
	widths, lines := fitColumns(t.needs, size.Width)
	t.note.Resize(fyne.NewSize(size.Width, t.note.Size().Height))
	objects := []fyne.CanvasObject{
		look.Place(look.Strong(t.data.Title).Truncated(), 0, 0, size.Width, titleHeight),
		look.Place(t.note, 0, titleHeight, size.Width, t.note.MinSize().Height),
	}
	line := func(columns int, y, height float32, text func(column int) *look.Text) {
		var x float32
		for i := range columns {
			label, indent := text(i), float32(0)
			if i > 0 {
				label.Align, indent = fyne.TextAlignTrailing, gutter
			}
			objects = append(objects, look.Place(label, x+indent, y, widths[i]-gutter, height))
			x += widths[i]
		}
		objects = append(objects, look.Place(look.Divider(), 0, y+height-1, x, 1))
	}
	cell := func(s string) *look.Text { return look.Label(s).Truncated() }
	if lines > 1 {
		cell = func(s string) *look.Text { return look.Label(s).Wrapped() }
	}
	line(len(t.header), t.topOfHeader(), t.headerHeight(widths), func(column int) *look.Text { return t.header[column] })
	start, rowHeight := t.rows()
	for i := t.first; i < t.last; i++ {
		row := t.data.Rows[i]
		line(len(row), start+float32(i)*rowHeight, rowHeight, func(column int) *look.Text { return cell(row[column]) })
	}
	if t.more != nil {
		objects = append(objects, look.Place(t.more, 0, start+float32(len(t.data.Rows))*rowHeight, t.more.MinSize().Width, t.more.MinSize().Height))
	}
	return objects
}
