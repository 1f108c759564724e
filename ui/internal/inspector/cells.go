package inspector

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"sluice/internal/table"
)

// A period is one value of a pasted schedule, still as text. All but the value
// may be empty.
type period struct{ day, from, to, value string }

func (p period) start() string { return strings.TrimSpace(p.day + " " + p.from) }

func (p period) fault(err error) error {
	return fmt.Errorf("at “%s”: %w", strings.TrimSpace(p.start()+" "+p.value), err)
}

var (
	weekdayCell = regexp.MustCompile(`(?i)^(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\.?$`)
	clockCell   = regexp.MustCompile(`(?i)^\d{1,2}(:\d\d|\s*[ap]m)`)
	numberCell  = regexp.MustCompile(`^[-+.,]?\d`)
	spanMark    = regexp.MustCompile(`\s*(-|–|\bto\b)\s*`)
)

// readPeriods finds the schedule in cells from a spreadsheet: a list with a
// value in each row, or a grid with weekdays or times across its top.
func readPeriods(pasted string) ([]period, error) {
	rows, err := table.Cells(pasted)
	if err != nil {
		return nil, err
	}
	for i, cells := range rows {
		switch {
		case isHeadingOf(weekdayCell, cells), isHeadingOf(clockCell, cells) && !clockCell.MatchString(lastCell(rows[len(rows)-1])):
			return gridPeriods(cells, rows[i+1:])
		case isData(cells, rows[len(rows)-1]):
			return listPeriods(rows[i:])
		}
	}
	return nil, errNoNumbers
}

var errNoNumbers = errors.New("the clipboard holds no column of numbers")

func filledCells(cells []string) []string {
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
}

func lastCell(cells []string) string {
	filled := append([]string{""}, filledCells(cells)...)
	return filled[len(filled)-1]
}

func isHeadingOf(pattern *regexp.Regexp, cells []string) bool {
	filled := filledCells(cells)
	return len(filled) > 1 && !slices.ContainsFunc(filled[1:], func(cell string) bool { return !pattern.MatchString(cell) })
}

// isData tells the first row of values from the titles and headings above it.
func isData(cells, lastRow []string) bool {
	title := len(filledCells(cells)) == 1 && len(filledCells(lastRow)) > 1
	return slices.ContainsFunc(cells, clockCell.MatchString) || !title && (numberCell.MatchString(lastCell(cells)) || saysUnlimited(lastCell(cells)))
}

func cellAt(cells []string, i int) string {
	if i < len(cells) {
		return cells[i]
	}
	return ""
}

func listPeriods(rows [][]string) ([]period, error) {
	values := 0 // their column is the last
	for _, cells := range rows {
		for i, cell := range cells {
			if cell != "" {
				values = max(values, i)
			}
		}
	}
	periods := make([]period, len(rows))
	day := "" // A rota may name each day only once.
	for i, cells := range rows {
		p, err := periodOf(cells[:min(values, len(cells))], cellAt(cells, values))
		if err != nil {
			return nil, err
		}
		if p.day == "" {
			p.day = day
		}
		periods[i], day = p, p.day
	}
	return periods, nil
}

func gridPeriods(heading []string, rows [][]string) ([]period, error) {
	first := slices.IndexFunc(heading, func(cell string) bool { return weekdayCell.MatchString(cell) || clockCell.MatchString(cell) })
	var periods []period
	for _, cells := range rows {
		for i := first; i < len(heading) && heading[i] != ""; i++ {
			p, err := periodOf(append([]string{heading[i]}, cells[:min(first, len(cells))]...), cellAt(cells, i))
			if err != nil {
				return nil, err
			}
			periods = append(periods, p)
		}
	}
	if periods == nil {
		return nil, errNoNumbers
	}
	return periods, nil
}

// periodOf sorts out the cells that say when a value holds.
func periodOf(when []string, value string) (period, error) {
	p := period{value: value}
	for _, cell := range filledCells(when) {
		switch span := spanMark.Split(cell, -1); {
		case weekdayCell.MatchString(cell):
			p.day = cell
		case p.from == "" && len(span) == 2 && span[0] != "":
			p.from, p.to = span[0], span[1]
		case p.from == "":
			p.from = cell
		case p.to == "" && clockCell.MatchString(cell):
			p.to = cell
		default:
			return p, fmt.Errorf("“%s” is neither a weekday nor a time; copy one column of values", cell)
		}
	}
	if value == "" {
		return p, p.fault(errors.New("the value is missing"))
	}
	return p, nil
}
