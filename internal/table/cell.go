package table

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"sluice/engine/model"
	"sluice/internal/phrase"
)

const secondsPerDay = 86400

// readings is what a text means under each of a topic's two choices: NaN where
// it means nothing.
type readings [2]float64

var unreadable = readings{math.NaN(), math.NaN()}

func (r readings) has(choice int) bool { return !math.IsNaN(r[choice]) }
func (r readings) exists() bool        { return r.has(0) || r.has(1) }
func (r readings) differ() bool        { return r.has(0) && r.has(1) && r[0] != r[1] }

// under is the reading for a choice, or else the only one.
func (r readings) under(choice int) float64 {
	if r.has(choice) {
		return r[choice]
	}
	return r[1-choice]
}

// readNumber reads with a decimal point and with a decimal comma.
func readNumber(text string) readings {
	r := unreadable
	for i, mark := range []byte{'.', ','} {
		if v, ok := phrase.ParseDecimal(text, mark); ok {
			r[i] = v
		}
	}
	return r
}

// splitUnit divides "5 min" into its number and the seconds in its unit, which
// are 0 if it has none.
func splitUnit(text string) (number string, seconds float64, ok bool) {
	number = strings.TrimRightFunc(text, unicode.IsLetter)
	if number == text {
		return text, 0, true
	}
	seconds, ok = phrase.UnitSeconds(strings.ToLower(text[len(number):]))
	return strings.TrimSpace(number), seconds, ok
}

var (
	withDays    = regexp.MustCompile(`^(\d+ days?),? (\d+:\d\d:[\d.]+)$`)
	severalUnit = regexp.MustCompile(`^(?i)(?:PT)?((?:\d+(?:\.\d+)? ?[a-z]+\.? ?)+)$`)
)

// spelledSeconds reads "1h 30m", "PT1H30M" and "2 days 01:30:00".
func spelledSeconds(text string) (float64, bool) {
	parts := withDays.FindStringSubmatch(text)
	if parts == nil {
		parts = severalUnit.FindStringSubmatch(text)
	}
	sum := 0.0
	for i := 1; i < len(parts); i++ {
		seconds, err := phrase.ParseTime(parts[i], model.Second)
		if err != nil {
			return 0, false
		}
		sum += seconds
	}
	return sum, parts != nil
}

// stamp is a date, a clock time or both.
type stamp struct {
	date    string
	seconds float64 // on the clock, which may be past 24:00
	short   bool    // the clock has two parts, so as a duration it may be mm:ss
	offset  float64 // seconds ahead of UTC
}

var clockPattern = regexp.MustCompile(
	`^(\d{1,7}):([0-5]\d)(:[0-5]\d)?([.,]\d+)?[ \x{a0}\x{202f}]?(?:([aApP])\.?[mM]\.?)? ?(?:Z|UTC|GMT)?(?:([-+]\d\d):?(\d\d)?)?$`)

// splitStamp reads the clock time in a text, and takes what precedes it as the date.
func splitStamp(text string) (stamp, bool) {
	colon := strings.IndexByte(text, ':')
	if colon < 0 {
		return stamp{date: text}, true
	}
	date := strings.TrimRight(text[:colon], "0123456789")
	parts := clockPattern.FindStringSubmatch(text[len(date):])
	if parts == nil {
		return stamp{}, false
	}
	hours, minutes, fraction := digits(parts[1]), digits(parts[2]), 0.0
	if parts[4] != "" {
		fraction = digits("." + parts[4][1:])
	}
	half := strings.ToLower(parts[5])
	if half != "" && hours > 12 {
		return stamp{}, false
	} else if half != "" {
		hours = math.Mod(hours, 12)
	}
	if half == "p" {
		hours += 12
	}
	s := stamp{date: date, short: parts[3] == "" && half == ""}
	s.seconds = hours*3600 + minutes*60 + digits(strings.TrimPrefix(parts[3], ":")) + fraction
	if s.short && parts[4] != "" { // 01:30.5 can only be minutes and seconds
		s.seconds, s.short = hours*60+minutes+fraction, false
	}
	s.offset = math.Copysign(math.Abs(digits(parts[6]))*3600+digits(parts[7])*60, digits(parts[6]))
	return s, true
}

// digits reads what a pattern has already found to be a number, or nothing.
func digits(text string) float64 {
	if text == "" {
		return 0
	}
	v, _ := strconv.ParseFloat(text, 64)
	return v
}

var (
	dateToken   = regexp.MustCompile(`\d+|\pL+`)
	compactDate = regexp.MustCompile(`^((?:19|20)\d\d)(\d\d)(\d\d)[ T]?$`)
	dateFiller  = regexp.MustCompile(`^(t|at|of|st|nd|rd|th|(mon|tue|wed|thu|fri|sat|sun)\pL*)$`)
)

// readDate gives the seconds from 1970 to a date, day first and month first.
func readDate(text string) readings {
	var numbers []string
	month := ""
	for _, token := range dateToken.FindAllString(strings.ToLower(compactDate.ReplaceAllString(text, "$1-$2-$3")), 12) {
		switch named := monthNumber(token); {
		case token[0] <= '9':
			numbers = append(numbers, token)
		case named != "" && month == "":
			month = named
		case !dateFiller.MatchString(token):
			return unreadable
		}
	}
	only := func(v float64) readings { return readings{v, v} }
	switch {
	case month != "" && len(numbers) == 2 && len(numbers[0]) == 4:
		return only(dateSeconds(numbers[0], month, numbers[1]))
	case month != "" && len(numbers) == 2:
		return only(dateSeconds(numbers[1], month, numbers[0]))
	case month != "" || len(numbers) != 3 || strings.Contains(strings.TrimRight(text, ", "), ",") && !strings.ContainsAny(text, "/-"):
		return unreadable
	case len(numbers[0]) == 4:
		return only(dateSeconds(numbers[0], numbers[1], numbers[2]))
	}
	return readings{dateSeconds(numbers[2], numbers[1], numbers[0]), dateSeconds(numbers[2], numbers[0], numbers[1])}
}

func monthNumber(name string) string {
	for month := time.January; month <= time.December && len(name) >= 3; month++ {
		if strings.HasPrefix(strings.ToLower(month.String()), name) {
			return strconv.Itoa(int(month))
		}
	}
	return ""
}

func dateSeconds(year, month, day string) float64 {
	layout := "2006 1 2"
	if len(year) == 2 {
		layout = "06 1 2"
	}
	date, err := time.Parse(layout, year+" "+month+" "+day)
	if err != nil {
		return math.NaN()
	}
	return float64(date.Unix())
}
