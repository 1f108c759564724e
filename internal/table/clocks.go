package table

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
)

// Clock times that are not written as such: 845 or 8.45 for 08:45, 9:05 under
// a heading that says mm:ss, and 1:15 for a quarter past one in the afternoon.

var namedPattern = regexp.MustCompile(
	`(?i)(?:^|[^\pL])(?:((?:h+|hrs?|hours?)[:._](?:m+|mins?|minutes?)|hh?mm)|((?:m+|mins?|minutes?)[:._](?:s+|secs?|seconds?)|mmss))(?:$|[^\pL])`)

// namedColon is what the heading says that 1:30 means, or nothing.
func (c *Column) namedColon() Answer {
	switch parts := namedPattern.FindStringSubmatch(c.Name); {
	case parts == nil:
		return ""
	case parts[1] != "":
		return HoursMinutes
	}
	return MinutesSeconds
}

// slipped finds a sign that a spreadsheet took times typed as mm:ss for h:mm: the
// heading says mm:ss, yet there are hours and never seconds. It gives a row, or -1.
func (c *Column) slipped() int {
	if c.Form != Clocks || c.namedColon() != MinutesSeconds {
		return -1
	}
	sign := -1
	for i := range c.sheet.Len() {
		switch s, ok := splitStamp(c.Cell(i)); {
		case !ok || s.short || s.date != "":
		case math.Mod(s.seconds, 60) != 0:
			return -1
		case s.seconds >= 3600 && sign < 0:
			sign = i
		}
	}
	return sign
}

// numberStyle is a way of typing a clock time as a number: what to multiply it by to get 845.
type numberStyle float64

const (
	noStyle   numberStyle = 0
	runOn     numberStyle = 1   // 845
	withPoint numberStyle = 100 // 8.45
)

// parts gives the numbers before and after the colon, if the text has such.
func (style numberStyle) parts(text string) (before, after int, ok bool) {
	v := readNumber(text).under(0) * float64(style)
	n := math.Round(v)
	return int(n) / 100, int(n) % 100, n >= 0 && n < 1e9 && math.Abs(v-n) < 1e-6 && int(n)%100 < 60
}

// spell gives a number its colon, if it can have one.
func (style numberStyle) spell(text string) string {
	if before, after, ok := style.parts(text); ok {
		return fmt.Sprintf("%02d:%02d", before, after)
	}
	return text
}

// clockStyle is the style in which nearly all of a column of numbers could be
// times of day, and mostly not those of the small hours.
func (c *Column) clockStyle() numberStyle {
	if unit, named := unitIn(c.Name); c.Form != Numbers || named && unit.Seconds() != 3600 { // "0845 hrs" is a clock time
		return noStyle
	}
	for _, style := range []numberStyle{withPoint, runOn} {
		earliest := map[numberStyle]int{runOn: 1, withPoint: 5}[style]
		filled, clocks, late, exact := 0, 0, 0, 0
		for _, text := range c.sample() {
			hours, minutes, ok := style.parts(text)
			if ok = ok && hours <= 24; readNumber(text).exists() {
				filled++
			}
			clocks += btoi(ok)
			late += btoi(ok && hours >= earliest)
			exact += btoi(ok && (minutes > 0 || style == runOn))
		}
		if exact > 0 && 20*clocks >= 19*filled && (2*late > filled || c.namedColon() == HoursMinutes && style == runOn) {
			return style
		}
	}
	return noStyle
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}

// settleClocks turns columns of moments into times of day, if they are typed as
// numbers. Beside true times of day, or under a heading such as "hhmm", they are.
func settleClocks(a Answers, columns ...*Column) ([]*Column, error) {
	const telling = 10 // rows, in which one column's look is no chance
	doubted := slices.DeleteFunc(slices.Clone(columns), func(c *Column) bool { return c.clockStyle() == noStyle })
	unlike := func(c *Column) bool { return c.Form != Clocks && !slices.Contains(doubted, c) }
	sure := func(c *Column) bool { return c.Form == Clocks || c.namedColon() == HoursMinutes }
	switch {
	case a[Digits] == AsClock:
	case a[Digits] == AsNumber, len(doubted) == 0, columns[0].sheet.Len() < telling && slices.ContainsFunc(columns, unlike):
		return columns, nil
	case !slices.ContainsFunc(columns, sure):
		return nil, askDigits(doubted[0])
	}
	settled := slices.Clone(columns)
	for i, c := range columns {
		if c.Form == Numbers {
			settled[i] = c.respelled(Clocks, cmp.Or(c.clockStyle(), c.likelierStyle()).spell)
		}
	}
	return settled, nil
}

// likelierStyle is for numbers that the user says are clock times, though they hardly look so.
func (c *Column) likelierStyle() numberStyle {
	if strings.ContainsAny(strings.Join(c.sample(), ""), ".,") {
		return withPoint
	}
	return runOn
}

// askDigits is for a column that has a [Column.clockStyle].
func askDigits(c *Column) *Question {
	style := c.clockStyle()
	row := slices.IndexFunc(c.sample(), func(text string) bool { return style.spell(text) != text })
	text := c.Cell(row)
	if c.sheet.separator == cellSeparator { // which may hold 8.4499999999999993
		text = fmt.Sprintf("%.6g", readNumber(text).under(0))
	}
	return &Question{Digits, c.sheet.RowNumber(row), text, [2]string{"the clock time " + style.spell(text), "a plain number"}}
}

// mendAfternoons moves the times before 7:00 to the afternoon, in a log that
// goes on from noon to 1:00 and never reaches 13:00.
func mendAfternoons(seconds []float64) []string {
	const hour = 3600
	passesNoon := false
	for i, s := range seconds {
		clock := math.Mod(s, secondsPerDay)
		if clock < hour || clock >= 13*hour {
			return nil
		}
		if i > 0 && clock < 3*hour && seconds[i-1]-s >= 11*hour-clock && seconds[i-1]-s < 12*hour {
			passesNoon = true
		}
	}
	if !passesNoon {
		return nil
	}
	for i, s := range seconds {
		if math.Mod(s, secondsPerDay) < 7*hour {
			seconds[i] += 12 * hour
		}
	}
	return []string{"The times go on from noon to 1:00, so those before 7:00 are taken as p.m."}
}
