package table

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"sluice/engine/model"
	"sluice/internal/phrase"
)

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
	return c.Kind == Timestamps || c.Kind == Clocks && (c.namesMoments() || c.advances()) || c.holdsSerials()
}

// advances reports whether clock times nearly always rise, as in a log, and reach the daytime.
func (c *Column) advances() bool {
	const enough, morning = 10, 6 * 3600
	rows := c.sheet.sample()
	last, falls := 0.0, 0
	for _, r := range rows {
		s, _ := splitStamp(r.cell(c.index))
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

var idHeading = regexp.MustCompile(`(?i)(^|[ _-])(id|no\.?|nr\.?|number|#)$|^(replication|entity)$`)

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
