package table

import (
	"fmt"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/internal/phrase"
)

// Topic is something that a table may leave open.
type Topic string

// The topics. Each is also the name of the command-line flag that settles it.
const (
	Decimal Topic = "decimal" // Point or Comma
	Dates   Topic = "dates"   // DayFirst or MonthFirst
	Colon   Topic = "colon"   // HoursMinutes or MinutesSeconds
	Digits  Topic = "digits"  // AsClock or AsNumber
	Hidden  Topic = "hidden"  // Include or Skip
)

// Answer settles a [Topic].
type Answer string

// The answers.
const (
	Point          Answer = "point"
	Comma          Answer = "comma"
	DayFirst       Answer = "dmy"
	MonthFirst     Answer = "mdy"
	HoursMinutes   Answer = "h:mm"
	MinutesSeconds Answer = "mm:ss"
	AsClock        Answer = "clock"
	AsNumber       Answer = "number"
	Include        Answer = "include"
	Skip           Answer = "skip"
)

// Answers holds what the user has settled. It may be nil.
type Answers map[Topic]Answer

// Choices lists the two answers to the topic.
func (t Topic) Choices() [2]Answer {
	switch t {
	case Dates:
		return [2]Answer{DayFirst, MonthFirst}
	case Colon:
		return [2]Answer{HoursMinutes, MinutesSeconds}
	case Digits:
		return [2]Answer{AsClock, AsNumber}
	case Hidden:
		return [2]Answer{Include, Skip}
	default:
		return [2]Answer{Point, Comma}
	}
}

// Question is the error for a cell, or for hidden rows, that could be read in two ways.
type Question struct {
	Topic    Topic
	Row      int
	Text     string    // of the cell, or a list of the rows
	Readings [2]string // what the text means under each of the topic's choices
}

// Error names the cell and its readings.
func (q *Question) Error() string {
	if q.Topic == Hidden {
		return fmt.Sprintf("the sheet hides or filters out %s, which could be %s or %s", q.Text, q.Readings[0], q.Readings[1])
	}
	return fmt.Sprintf("row %d: %q could be %s or %s", q.Row, q.Text, q.Readings[0], q.Readings[1])
}

// BadCell is a cell that cannot be read.
type BadCell struct {
	Row          int
	Column, Text string
	Problem      string // such as "is not a date"
}

// String gives the place, the text and the problem.
func (c BadCell) String() string {
	if c.Text == "" {
		return fmt.Sprintf("row %d, column %q %s", c.Row, c.Column, c.Problem)
	}
	return fmt.Sprintf("row %d, column %q: %.40q %s", c.Row, c.Column, c.Text, c.Problem)
}

// BadCells is the error for cells that cannot be read, in the order of their rows.
type BadCells []BadCell

// listed is how many rows or cells a message names before it counts the rest.
const listed = 8

// Error gives a line for each of the first few.
func (cs BadCells) Error() string {
	return firstFew(len(cs), "\n", func(i int) string { return cs[i].String() })
}

func firstFew(n int, separator string, word func(i int) string) string {
	words := make([]string, min(n, listed))
	for i := range words {
		words[i] = word(i)
	}
	if n > listed {
		words = append(words, "and "+phrase.Number(float64(n-listed))+" more")
	}
	return strings.Join(words, separator)
}

func quoted(names []string) string {
	return firstFew(len(names), ", ", func(i int) string { return strconv.Quote(names[i]) })
}

// leftOut is the note for rows that are not read.
func leftOut(why string, rows []int) []string {
	if len(rows) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("Left out as %s: %s.", why, listRows(rows))}
}

func listRows(rows []int) string {
	noun := "rows"
	if len(rows) == 1 {
		noun = "row"
	}
	return noun + " " + firstFew(len(rows), ", ", func(i int) string { return strconv.Itoa(rows[i]) })
}

// Options says how to read a column.
type Options struct {
	Answers Answers
	Unit    model.TimeUnit // of numbers that name none
	SkipBad bool           // leave out bad cells, with a note, and do not fail
}
