package importer

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/ui/internal/look"
)

// showPreview shows the first rows. A click on a column chooses it.
func (d *dialog) showPreview() {
	const rows, mostColumns, columnWidth = 4, 60, 150
	sheet := d.source.sheet
	cells := func(heading *look.Text, text func(row int) *look.Text) fyne.CanvasObject {
		column := look.Column(3, heading)
		for row := range min(rows, sheet.Len()) {
			column.Add(text(row))
		}
		return look.Pad(2, 6, column)
	}
	columns := look.TopRow(2, cells(look.Label("Row").Toned(look.Grey), func(row int) *look.Text {
		return look.Label(strconv.Itoa(sheet.RowNumber(row))).Toned(look.Grey)
	}))
	for _, c := range sheet.Columns[:min(len(sheet.Columns), mostColumns)] {
		tone := look.Grey
		if c.Usable() {
			tone = look.Ink
		}
		content := cells(look.Strong(oneLine(c.Name)).Toned(tone).Truncated(), func(row int) *look.Text {
			return look.Label(oneLine(c.Cell(row))).Toned(tone).Truncated()
		})
		tile := look.NewTile(look.Width(columnWidth, content), func() { d.chooseColumn(c) })
		tile.SetEnabled(c.Usable())
		tile.SetChosen(c == d.request.Column || c == d.request.End || d.isExtra(c))
		columns.Add(tile)
	}
	// The same scroller stays, so that choosing a far column does not move it.
	if len(d.preview.Objects) == 0 {
		fill(d.preview, look.NewBox(nil, look.Line, look.Radius), container.NewHScroll(columns))
	}
	if scroller, ok := d.preview.Objects[1].(*container.Scroll); ok {
		scroller.Content = look.Pad(4, 4, columns)
		scroller.Refresh()
	}
}

func oneLine(text string) string {
	return strings.Join(strings.Fields(text[:min(len(text), 200)]), " ")
}
