package table

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"math"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"sluice/engine/result"
)

// Format is a kind of file to write. Its value is its extension.
type Format string

// The formats.
const (
	CSV  Format = ".csv"
	XLSX Format = ".xlsx"
)

// FormatOf is XLSX for a path with that extension, and otherwise CSV.
func FormatOf(path string) Format {
	if strings.EqualFold(filepath.Ext(path), string(XLSX)) {
		return XLSX
	}
	return CSV
}

// cell is a text or, if that is empty, a number. A NaN leaves the cell empty.
type cell struct {
	text   string
	number float64
}

func texts(values ...string) []cell {
	cells := make([]cell, len(values))
	for i, text := range values {
		cells[i] = cell{text, math.NaN()}
	}
	return cells
}

func numbers[N int | int64 | float64 | result.Number](values ...N) []cell {
	cells := make([]cell, len(values))
	for i, v := range values {
		cells[i].number = float64(v)
	}
	return cells
}

func (c cell) csv() string {
	switch {
	case c.text != "" && strings.ContainsAny(c.text[:1], "=+-@\t\r"):
		return "'" + c.text // or a spreadsheet would take it for a formula
	case c.text != "" || math.IsNaN(c.number):
		return c.text
	}
	return strconv.FormatFloat(c.number, 'f', -1, 64)
}

// page is a table to write: a sheet of a workbook, or a whole CSV file.
type page struct {
	name   string
	header []string
	rows   iter.Seq[[]cell]
}

func (p page) writeCSV(w io.Writer) error {
	out := csv.NewWriter(w)
	write := func(row []cell) error {
		fields := make([]string, max(len(row), len(p.header)))
		for i, c := range row {
			fields[i] = c.csv()
		}
		return out.Write(fields)
	}
	if err := write(texts(p.header...)); err != nil {
		return err
	}
	for row := range p.rows {
		if err := write(row); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

func writeXLSX(w io.Writer, pages ...page) (err error) {
	book := &workbook{file: excelize.NewFile()}
	defer func() { err = errors.Join(err, book.file.Close()) }()
	for _, p := range pages {
		if err := book.addSheet(p.name, p.header); err != nil {
			return err
		}
		for row := range p.rows {
			if err := book.addRow(row); err != nil {
				return err
			}
		}
	}
	return book.write(w)
}

// workbook writes an xlsx file row by row, in bounded memory.
type workbook struct {
	file  *excelize.File
	sheet *excelize.StreamWriter // the one being written
	rows  int
}

// ErrSheetFull is the error for a table with more rows than xlsx allows.
var ErrSheetFull = errors.New("an xlsx sheet holds at most 1,048,576 rows, and this table has more: write it as CSV")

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

func (b *workbook) addRow(row []cell, options ...excelize.RowOpts) error {
	if b.rows == excelize.TotalRows {
		return ErrSheetFull
	}
	values := make([]any, len(row))
	for i, c := range row {
		if c.text != "" {
			values[i] = c.text
		} else if !math.IsNaN(c.number) {
			values[i] = c.number
		}
	}
	b.rows++
	return b.sheet.SetRow("A"+strconv.Itoa(b.rows), values, options...)
}

func (b *workbook) write(w io.Writer) error {
	if err := b.sheet.Flush(); err != nil {
		return err
	}
	return b.file.Write(w)
}
