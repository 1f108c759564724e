package table

import (
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"sluice/internal/limit"
	"sluice/internal/phrase"
)

// Pair is one cell of a table that has names down its side and across its top.
// Its Value may be empty.
type Pair struct {
	From, To, Value string
	Row             int
}

// Fault places an error at the pair.
func (p Pair) Fault(err error) error {
	return fmt.Errorf("row %d, “%.40s” and “%.40s”: %w", p.Row, p.From, p.To, err)
}

// Marked is the value of each row in a list that has only names.
const Marked = "x"

const maxPairs = limit.Sites * limit.Sites

var errNoPairs = errors.New("copy a table from a spreadsheet first: names down the side and across the top, or rows of two names and a value")

// ReadPairs reads a pasted matrix, or a list with two names and a value in each
// row. isValue tells a value from a name. It gives at least one pair.
func ReadPairs(pasted string, isValue func(cell string) bool) ([]Pair, error) {
	rows, err := pastedRows(pasted)
	if err != nil {
		return nil, err
	}
	if rows = withoutMargins(withoutTotal(rows)); len(rows) == 0 {
		return nil, errNoPairs
	}
	if rows, err = inListOrder(rows, isValue); err != nil {
		return nil, err
	}
	width := widthOf(rows)
	if (len(rows)-1)*(width-1) > maxPairs {
		return nil, fmt.Errorf("the table is past the limit of %s cells", phrase.Number(maxPairs))
	}
	read := matrixPairs
	if isList(rows, width, isValue) {
		read = func(rows []row) ([]Pair, error) { return listPairs(rows, width, isValue) }
	}
	pairs, err := read(rows)
	if err == nil && pairs == nil {
		err = errNoPairs
	}
	return pairs, err
}

// withoutMargins drops the empty columns at the left, and the titles at the top.
func withoutMargins(rows []row) []row {
	left := MaxCells
	for _, r := range rows {
		left = min(left, slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" }))
	}
	for i := range rows {
		rows[i].cells = rows[i].cells[left:]
	}
	for len(rows) > 0 && rows[0].filled() == 1 && rows[0].cell(0) != "" {
		rows = rows[1:]
	}
	return rows
}

func widthOf(rows []row) (width int) {
	for _, r := range rows {
		for i, cell := range r.cells {
			if cell != "" {
				width = max(width, i+1)
			}
		}
	}
	return width
}

func isList(rows []row, width int, isValue func(string) bool) bool {
	first := rows[0]
	switch {
	case first.cell(0) == "" || width > 3:
		return false
	case headsList(first), len(rows) == 1:
		return true
	case slices.ContainsFunc(rows[1:], func(r row) bool { return r.cell(1) != "" && !isValue(r.cell(1)) }):
		return true
	}
	return width == 3 && isValue(first.cell(0)) && isValue(first.cell(2)) // The names are numbers.
}

// nameColumns finds the headings of a list's two columns of names. Either may be -1.
func nameColumns(heading row) (from, to int) {
	headed := func(known ...string) int {
		return slices.IndexFunc(heading.cells, func(cell string) bool { return slices.Contains(known, firstWord(cell)) })
	}
	return headed("from", "origin", "staff", "resource", "who", "name"), headed("to", "destination", "task", "skill", "process")
}

func headsList(r row) bool {
	from, to := nameColumns(r)
	return from == 0 && to == 1
}

// inListOrder gives a list with headings its usual columns, and leaves out any of remarks.
func inListOrder(rows []row, isValue func(string) bool) ([]row, error) {
	from, to := nameColumns(rows[0])
	isFilled := func(r row, i int) bool { return !IsNone(r.cell(i)) && isValue(r.cell(i)) }
	hasValues := func(i int) bool { return slices.ContainsFunc(rows[1:], func(r row) bool { return isFilled(r, i) }) }
	hasNames := func(i int) bool {
		return slices.ContainsFunc(rows[1:], func(r row) bool { return !isValue(r.cell(i)) })
	}
	if from < 0 || to < 0 || !hasNames(to) && (from+to > 1 || widthOf(rows) > 3) { // A matrix may have a "Process A".
		return rows, nil
	}
	var others []int
	for i := range widthOf(rows) {
		if i != from && i != to {
			others = append(others, i)
		}
	}
	if slices.ContainsFunc(others, hasValues) {
		others = slices.DeleteFunc(others, func(i int) bool { return !hasValues(i) })
	}
	if len(others) > 1 {
		return nil, fmt.Errorf("the values could be under “%.40s” or “%.40s”; copy only one of those columns", rows[0].cell(others[0]), rows[0].cell(others[1]))
	}
	for i, r := range rows {
		rows[i].cells = []string{r.cell(from), r.cell(to)}
		for _, value := range others {
			rows[i].cells = append(rows[i].cells, r.cell(value))
		}
	}
	return rows, nil
}

func firstWord(cell string) string {
	return append(strings.FieldsFunc(strings.ToLower(cell), func(r rune) bool { return !unicode.IsLetter(r) }), "")[0]
}

func listPairs(rows []row, width int, isValue func(string) bool) (pairs []Pair, err error) {
	if first := rows[0]; headsList(first) || first.cell(2) != "" && !isValue(first.cell(2)) && len(rows) > 1 {
		rows = rows[1:]
	}
	for _, r := range rows {
		p := Pair{r.cell(0), r.cell(1), r.cell(2), r.number}
		if p.From == "" && pairs != nil {
			p.From = pairs[len(pairs)-1].From
		}
		if p.From == "" || p.To == "" {
			return nil, fmt.Errorf("row %d lacks one of its two names", r.number)
		}
		if width == 2 {
			p.Value = Marked
		}
		pairs = append(pairs, p)
	}
	return pairs, nil
}

func matrixPairs(rows []row) (pairs []Pair, err error) {
	top, rows := rows[0], rows[1:]
	if top.cell(0) != "" && len(rows) > 0 && widthOf([]row{top}) < widthOf(rows) && len(top.cells) < len(rows[0].cells) {
		top.cells = append([]string{""}, top.cells...) // The empty corner was trimmed off.
	}
	for _, r := range rows {
		if r.cell(0) == "" {
			return nil, fmt.Errorf("row %d has no name at its left", r.number)
		}
		for i := 1; i < max(len(r.cells), len(top.cells)); i++ {
			if namesTotal(top.cell(i)) {
				continue
			}
			if top.cell(i) != "" {
				pairs = append(pairs, Pair{r.cell(0), top.cell(i), r.cell(i), r.number})
			} else if r.cell(i) != "" {
				return nil, fmt.Errorf("row %d has “%.40s” in a column with no name at its top", r.number, r.cell(i))
			}
		}
	}
	return pairs, nil
}

// IsNone reports whether a cell is empty, or has a dash that stands for that.
func IsNone(cell string) bool { return strings.Trim(cell, "-–— ") == "" }

// BeginsAsNumber reports whether a cell could be a number or a time, or is left empty.
func BeginsAsNumber(cell string) bool {
	digits := strings.TrimLeft(cell, "+-.,")
	return IsNone(cell) || digits != "" && unicode.IsDigit(rune(digits[0]))
}

// ForClipboard joins rows of cells as a spreadsheet takes them. A name that would
// be read as a formula gets a space in front, which reading takes off again.
func ForClipboard(rows [][]string) string {
	var text strings.Builder
	out := csv.NewWriter(&text)
	out.Comma = '\t'
	for _, cells := range rows {
		cells = slices.Clone(cells)
		for i, cell := range cells {
			if strings.IndexAny(cell, "=+-@") == 0 {
				cells[i] = " " + cell
			}
		}
		_ = out.Write(cells) // A Builder does not fail.
	}
	out.Flush()
	return text.String()
}
