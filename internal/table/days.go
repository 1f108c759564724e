package table

import (
	"fmt"
	"slices"
	"strings"
)

// DatesOnly reports whether the column holds dates with no time of day.
func (c *Column) DatesOnly() bool {
	return c.Form == Timestamps && !slices.ContainsFunc(c.sample(), func(text string) bool {
		s, _ := splitStamp(text)
		return s.seconds > 0
	})
}

// dateColumn is the column that dates this one's times of day, or nil: the
// only one or, of several, the one that is named like it, or else just before it.
func (c *Column) dateColumn() *Column {
	var dates []*Column
	for _, other := range c.sheet.Columns {
		if c.Form == Clocks && other.holdsSerials() {
			other = other.serialsAsDates()
		}
		if other.DatesOnly() && !other.Mentions("birth", "born", "dob") {
			dates = append(dates, other)
		}
	}
	// A due date is not the day of an arrival, though the day of an arrival may be that of its deadline.
	unlike := func(other *Column) bool { return other.namesDeadline() != c.namesDeadline() }
	if !c.namesDeadline() || count(dates, unlike) < len(dates) {
		dates = slices.DeleteFunc(dates, unlike)
	}
	if alike := slices.DeleteFunc(slices.Clone(dates), func(other *Column) bool { return !c.opensLike(other) }); len(alike) == 1 {
		dates = alike
	}
	if len(dates) > 1 {
		dates = slices.DeleteFunc(dates, func(other *Column) bool { return other.index != c.index-1 })
	}
	if c.Form != Clocks || len(dates) != 1 {
		return nil
	}
	return dates[0]
}

// opensLike reports whether two headings have the same first word, as "Start time" and "Start date" do.
func (c *Column) opensLike(other *Column) bool {
	own, theirs := words(c.Name), words(other.Name)
	return len(own) > 0 && len(theirs) > 0 && own[0] == theirs[0]
}

// serialsAsDates spells the dates that have lost their format.
func (c *Column) serialsAsDates() *Column {
	return c.respelled(Timestamps, func(text string) string {
		if days := readNumber(text); days.exists() {
			return spellSerial(days.under(0), c.sheet.epoch)
		}
		return text
	})
}

// dated gives a column of times of day and the column of their dates, as they
// are typed. The dates are nil if there are none.
func (c *Column) dated() (times, dates *Column) {
	if dates = c.dateColumn(); dates != nil || c.Form != Clocks || cellForm(c.Cell(0)) != Timestamps {
		return c, dates
	}
	// The first of a day's times has the date with it, or is under it.
	datePart := func(text string) string {
		if s, ok := splitStamp(text); ok && s.date != "" && readDate(s.date).exists() {
			return s.date
		}
		return ""
	}
	return c.respelled(Clocks, func(text string) string { return strings.TrimPrefix(text, datePart(text)) }),
		c.respelled(Timestamps, datePart)
}

func isDitto(text string) bool {
	switch text {
	case `"`, "''", "”", "„", "〃", "ditto", "Ditto":
		return true
	}
	return false
}

// filledDown repeats each date in the empty cells below it, if a date is typed
// once for its day. Where dates are typed in every row, an empty cell is unknown.
func (c *Column) filledDown() *Column {
	gaps, repeats := 0, 0
	for i := 1; i < c.sheet.Len(); i++ {
		gaps += btoi(c.Cell(i) == "" || isDitto(c.Cell(i)))
		repeats += btoi(c.Cell(i) != "" && c.Cell(i) == c.Cell(i-1) && !isDitto(c.Cell(i)))
	}
	if gaps <= repeats {
		return c
	}
	last := ""
	filled := c.respelled(Timestamps, func(text string) string {
		if text != "" && !isDitto(text) {
			last = text
		}
		return last
	})
	filled.remark = fmt.Sprintf("A row with no date under %q has that of the row above.", c.Name)
	return filled
}

// passMidnight moves on a day where a night's times go on under the evening's date.
func passMidnight(v Values, typed, filled *Column) {
	const farBack = 16 * 3600
	days := 0.0
	for i := 1; i < len(v.rows); i++ {
		row := v.rows[i]
		if typed.Cell(row) == filled.Cell(row) || filled.Cell(row) != filled.Cell(v.rows[i-1]) {
			days = 0
		} else if v.Numbers[i]+days < v.Numbers[i-1]-farBack {
			days += secondsPerDay
		}
		v.Numbers[i] += days
	}
}

// spreadOverDays begins a new day wherever times of day that are otherwise in
// order go far back, and says what it took them for.
func spreadOverDays(seconds []float64) string {
	const farBack = 3 * 3600
	var newDays []int
	backwards := 0
	for i := 1; i < len(seconds); i++ {
		if seconds[i] < seconds[i-1]-farBack {
			newDays = append(newDays, i)
		} else if seconds[i] < seconds[i-1] {
			backwards++
		}
	}
	if len(newDays) == 0 || 4*(len(newDays)+backwards) > len(seconds) {
		return "There are no dates, so all the times are taken as one day's."
	}
	for i := range seconds {
		day, _ := slices.BinarySearch(newDays, i+1)
		seconds[i] += float64(day) * secondsPerDay
	}
	return fmt.Sprintf("There are no dates, so a new day is taken to begin wherever the time goes back: %d days in all.", len(newDays)+1)
}
