package table

import (
	"iter"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"sluice/engine/result"
)

// Format is a form in which to write a table.
type Format string

// The formats. The value of those that [FormatOf] gives is their extension.
const (
	CSV      Format = ".csv"
	XLSX     Format = ".xlsx"
	excelCSV Format = "CSV for a spreadsheet"
)

// FormatOf is XLSX for a path with that extension, and otherwise CSV.
func FormatOf(path string) Format {
	if strings.EqualFold(filepath.Ext(path), string(XLSX)) {
		return XLSX
	}
	return CSV
}

// ForSpreadsheet is the format as a person needs it who will open the file with a
// double-click, and not read it with a script: text is then shown as typed.
func (f Format) ForSpreadsheet() Format {
	if f == CSV {
		return excelCSV
	}
	return f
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

// page is a table to write: a sheet of a workbook, or a whole CSV file.
type page struct {
	name   string
	header []string
	rows   iter.Seq[[]cell] // may be gone through more than once

	// A page too wide for one sheet repeats its first columns, the keys, on the next.
	keys   int
	paired bool // the other columns come in twos, which stay together
}

func newPage(name string, header []string, rows [][]cell) page {
	return page{name: name, header: header, rows: slices.Values(rows)}
}
