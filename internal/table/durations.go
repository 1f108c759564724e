package table

import (
	"errors"
	"math"
	"slices"
	"strings"

	"sluice/engine/model"
)

// problem says what is wrong with one cell.
type problem string

func (p problem) Error() string { return string(p) }

// Values is what a column holds.
type Values struct {
	Numbers []float64
	Notes   []string // sentences on what was left out or assumed
}

// Durations reads lengths of time, and gives them in the unit to. The error
// may be a [*Question] or [BadCells].
func (c *Column) Durations(to model.TimeUnit, o Options) (Values, error) {
	decimal, err := settleDecimal(c, o.Answers)
	if err != nil {
		return Values{}, err
	}
	return scan([]*Column{c}, o, func(r row, _ int) (float64, error) {
		text := r.cell(c.index)
		v, seconds, err := readDuration(text, decimal, o)
		switch {
		case errors.Is(err, errShortClock):
			return 0, askColon(r, text)
		case err != nil:
			return 0, err
		case seconds == to.Seconds():
			return v, nil
		}
		return v * seconds / to.Seconds(), nil
	}, first)
}

var errShortClock = errors.New("h:mm or mm:ss")

// readDuration gives a number and the seconds in its unit.
func readDuration(text string, decimal int, o Options) (v, unit float64, err error) {
	const largest = 1e15
	if strings.HasPrefix(text, "-") && isValue(text[1:]) {
		return 0, 0, problem("is negative")
	}
	if number, unit, ok := splitUnit(text); ok {
		if unit == 0 {
			unit = o.Unit.Seconds()
		}
		if v := readNumber(number).under(decimal); v > largest {
			return 0, 0, problem("is too large")
		} else if v >= 0 {
			return v, unit, nil
		}
	}
	if s, ok := splitStamp(text); ok && s.date == "" {
		switch {
		case !s.short || o.Answers[Colon] == HoursMinutes:
			return s.seconds, 1, nil
		case o.Answers[Colon] == MinutesSeconds:
			return s.seconds / 60, 1, nil
		}
		return 0, 0, errShortClock
	}
	if seconds, ok := spelledSeconds(text); ok && seconds <= largest {
		return seconds, 1, nil
	}
	return 0, 0, problem("is not a number or a duration")
}

func first(values []float64) (float64, error) { return values[0], nil }

// scan reads the cells of each row in some columns, and combines them into one
// number. A [problem] from either function makes a bad cell.
func scan(columns []*Column, o Options,
	read func(r row, column int) (float64, error), combine func([]float64) (float64, error),
) (Values, error) {
	sheet := columns[0].sheet
	numbers, values := make([]float64, 0, sheet.Len()), make([]float64, len(columns))
	var bad BadCells
	var blank []int
	for _, r := range sheet.rows {
		if slices.ContainsFunc(columns, func(c *Column) bool { return r.cell(c.index) == "" }) {
			blank = append(blank, r.number)
			continue
		}
		at, v, err := 0, math.NaN(), sheet.checkWidth(r)
		for i := 0; i < len(columns) && err == nil; i++ {
			at = i
			values[i], err = read(r, i)
		}
		if err == nil {
			v, err = combine(values)
		}
		if p, ok := errors.AsType[problem](err); ok {
			bad = append(bad, BadCell{r.number, columns[at].Name, r.cell(columns[at].index), string(p)})
		} else if err != nil {
			return Values{}, err
		} else {
			numbers = append(numbers, v)
		}
	}
	if len(bad) > 0 && (!o.SkipBad || len(numbers) == 0) {
		return Values{}, bad
	}
	if len(numbers) == 0 {
		return Values{}, errors.New("there are no values under " + Names(columns))
	}
	return Values{numbers, slices.Concat(sheet.Notes, leftOut("empty", blank), leftOut("unreadable", bad.rows()))}, nil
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
