package importer

import (
	"context"
	"errors"
	"maps"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"sluice/canvas"
	"sluice/internal/fit"
	"sluice/internal/phrase"
	"sluice/internal/table"
	"sluice/ui/internal/background"
	"sluice/ui/internal/files"
	"sluice/ui/internal/look"
)

// source is where the data comes from. Its book and sheet are nil until read.
type source struct {
	name   string
	read   func() (*table.Book, error)
	book   *table.Book
	sheet  *table.Sheet
	tab    string   // the name of the sheet asked for
	labels []string // of the column that says of what type each row is, if there is one
}

// recent is the last source that could be read, so that a second time needs no
// second search for the file. Only the main goroutine uses it.
var recent struct {
	doc       *canvas.Document
	name, tab string
	read      func() (*table.Book, error)
	answers   table.Answers
}

func (d *dialog) remember() {
	if d.source.sheet != nil {
		recent.doc, recent.name, recent.tab, recent.read = d.doc, d.source.name, d.source.tab, d.source.read
		recent.answers = d.request.Options.Answers
	}
}

// recall reads the last source again, since the user may have mended it.
func (d *dialog) recall() {
	if recent.doc != d.doc {
		return
	}
	recent.doc = nil // until it has been read, so that a file that has gone is not tried twice
	answers := maps.Clone(recent.answers)
	delete(answers, table.Colon) // which was about another column
	d.load(source{name: recent.name, tab: recent.tab, read: recent.read}, answers)
}

func (d *dialog) chooseFile() {
	files.NewChooser(d.win.Canvas(), fyne.CurrentApp().Preferences()).
		Open("Choose the data", []string{".csv", ".tsv", ".txt", ".xlsx"}, d.openFile)
}

func (d *dialog) openFile(path string) {
	d.load(source{name: filepath.Base(path), read: func() (*table.Book, error) { return table.Open(path) }}, nil)
}

func (d *dialog) paste() {
	text := fyne.CurrentApp().Clipboard().Content()
	d.load(source{name: "Pasted cells", read: func() (*table.Book, error) {
		if text == "" {
			return nil, errors.New("the clipboard is empty: copy some cells in a spreadsheet first")
		}
		return table.Paste(text)
	}}, nil)
}

func (d *dialog) load(s source, answers table.Answers) {
	d.source, d.request = s, fit.Request{Options: table.Options{Answers: answers}}
	d.showSource()
	inBackground(d, "Reading "+s.name+"…", s.read, func(book *table.Book) {
		d.source.book = book
		d.readSheet(s.tab)
	})
}

func (d *dialog) readSheet(tab string) {
	type reading struct {
		sheet  *table.Sheet
		types  *table.Column
		labels []string
	}
	book, answers, names := d.source.book, d.request.Options.Answers, typeNames(d.doc.Model())
	d.source.sheet, d.source.tab, d.source.labels = nil, tab, nil
	d.showSource()
	inBackground(d, "Reading "+d.source.name+"…", func() (r reading, err error) {
		if r.sheet, err = book.Sheet(tab, answers); err != nil {
			return r, err
		}
		if r.types = r.sheet.TypeColumn(names); r.types != nil {
			r.labels = r.types.Labels()
		}
		return r, nil
	}, func(r reading) {
		d.source.sheet, d.source.tab, d.source.labels = r.sheet, r.sheet.Name, r.labels
		d.request.Column, d.request.End, d.request.Types = nil, nil, r.types
		d.request.Extras = table.Extras{}
		d.request.Type, d.everyType = d.ownLabel(), false
		d.remember()
		if c := d.firstColumn(); c != nil {
			d.chooseColumn(c)
			return
		}
		d.showSource()
		d.showPreview()
		d.showHint("Click the column that holds “"+d.about+"”.", "The likeliest heading names another part of the model.")
	})
}

// inBackground replaces the outcome by a word on the work, and later by its error if it fails.
func inBackground[T any](d *dialog, doing string, work func() (T, error), done func(T)) {
	d.change = nil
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
	d.addTypeChoices(bar)
	if book := d.source.book; book != nil && len(book.Sheets) > 1 {
		tabs := look.NewSelect(book.Sheets, func(i int) { d.readSheet(book.Sheets[i]) })
		tabs.Index = slices.Index(book.Sheets, d.source.tab)
		bar.Add(look.Muted("Sheet"))
		bar.Add(look.Width(160, tabs))
	}
	fill(d.sourceBar, bar)
	d.showExtras()
}
