package table

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Sheet is one table. It never changes, so goroutines may share it.
type Sheet struct {
	Name    string
	Columns []*Column
	Notes   []string // sentences on the rows that are not data

	rows      []row
	headings  int // how many cells the row of headings has
	separator rune
}

// Column is one column of a sheet.
type Column struct {
	Name string
	Kind Kind

	sheet *Sheet
	index int
}

// Kind is what most cells of a column hold.
type Kind uint8

// The kinds of column.
const (
	empty Kind = iota
	Text
	Numbers    // with or without a unit
	Clocks     // h:mm:ss, which is a duration or a time of day
	Timestamps // dates, with or without a time of day
)

// Len is the number of rows of data.
func (s *Sheet) Len() int { return len(s.rows) }

// RowNumber is the number that a spreadsheet shows beside a row of data.
func (s *Sheet) RowNumber(row int) int { return s.rows[row].number }

func (s *Sheet) sample() []row { return s.rows[:min(len(s.rows), sampleSize)] }

// Column finds a column by its heading, in any letter case, with any
// punctuation and with or without its unit, or else by its letter or its number from 1.
func (s *Sheet) Column(name string) (*Column, error) {
	position, err := strconv.Atoi(name)
	if err != nil {
		position, _ = excelize.ColumnNameToNumber(name) // -1 if it is no letter
	}
	for _, matches := range []func(*Column) bool{
		func(c *Column) bool { return c.Name == name },
		func(c *Column) bool { return strings.Join(words(c.Name), "") == strings.Join(words(name), "") },
		func(c *Column) bool {
			all := words(c.Name)
			_, hasUnit := unitIn(c.Name)
			return hasUnit && strings.Join(all[:len(all)-1], "") == strings.Join(words(name), "")
		},
		func(c *Column) bool { return c.index+1 == position },
	} {
		var found []*Column
		for _, c := range s.Columns {
			if matches(c) {
				found = append(found, c)
			}
		}
		if len(found) > 1 {
			return nil, fmt.Errorf("columns %d and %d are both headed %q: name one by its number",
				found[0].index+1, found[1].index+1, name)
		}
		if len(found) == 1 {
			return found[0], nil
		}
	}
	return nil, fmt.Errorf("there is no column %q; the columns are %s", name, Names(s.Columns))
}

// Names lists columns for a message.
func Names(columns []*Column) string {
	names := make([]string, len(columns))
	for i, c := range columns {
		names[i] = c.Name
	}
	return quoted(names)
}

// Usable reports whether the column holds durations or moments.
func (c *Column) Usable() bool { return c.Kind > Text }

// Cell is the text in a row of data, from 0.
func (c *Column) Cell(row int) string { return c.sheet.rows[row].cell(c.index) }

// kindOf is the commonest kind of value in a column, if a third are values.
func kindOf(rows []row, column int) Kind {
	var counts [Timestamps + 1]int
	for _, r := range rows {
		counts[cellKind(r.cell(column))]++
	}
	best := Numbers
	for _, kind := range []Kind{Clocks, Timestamps} {
		if counts[kind] > counts[best] {
			best = kind
		}
	}
	switch {
	case counts[empty] == len(rows):
		return empty
	case 2*counts[best] < counts[Text]:
		return Text
	}
	return best
}

func isValue(text string) bool { return cellKind(text) > Text }

func cellKind(text string) Kind {
	if text == "" {
		return empty
	}
	if stamp, ok := splitStamp(text); ok && stamp.date == "" {
		return Clocks
	} else if ok && readDate(stamp.date).exists() {
		return Timestamps
	}
	if number, _, ok := splitUnit(text); ok && readNumber(number).exists() {
		return Numbers
	}
	if _, ok := spelledSeconds(text); ok {
		return Numbers
	}
	return Text
}
