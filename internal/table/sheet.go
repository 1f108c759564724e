package table

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Sheet is one table. It never changes, so any goroutine may read it.
type Sheet struct {
	Name    string
	Columns []*Column
	Notes   []string // sentences on the rows that are not data

	rows      []row
	headings  int // how many cells the row of headings has
	separator rune
	epoch     int64 // of its dates, where they are stored as numbers
}

// Column is one column of a sheet.
type Column struct {
	Name string
	Form Form

	sheet          *Sheet
	index          int
	hidden, merged bool

	cells  []string // if not nil, they stand for those of the sheet
	remark string   // on how they were made
}

// Form is what most cells of a column hold.
type Form uint8

// The forms of column.
const (
	empty Form = iota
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

// Reference is a name by which [Sheet.Column] finds the column, even if another has its heading.
func (c *Column) Reference() string {
	if found, _ := c.sheet.Column(c.Name); found == c { // an error means that it is not
		return c.Name
	}
	return strconv.Itoa(c.index + 1)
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
func (c *Column) Usable() bool { return c.Form > Text }

// Cell is the text in a row of data, from 0.
func (c *Column) Cell(row int) string {
	if c.cells != nil {
		return c.cells[row]
	}
	return c.sheet.rows[row].cell(c.index)
}

func (c *Column) sample() []string {
	texts := make([]string, len(c.sheet.sample()))
	for i := range texts {
		texts[i] = c.Cell(i)
	}
	return texts
}

// respelled is a copy of the column with each cell written anew, from the top.
func (c *Column) respelled(form Form, spell func(text string) string) *Column {
	other := *c
	other.Form, other.cells = form, make([]string, c.sheet.Len())
	for i := range other.cells {
		other.cells[i] = spell(c.Cell(i))
	}
	return &other
}

// formOf is the commonest form of value in a column, if a third are values.
func formOf(rows []row, column int) Form {
	var counts [Timestamps + 1]int
	for _, r := range rows {
		counts[cellForm(r.cell(column))]++
	}
	best := Numbers
	for _, form := range []Form{Clocks, Timestamps} {
		if counts[form] > counts[best] {
			best = form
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

func isValue(text string) bool { return cellForm(text) > Text }

func cellForm(text string) Form {
	if text == "" || isDitto(text) {
		return empty
	}
	if text == unsaved {
		return Numbers // so that it is read, and refused with its reason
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
