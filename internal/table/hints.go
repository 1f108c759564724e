package table

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"sluice/engine/model"
	"sluice/internal/phrase"
)

// Likely lists the usable columns, less those that are hidden or only number the
// rows, if there are others.
func (s *Sheet) Likely() []*Column {
	var likely, numberings []*Column
	for _, c := range s.Columns {
		switch {
		case !c.Usable():
		case c.hidden, c.isNumbering():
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
	switch c.Form {
	case Clocks:
		return c.namedColon() != MinutesSeconds && (c.namesMoments() || c.advances() || c.showsMoments())
	case Numbers:
		return c.holdsSerials() || (c.namesMoments() || c.namesEvent()) && c.clockStyle() != noStyle
	}
	return c.Form == Timestamps
}

// MayHoldMoments reports whether a column could as well be times of day as
// durations of many hours, with nothing in its heading to say which.
func (c *Column) MayHoldMoments() bool {
	return c.Form == Clocks && !c.namesDurations() && c.inDaytime()
}

// showsMoments finds times of day that are in no order.
func (c *Column) showsMoments() bool {
	marked := slices.ContainsFunc(c.sample(), func(text string) bool {
		s, ok := splitStamp(text)
		return ok && s.date == "" && s.halfDay
	})
	return marked || cellForm(c.Cell(0)) == Timestamps || c.namesEvent() && c.inDaytime()
}

// inDaytime reports whether clock times stay within a day, and often pass the small hours.
func (c *Column) inDaytime() bool {
	const morning = 5 * 3600
	clocks, late := 0, 0
	for _, text := range c.sample() {
		if s, ok := splitStamp(text); ok && s.date == "" && text != "" {
			if s.seconds > secondsPerDay {
				return false
			}
			clocks, late = clocks+1, late+btoi(s.seconds >= morning)
		}
	}
	return 3*late > clocks
}

func (c *Column) namesDurations() bool {
	return c.namedColon() == MinutesSeconds || c.Mentions("duration", "took", "taken", "spent", "elapsed", "length", "stay",
		"wait", "service", "repair", "cycle", "lead", "total", "inter", "gap", "between")
}

// namesEvent finds the words that may say when, but also how long something took.
func (c *Column) namesEvent() bool {
	all := words(c.Name)
	return !c.namesDurations() && len(all) > 0 && (slices.Contains([]string{"in", "out", "at"}, all[len(all)-1]) ||
		c.Mentions("check", "sign", "regist", "admi", "discharg", "seen", "called", "came", "left", "done", "enter", "entry",
			"exit", "creat", "receiv", "open", "clos", "logged", "book", "appoint", "when"))
}

// advances reports whether clock times nearly always rise, as in a log, and reach the daytime.
func (c *Column) advances() bool {
	const enough, morning = 10, 6 * 3600
	rows := c.sample()
	last, falls := 0.0, 0
	for _, text := range rows {
		s, _ := splitStamp(text)
		if s.seconds < last {
			falls++
		}
		last = s.seconds
	}
	return len(rows) >= enough && 10*falls < len(rows) && last >= morning && last < secondsPerDay && !c.Mentions("duration")
}

func (c *Column) namesMoments() bool {
	return c.Mentions("arriv", "start", "begin", "end", "finish", "depart", "date", "timestamp", "clock") &&
		!c.Mentions("inter", "gap", "between", "duration")
}

// holdsSerials recognises a spreadsheet's own numbers for the dates of a few recent years.
func (c *Column) holdsSerials() bool {
	const year1990, year2060, tenYears = 32874, 58441, 3653
	if _, named := unitIn(c.Name); named || c.Form != Numbers || !c.namesMoments() && !c.namesEvent() && !c.namesDeadline() && !c.Mentions("placed") {
		return false
	}
	least, most := math.Inf(1), math.Inf(-1)
	for _, text := range c.sample() {
		if v := readNumber(text); v.exists() {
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

// Closeness is the share of a name's words that the heading has, in some form:
// "Doctor time" has the whole of "Doctors".
func (c *Column) Closeness(name string) float64 {
	const stem = 4 // letters
	parts, heading := words(name), words(c.Name)
	found := count(parts, func(part string) bool {
		return slices.ContainsFunc(heading, func(word string) bool {
			return word == part || min(len(word), len(part)) >= stem && (strings.HasPrefix(word, part) || strings.HasPrefix(part, word))
		})
	})
	return float64(found) / float64(max(1, len(parts)))
}

var idHeading = regexp.MustCompile(`(?i)(^|[ _-])(id|no\.?|nr\.?|number|#)$|^(replication|entity)$`)

func (c *Column) isNumbering() bool {
	if c.Form != Numbers {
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
