package table

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// stamp is a date, a clock time or both.
type stamp struct {
	date    string
	seconds float64 // on the clock, which may be past 24:00
	short   bool    // the clock has two parts, so as a duration it may be mm:ss
	halfDay bool    // it has a.m. or p.m.
	zoned   bool    // it has an offset, if only a Z
	offset  float64 // seconds ahead of UTC
}

var clockPattern = regexp.MustCompile(
	`^(\d{1,7}):([0-5]\d)(:[0-5]\d)?([.,]\d+)?[ \x{a0}\x{202f}]?(?:([aApP])\.?[mM]\.?)? ?(?:Z|UTC|GMT)?(?:([-+]\d\d):?(\d\d)?)?$`)

// splitStamp reads the clock time in a text, and takes what precedes it as the date.
func splitStamp(text string) (stamp, bool) {
	colon := strings.IndexByte(text, ':')
	if colon < 0 {
		if spelled := withColon(text); spelled != text {
			return splitStamp(spelled)
		}
		return stamp{date: text}, true
	}
	date := strings.TrimRight(text[:colon], "0123456789")
	if s, ok := isoClock(text[len(date):]); ok {
		s.date = date
		return s, true
	}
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
	s := stamp{date: date, short: parts[3] == "" && half == "", halfDay: half != ""}
	s.seconds = hours*3600 + minutes*60 + digits(strings.TrimPrefix(parts[3], ":")) + fraction
	if s.short && parts[4] != "" { // 01:30.5 can only be minutes and seconds
		s.seconds, s.short = hours*60+minutes+fraction, false
	}
	s.offset = math.Copysign(math.Abs(digits(parts[6]))*3600+digits(parts[7])*60, digits(parts[6]))
	s.zoned = parts[6] != "" || strings.ContainsAny(parts[0], "ZUG")
	return s, true
}

// isoClock reads the commonest forms, from 08:45:00 to 08:45:00.000+02:00, without the cost of a pattern.
func isoClock(text string) (s stamp, ok bool) {
	const length = len("08:45:00")
	if len(text) < length {
		return s, false
	}
	if s.seconds, ok = plainClock(text[:length]); !ok {
		return s, false
	}
	zone := text[length:]
	if len(zone) > 1 && zone[0] == '.' && zone[1]-'0' <= 9 {
		zone = strings.TrimLeft(zone[1:], "0123456789")
		s.seconds += digits(text[length : len(text)-len(zone)])
	}
	if s.zoned = zone != ""; !s.zoned || zone == "Z" {
		return s, true
	}
	if s.offset, ok = plainClock(zone[1:] + ":00"); zone[0] == '-' {
		s.offset = -s.offset
	}
	return s, ok && (zone[0] == '-' || zone[0] == '+')
}

// plainClock reads 08:45:00.
func plainClock(text string) (float64, bool) {
	if len(text) != len("08:45:00") || text[2] != ':' || text[5] != ':' {
		return 0, false
	}
	seconds := 0
	for i := 0; i < len(text); i += 3 {
		tens, ones := text[i]-'0', text[i+1]-'0'
		if tens > 5 || ones > 9 {
			return 0, false
		}
		seconds = 60*seconds + int(10*tens+ones)
	}
	return float64(seconds), true
}

var (
	frenchClock = regexp.MustCompile(`^(.*\s)?(\d\d?) ?[hH] ?([0-5]\d)()$`)
	markedClock = regexp.MustCompile(`^(.*\s)?(\d\d?)(?:\.([0-5]\d))? ?([aApP]\.?[mM]\.?)$`)
	dottedClock = regexp.MustCompile(`^(.*\d[./-]\d+[./-]\d+,? )(\d\d?)\.([0-5]\d(?:\.[0-5]\d)?)()$`)
)

// withColon gives a colon to the clock time that ends a text, if it is 8h45,
// 8.45 am or 9 am, or 8.45 after a date.
func withColon(text string) string {
	if strings.Contains(text, ":") || !strings.ContainsAny(text, " hHmM") {
		return text
	}
	for _, pattern := range []*regexp.Regexp{frenchClock, markedClock, dottedClock} {
		if parts := pattern.FindStringSubmatch(text); parts != nil {
			clock := append(append([]string{parts[2]}, strings.Split(cmp.Or(parts[3], "00"), ".")...), "00")
			return parts[1] + strings.Join(clock[:3], ":") + parts[4]
		}
	}
	return text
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
