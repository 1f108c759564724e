package table

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"

	"sluice/engine/model"
	"sluice/internal/phrase"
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

// Likely lists the usable columns, less those that only number the rows if
// there are others.
func (s *Sheet) Likely() []*Column {
	var likely, numberings []*Column
	for _, c := range s.Columns {
		switch {
		case !c.Usable():
		case c.isNumbering():
			numberings = append(numberings, c)
		default:
			likely = append(likely, c)
		}
	}
	if likely == nil {
		return numberings
	}
	return likely
}

// Usable reports whether the column holds durations or moments.
func (c *Column) Usable() bool { return c.Kind > Text }

// Cell is the text in a row of data, from 0.
func (c *Column) Cell(row int) string { return c.sheet.rows[row].cell(c.index) }

// Unit is the time unit that the heading names, as in "Service (min)". For
// dates that have lost their format it is the day.
func (c *Column) Unit() (model.TimeUnit, bool) {
	if unit, named := unitIn(c.Name); named || !c.holdsSerials() {
		return unit, named
	}
	return model.Day, true
}

// HoldsMoments reports whether a column seems to say when, and not how long.
func (c *Column) HoldsMoments() bool {
	return c.Kind == Timestamps || c.Kind == Clocks && c.namesMoments() || c.holdsSerials()
}

func (c *Column) namesMoments() bool {
	return c.Mentions("arriv", "start", "begin", "end", "finish", "depart", "date", "timestamp", "clock") &&
		!c.Mentions("inter", "gap", "between", "duration")
}

// holdsSerials recognises a spreadsheet's own numbers for the dates of a few recent years.
func (c *Column) holdsSerials() bool {
	const year1990, year2060, tenYears = 32874, 58441, 3653
	if _, named := unitIn(c.Name); named || c.Kind != Numbers || !c.namesMoments() {
		return false
	}
	least, most := math.Inf(1), math.Inf(-1)
	for _, r := range c.sheet.sample() {
		if v := readNumber(r.cell(c.index)); v.exists() {
			least, most = min(least, v.under(0)), max(most, v.under(0))
		}
	}
	return least > year1990 && most < year2060 && most-least < tenYears
}

// Mentions reports whether a word of the heading begins with one of these.
func (c *Column) Mentions(prefixes ...string) bool {
	for _, word := range words(c.Name) {
		if count(prefixes, func(prefix string) bool { return strings.HasPrefix(word, prefix) }) > 0 {
			return true
		}
	}
	return false
}

// IsAbout reports whether the heading has every word of a name.
func (c *Column) IsAbout(name string) bool {
	parts := words(name)
	return len(parts) > 0 && count(parts, func(part string) bool { return c.Mentions(part) }) == len(parts)
}

var idHeading = regexp.MustCompile(`(?i)(^|[ _-])(id|no\.?|nr\.?|number|#)$`)

func (c *Column) isNumbering() bool {
	if c.Kind != Numbers {
		return false
	}
	first, err := strconv.Atoi(c.Cell(0))
	counts := err == nil && c.sheet.Len() > 2
	for i := range c.sheet.sample() {
		counts = counts && c.Cell(i) == strconv.Itoa(first+i)
	}
	return counts || idHeading.MatchString(c.Name)
}

func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// unitIn looks only at the last word: "Second visit" is not in seconds.
func unitIn(heading string) (model.TimeUnit, bool) {
	if all := words(heading); len(all) > 0 && !strings.HasSuffix(heading, "'s") && all[len(all)-1] != "day" {
		seconds, _ := phrase.UnitSeconds(all[len(all)-1])
		for _, choice := range model.TimeUnits {
			if choice.Value.Seconds() == seconds {
				return choice.Value, true
			}
		}
	}
	return "", false
}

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
