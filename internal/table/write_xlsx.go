package table

import (
	"archive/zip"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"
)

func writeXLSX(w io.Writer, pages ...page) (err error) {
	book := newWorkbook()
	defer func() { err = errors.Join(err, book.file.Close()) }()
	for _, p := range pages {
		if err := book.addPage(p); err != nil {
			return err
		}
	}
	return book.write(w)
}

// workbook writes an xlsx file row by row, in bounded memory.
type workbook struct {
	file  *excelize.File
	sheet *excelize.StreamWriter // the one being written
	rows  int

	mostRows, mostColumns int // of one sheet
}

func newWorkbook() *workbook {
	return &workbook{file: excelize.NewFile(), mostRows: excelize.TotalRows, mostColumns: excelize.MaxColumns}
}

// addPage takes as many sheets as the page needs: "Sweep", "Sweep 2" and so on.
func (b *workbook) addPage(p page) error {
	sheets := 0
	nextSheet := func(header []string) error {
		if sheets++; sheets == 1 {
			return b.addSheet(p.name, header)
		}
		return b.addSheet(p.name+" "+strconv.Itoa(sheets), header)
	}
	width := b.mostColumns - p.keys
	if p.paired {
		width -= width % 2
	}
	width = max(width, 2) // with that many keys, the sheet refuses the row
	for first := p.keys; first == p.keys || first < len(p.header); first += width {
		header := columns(p.header, p.keys, first, width)
		if err := nextSheet(header); err != nil {
			return err
		}
		for row := range p.rows {
			if b.isFull() {
				if err := nextSheet(header); err != nil {
					return err
				}
			}
			if err := b.addRow(columns(row, p.keys, first, width)); err != nil {
				return err
			}
		}
	}
	return nil
}

// columns gives a row's keys, and so many of its cells from first on.
func columns[T any](row []T, keys, first, width int) []T {
	end := len(row)
	return slices.Concat(row[:min(keys, end)], row[min(first, end):min(first+width, end)])
}

func (b *workbook) addSheet(name string, header []string) (err error) {
	if b.sheet == nil {
		err = b.file.SetSheetName(b.file.GetSheetName(0), name)
	} else if err = b.sheet.Flush(); err == nil {
		_, err = b.file.NewSheet(name)
	}
	if err != nil {
		return err
	}
	if b.sheet, err = b.file.NewStreamWriter(name); err != nil {
		return err
	}
	b.rows = 0
	bold, err := b.file.NewStyle(&excelize.Style{
		Font: &excelize.Font{Bold: true}, Alignment: &excelize.Alignment{WrapText: true, Vertical: "top"},
	})
	return errors.Join(err,
		b.sheet.SetColWidth(1, len(header), 18),
		b.sheet.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}),
		b.addRow(texts(header...), excelize.RowOpts{StyleID: bold}))
}

func (b *workbook) isFull() bool { return b.rows == b.mostRows }

func (b *workbook) addRow(row []cell, options ...excelize.RowOpts) error {
	values := make([]any, len(row))
	for i, c := range row {
		if c.text != "" {
			values[i] = fitCell(c.text)
		} else if !math.IsNaN(c.number) {
			values[i] = c.number
		}
	}
	b.rows++
	return b.sheet.SetRow("A"+strconv.Itoa(b.rows), values, options...)
}

const cutNote = "... (too long for a cell: export CSV or JSON for all of it)"

// fitCell says where a text is cut, which excelize would do in silence.
func fitCell(text string) string {
	if len(text) <= excelize.TotalCellChars {
		return text
	}
	units, end := 0, 0
	for i, r := range text {
		if units <= excelize.TotalCellChars-len(cutNote) {
			end = i
		}
		if units += utf16.RuneLen(r); units > excelize.TotalCellChars {
			return text[:end] + cutNote
		}
	}
	return text
}

func (b *workbook) write(w io.Writer) error {
	if err := b.sheet.Flush(); err != nil {
		return err
	}
	// Left to itself, excelize gathers the whole file in memory first.
	b.file.SetZipWriter(func(io.Writer) excelize.ZipWriter { return zip.NewWriter(w) })
	return b.file.Write(io.Discard)
}
