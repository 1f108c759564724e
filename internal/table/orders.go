package table

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"sluice/engine/model"
)

// Orders is a table of arrivals, in the order of its rows.
type Orders struct {
	Moments []float64 // as from [Column.Moments]
	Origin  Origin
	Types   []string    // nil if no column gives them
	Values  [][]float64 // for each of [Extras.Values]; a [Moment] is like Moments
	Notes   []string
}

// Orders reads this column as moments, and the extras of each. A [Duration] is
// given in the unit to. The error may be a [*Question] or [BadCells].
func (c *Column) Orders(e Extras, to model.TimeUnit, o Options) (*Orders, error) {
	o, err := settleAllDates(append([]*Column{c}, e.Values...), o)
	if err != nil {
		return nil, err
	}
	var all Orders
	arrivals, err := readPartly(c, o, func(o Options) (v Values, err error) {
		v, all.Origin, err = c.Moments(o)
		return v, err
	})
	if err != nil {
		return nil, err
	}
	var extras []partly
	for _, other := range e.Values {
		values, err := readPartly(other, o, func(o Options) (Values, error) { return other.extra(arrivals, all.Origin, to, o) })
		if err != nil {
			return nil, err
		}
		extras = append(extras, values)
	}
	var labels []string
	if e.Types != nil {
		var types partly
		if labels, types, err = e.Types.labelNumbers(); err != nil {
			return nil, err
		}
		extras = append(extras, types)
	}
	rows, bad := completeRows(arrivals, extras)
	if len(rows) == 0 || !o.SkipBad && len(arrivals.bad)+len(bad) > 0 {
		bad = append(bad, arrivals.bad...)
		slices.SortStableFunc(bad, func(a, b BadCell) int { return a.Row - b.Row })
		return nil, bad
	}
	all.Moments, all.Notes = arrivals.in(rows), slices.Concat(arrivals.Notes, leftOut("incomplete", slices.Compact(bad.rows())))
	for _, extra := range extras {
		all.Notes = slices.Concat(all.Notes, extra.column.notes(), extra.column.extraNotes())
		if extra.column != e.Types {
			all.Values = append(all.Values, extra.in(rows))
			continue
		}
		for _, label := range extra.in(rows) {
			all.Types = append(all.Types, labels[int(label)])
		}
	}
	return &all, nil
}

// settleAllDates lets one column's 14/03 settle another's 03/04.
func settleAllDates(columns []*Column, o Options) (Options, error) {
	var dates []*Column
	for _, c := range columns {
		if c = cmp.Or(c.dateColumn(), c); c.Form == Timestamps {
			dates = append(dates, c)
		}
	}
	order, err := settleDates(dates, dateReader{}, o.Answers)
	answers := Answers{}
	maps.Copy(answers, o.Answers)
	answers[Dates], o.Answers = Dates.Choices()[order], answers
	return o, err
}

// partly is what can be read of a column, and its cells that cannot.
type partly struct {
	Values
	column *Column
	bad    BadCells
}

func readPartly(c *Column, o Options, read func(Options) (Values, error)) (p partly, err error) {
	p.column, o.SkipBad = c, false
	if p.Values, err = read(o); errors.As(err, &p.bad) {
		o.SkipBad = true
		p.Values, err = read(o)
	}
	return p, err
}

// at is the value in a row of data, if that has one.
func (v Values) at(row int) (float64, bool) {
	if i, found := slices.BinarySearch(v.rows, row); found {
		return v.Numbers[i], true
	}
	return 0, false
}

func (v Values) in(rows []int) []float64 {
	numbers := make([]float64, len(rows))
	for i, row := range rows {
		numbers[i], _ = v.at(row)
	}
	return numbers
}

// completeRows gives the arrivals' rows that have every extra, and the cells that the others lack.
func completeRows(arrivals partly, extras []partly) (rows []int, bad BadCells) {
	for _, row := range arrivals.rows {
		before := len(bad)
		for _, extra := range extras {
			if _, has := extra.at(row); !has {
				bad = append(bad, extra.whyNot(row))
			}
		}
		if len(bad) == before {
			rows = append(rows, row)
		}
	}
	return rows, bad
}

func (p partly) whyNot(row int) BadCell {
	c := p.column
	number := c.sheet.RowNumber(row)
	if i, found := slices.BinarySearchFunc(p.bad, number, func(cell BadCell, number int) int { return cell.Row - number }); found {
		return p.bad[i]
	}
	if c.Cell(row) != "" {
		return BadCell{number, c.Name, c.Cell(row), "has no date"}
	}
	return BadCell{number, c.Name, "", "is empty"}
}

// labelNumbers reads a column of types as positions among its labels.
func (c *Column) labelNumbers() ([]string, partly, error) {
	labels, ofRow := c.labelled()
	p := partly{column: c}
	if labels == nil {
		return nil, p, c.errNoLabels()
	}
	for row, at := range ofRow {
		if c.Cell(row) == unsaved {
			return nil, p, c.errUnsaved(row)
		}
		if at >= 0 {
			p.rows, p.Numbers = append(p.rows, row), append(p.Numbers, float64(at))
		}
	}
	return labels, p, nil
}
