package table

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// problem says what is wrong with one cell.
type problem string

func (p problem) Error() string { return string(p) }

// Values is what a column holds.
type Values struct {
	Numbers []float64
	Notes   []string // sentences on what was left out or assumed

	rows []int // of the data, for each number
}

// cellReader reads the text of a cell, which is in one of the columns that are scanned.
type cellReader func(text string, column int) (float64, error)

func first(values []float64) (float64, error) { return values[0], nil }

// scan reads the cells of each row in some columns, and combines them into one
// number. A [problem] from either function makes a bad cell.
func scan(columns []*Column, o Options, read cellReader, combine func([]float64) (float64, error)) (Values, error) {
	sheet := columns[0].sheet
	found := Values{Numbers: make([]float64, 0, sheet.Len()), rows: make([]int, 0, sheet.Len())}
	values := make([]float64, len(columns))
	var bad BadCells
	var blank, hidden []int
	for i, r := range sheet.rows {
		if slices.ContainsFunc(columns, func(c *Column) bool { return c.Cell(i) == "" }) {
			blank = append(blank, r.number)
			continue
		}
		if r.hidden && o.Answers[Hidden] != Include {
			hidden = append(hidden, r.number)
			continue
		}
		at, v, err := 0, math.NaN(), sheet.checkWidth(r)
		for column := 0; column < len(columns) && err == nil; column++ {
			at = column
			values[at], err = read(columns[at].Cell(i), at)
		}
		if err == nil {
			v, err = combine(values)
		}
		if err == nil {
			found.Numbers, found.rows = append(found.Numbers, v), append(found.rows, i)
			continue
		}
		switch p, isProblem := errors.AsType[problem](err); {
		case columns[at].Cell(i) == unsaved:
			return Values{}, columns[at].errUnsaved(i)
		case isProblem:
			bad = append(bad, BadCell{r.number, columns[at].Name, columns[at].Cell(i), string(p)})
		default:
			return Values{}, askColon(r.number, columns[at].Cell(i))
		}
	}
	switch {
	case hidden != nil && o.Answers[Hidden] != Skip:
		return Values{}, askHidden(hidden)
	case bad != nil && (!o.SkipBad || len(found.Numbers) == 0):
		return Values{}, bad
	case len(found.Numbers) == 0:
		return Values{}, errors.New("there are no values under " + Names(columns))
	}
	found.Notes = slices.Concat(sheet.Notes, leftOut("hidden", hidden), leftOut("empty", blank), leftOut("unreadable", bad.rows()))
	for _, c := range columns {
		found.Notes = append(found.Notes, c.notes()...)
	}
	return found, nil
}

func (c *Column) notes() (notes []string) {
	if c.merged {
		notes = append(notes, fmt.Sprintf("A merged cell under %q counts for each of its rows.", c.Name))
	}
	if c.remark != "" {
		notes = append(notes, c.remark)
	}
	return notes
}

// firstUnsaved is the error for a formula with no value near the top, or nil.
func (c *Column) firstUnsaved() error {
	if row := slices.Index(c.sample(), unsaved); row >= 0 {
		return c.errUnsaved(row)
	}
	return nil
}

func (c *Column) errUnsaved(row int) error {
	return fmt.Errorf("row %d, column %q is a formula whose value is not stored in the file: open the workbook in a spreadsheet, and save it",
		c.sheet.RowNumber(row), c.Name)
}

func (cs BadCells) rows() []int {
	rows := make([]int, len(cs))
	for i, c := range cs {
		rows[i] = c.Row
	}
	return rows
}

// checkWidth catches a comma inside a cell, which moves the cells after it.
func (s *Sheet) checkWidth(r row) error {
	if s.separator == ',' && s.headings > 0 && len(r.cells) > s.headings && (row{cells: r.cells[s.headings:]}).filled() > 0 {
		return problem("is in a row with more cells than there are headings")
	}
	return nil
}
