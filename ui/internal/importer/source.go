package importer

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/internal/fit"
	"sluice/internal/phrase"
	"sluice/internal/table"
	"sluice/ui/internal/background"
	"sluice/ui/internal/files"
	"sluice/ui/internal/look"
)

// source is where the data comes from. Its book and sheet are nil until read.
type source struct {
	name  string
	book  *table.Book
	sheet *table.Sheet
	tab   string // the name of the sheet asked for
}

func (d *dialog) chooseFile() {
	files.NewChooser(d.win.Canvas(), fyne.CurrentApp().Preferences()).
		Open("Choose the data", []string{".csv", ".tsv", ".txt", ".xlsx"}, d.openFile)
}

func (d *dialog) openFile(path string) {
	d.load(filepath.Base(path), func() (*table.Book, error) { return table.Open(path) })
}

func (d *dialog) paste() {
	text := fyne.CurrentApp().Clipboard().Content()
	d.load("Pasted cells", func() (*table.Book, error) {
		if text == "" {
			return nil, errors.New("the clipboard is empty: copy some cells in a spreadsheet first")
		}
		return table.Paste(text)
	})
}

func (d *dialog) load(name string, read func() (*table.Book, error)) {
	d.source, d.request = source{name: name}, fit.Request{}
	d.showSource()
	inBackground(d, "Reading "+name+"…", read, func(book *table.Book) {
		d.source.book = book
		d.readSheet("")
	})
}

func (d *dialog) readSheet(tab string) {
	book, answers := d.source.book, d.request.Options.Answers
	d.source.sheet, d.source.tab = nil, tab
	d.showSource()
	inBackground(d, "Reading "+d.source.name+"…",
		func() (*table.Sheet, error) { return book.Sheet(tab, answers) },
		func(sheet *table.Sheet) {
			d.source.sheet, d.source.tab = sheet, sheet.Name
			d.showSource()
			d.chooseColumn(d.firstColumn())
		})
}

// inBackground replaces the outcome by a word on the work, and later by its error if it fails.
func inBackground[T any](d *dialog, doing string, work func() (T, error), done func(T)) {
	d.outcome = nil
	d.say(look.Ink, "")
	d.showHint(doing, "")
	var value T
	d.reading.Start(func(context.Context, background.Loop) (err error) {
		value, err = work()
		return err
	}, func(err error) {
		if err != nil {
			d.showError(err)
			return
		}
		done(value)
	})
}

func (d *dialog) showSource() {
	choose := look.Outlined
	if d.source.name == "" {
		choose = look.Primary
	}
	name := d.source.name
	if d.source.sheet != nil {
		name += " · " + phrase.Count(d.source.sheet.Len(), "row", "rows")
	} else {
		fill(d.preview)
		fill(d.choices)
	}
	bar := look.Row(8, choose("Choose a file…", d.chooseFile), look.Outlined("Paste", d.paste),
		look.Stretch(1, look.Label(name).Truncated()))
	if len(d.request.Options.Answers) > 0 {
		bar.Add(look.Link("Ask me again", func() { d.settle(nil) }))
	}
	if book := d.source.book; book != nil && len(book.Sheets) > 1 {
		tabs := look.NewSelect(book.Sheets, func(i int) { d.readSheet(book.Sheets[i]) })
		tabs.Index = slices.Index(book.Sheets, d.source.tab)
		bar.Add(look.Muted("Sheet"))
		bar.Add(look.Width(200, tabs))
	}
	fill(d.sourceBar, bar)
}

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
		tile.SetChosen(c == d.request.Column || c == d.request.End)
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
