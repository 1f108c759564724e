package table

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/width"
)

var errNoData = errors.New("there is no column of numbers, durations or dates")

// grid is the rows of a table that are not empty, titles and headings included.
type grid struct {
	rows      []row
	cells     int
	separator rune
	epoch     int64
}

type row struct {
	number int // as a spreadsheet or an editor shows it
	cells  []string
	hidden bool
	total  bool // one of its formulas sums up a column
}

func (r row) cell(i int) string {
	if i < len(r.cells) {
		return r.cells[i]
	}
	return ""
}

func (r row) filled() int {
	return count(r.cells, func(cell string) bool { return cell != "" })
}

func count[T any](items []T, counts func(T) bool) int {
	n := 0
	for _, item := range items {
		if counts(item) {
			n++
		}
	}
	return n
}

func (g *grid) add(r row) error {
	cells := r.cells
	for i, cell := range cells {
		if strings.ContainsFunc(cell, func(r rune) bool { return r > unicode.MaxLatin1 }) {
			cell = width.Fold.String(cell) // full-width digits
		}
		cells[i] = strings.TrimSpace(cell)
	}
	if r.filled() == 0 {
		return nil
	}
	if g.cells += len(cells); len(g.rows) == MaxRows || g.cells > MaxCells || len(cells) > excelize.MaxColumns {
		return errTooLong
	}
	g.rows = append(g.rows, r)
	return nil
}

// sheet finds the headings and the data.
func (g *grid) sheet(name string) (*Sheet, error) {
	s := &Sheet{Name: name, separator: g.separator, epoch: g.epoch, rows: g.rows}
	var heading row
	if at := headingAt(s.sample()); at >= 0 {
		s.Notes = leftOut("a title", rowNumbers(g.rows[:at]))
		heading, s.rows = g.rows[at], g.rows[at+1:]
		if len(s.rows) > 0 && isUnits(s.rows[0]) {
			heading, s.rows = withUnits(heading, s.rows[0]), s.rows[1:]
		}
	}
	s.dropSummaries()
	s.headings = len(heading.cells)
	for i := range max(len(heading.cells), widest(s.sample())) {
		c := &Column{Name: cmp.Or(heading.cell(i), "Column "+columnLetter(i)), sheet: s, index: i}
		if c.Form = formOf(s.sample(), i); c.Form != empty || heading.cell(i) != "" {
			s.Columns = append(s.Columns, c)
		}
	}
	if !slices.ContainsFunc(s.Columns, (*Column).Usable) {
		return nil, errNoData
	}
	return s, nil
}

func rowNumbers(rows []row) []int {
	numbers := make([]int, len(rows))
	for i, r := range rows {
		numbers[i] = r.number
	}
	return numbers
}

func widest(rows []row) int {
	most := 0
	for _, r := range rows {
		most = max(most, len(r.cells))
	}
	return most
}

// brokenValue is what stands for a missing value, or is a mistyped one.
var brokenValue = regexp.MustCompile(`^(?i)(n/?a|null|nan|none|-?inf|[-–?]+|#[A-Z/0]+[!?]?|-?\d[\d.,:]*\S{0,2}|\D{0,7}\d+[.,]\d+\D{0,7})$`)

// isUnits recognises a second row of headings, such as "(min)".
func isUnits(r row) bool {
	return !slices.ContainsFunc(r.cells, isValue) && slices.ContainsFunc(r.cells, func(cell string) bool {
		_, named := unitIn(cell)
		return named && len(words(cell)) == 1 && (len(cell) <= len("min") || strings.ContainsAny(cell, "(["))
	})
}

func withUnits(heading, units row) row {
	heading.cells = slices.Clone(heading.cells)
	for i, name := range heading.cells {
		own, _ := unitIn(name)
		if unit, named := unitIn(units.cell(i)); named && unit != own {
			heading.cells[i] = name + " (" + words(units.cell(i))[0] + ")"
		}
	}
	return heading
}

// headingAt finds the row of headings, or gives -1: the fullest row near the
// top that has words where the rows below have values.
func headingAt(rows []row) int {
	const mostTitles = 30
	columns := valueColumns(rows)
	best, bestWidth, dataWidth := -1, 0, 0
	for i, r := range rows[:min(len(rows), mostTitles)] {
		values := count(columns, func(c int) bool { return isValue(r.cell(c)) || brokenValue.MatchString(r.cell(c)) })
		filled := r.filled()
		switch {
		case 2*values > len(columns):
			// Lines such as "Year: 2026" belong to the title.
			aboveGap := best < 0 && i+1 < len(rows) && rows[i+1].number > r.number+1 && !isValue(r.cells[0])
			if !aboveGap && !strings.HasSuffix(r.cells[0], ":") {
				dataWidth = max(dataWidth, filled)
			}
		case best >= 0 && best == i-1 && filled == bestWidth && isUnits(r):
		case filled <= dataWidth || bestWidth > 1 && dataWidth > 0:
		case filled > bestWidth, filled == bestWidth && isTitleOf(rows[best], r):
			best, bestWidth = i, filled
		}
	}
	return best
}

// isTitleOf tells a title above headings from headings above a bad first row.
func isTitleOf(upper, lower row) bool {
	return lower.number > upper.number+1 || strings.ContainsAny(upper.cells[0], " :")
}

// valueColumns lists the columns of values, less those that few rows reach.
func valueColumns(rows []row) []int {
	var columns []int
	filled, most := map[int]int{}, 0
	for i := range widest(rows) {
		if formOf(rows, i) > Text {
			columns, filled[i] = append(columns, i), count(rows, func(r row) bool { return r.cell(i) != "" })
			most = max(most, filled[i])
		}
	}
	return slices.DeleteFunc(columns, func(i int) bool { return 2*filled[i] < most })
}
