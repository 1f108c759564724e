package phrase

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"sluice/engine/model"
)

// Ambiguous is the error for text that reads as more than one number.
type Ambiguous struct {
	Text     string
	Readings []float64 // for a time, in the model's unit
}

// Error names the readings.
func (a *Ambiguous) Error() string {
	readings := make([]string, len(a.Readings))
	for i, v := range a.Readings {
		readings[i] = strconv.FormatFloat(v, 'g', 12, 64)
	}
	return fmt.Sprintf("%q could mean %s", a.Text, strings.Join(readings, " or "))
}

// ParseNumber reads a typed number with a decimal point or a decimal comma.
// Where a comma could also separate thousands, the error is an [*Ambiguous].
func ParseNumber(text string) (float64, error) {
	text = strings.TrimSpace(text)
	withPoint, pointOK := ParseDecimal(text, '.')
	withComma, commaOK := ParseDecimal(text, ',')
	switch {
	case pointOK && commaOK && strings.Contains(text, ","):
		return 0, &Ambiguous{text, []float64{withPoint, withComma}}
	case pointOK:
		return withPoint, nil
	case commaOK:
		return withComma, nil
	}
	return 0, fmt.Errorf("%q is not a number", text)
}

// RatePeriod is the period for which rates are typed, an hour or in a model in
// days a day, and the number of the unit u in it.
func RatePeriod(u model.TimeUnit) (units float64, name string) {
	if u == model.Day {
		return 1, "day"
	}
	return hour / u.Seconds(), "hour"
}

// ParseRate reads a typed amount such as "300 / day", and gives it per unit u.
// A bare number is per [RatePeriod].
func ParseRate(text string, u model.TimeUnit) (float64, error) {
	_, usual := RatePeriod(u)
	amount, period, _ := strings.Cut(strings.Replace(strings.ToLower(text), "per", "/", 1), "/")
	seconds, known := UnitSeconds(cmp.Or(strings.TrimSpace(period), usual))
	if !known {
		return 0, fmt.Errorf("%q is not an amount such as 12 / hour or 300 / day", text)
	}
	v, err := ParseNumber(amount)
	if doubt, ok := errors.AsType[*Ambiguous](err); ok && period != "" {
		err = errors.New(doubt.Error()) // No question, as its answer would drop the period.
	}
	if v = v * u.Seconds() / seconds; math.IsInf(v, 0) {
		return 0, fmt.Errorf("%q is too large", text)
	}
	return v, err
}

// grouped matches a number whose thousands are separated, up to its decimals.
var grouped = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(?:[.,'’ \x{a0}\x{202f}]\d{2,3})*[.,'’ \x{a0}\x{202f}]\d{3}$`)

// isGrouped spares most numbers of a large file the pattern.
func isGrouped(whole string) bool {
	return len(whole)-len(strings.TrimRight(whole, "0123456789")) == 3 && grouped.MatchString(whole)
}

// ParseDecimal reads a finite number whose decimal mark is known to be '.' or
// ','. The other mark, a space or an apostrophe may separate its thousands.
func ParseDecimal(text string, mark byte) (float64, bool) {
	notPlain := func(r rune) bool { return (r < '0' || r > '9') && !strings.ContainsRune("+-eE", r) }
	whole, decimals, marked := strings.Cut(text, string(mark))
	separated := strings.ContainsFunc(whole, notPlain)
	if separated && !isGrouped(whole) || strings.ContainsFunc(decimals, notPlain) {
		return 0, false
	}
	if separated || marked && mark != '.' {
		text = strings.Join(strings.FieldsFunc(whole, notPlain), "") + "." + decimals
	}
	v, err := strconv.ParseFloat(text, 64)
	return v, err == nil
}

var (
	colonTime = regexp.MustCompile(`^(\d{1,15}):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))?$`)
	timeTerm  = regexp.MustCompile(`^([\d.,](?:[\d.,'’ \x{a0}\x{202f}]*\d)?\.?(?:e[-+]?\d+)?)\s*([a-z]*)\.?\s*`)
)

// ParseTime reads a typed length of time, and gives it in the unit u, which a
// bare number is already in. It takes "90s", "1.5 h", "1h 30m" and "1:30", which
// is hours and minutes, or minutes and seconds if u is the second.
func ParseTime(text string, u model.TimeUnit) (float64, error) {
	text = strings.TrimSpace(text)
	if strings.HasPrefix(text, "-") {
		return 0, errors.New("a time cannot be negative")
	}
	if parts := colonTime.FindStringSubmatch(text); parts != nil {
		return colonSeconds(parts[1:], u) / u.Seconds(), nil
	}
	readings := sumTerms(strings.ToLower(text), u)
	switch {
	case readings == nil || math.IsInf(readings[0], 0):
		return 0, fmt.Errorf("%q is not a time such as 5, 90s, 1.5 h or 1:30", text)
	case readings[0] != readings[1]:
		return 0, &Ambiguous{text, readings}
	}
	return readings[0], nil
}

func colonSeconds(parts []string, u model.TimeUnit) float64 {
	scale := float64(hour)
	if parts[2] == "" && u == model.Second {
		scale = minute
	}
	seconds := 0.0
	for _, part := range parts {
		v, _ := ParseDecimal(strings.Replace(part, ",", ".", 1), '.') // a part left out is 0
		seconds, scale = seconds+v*scale, scale/60
	}
	return seconds
}

// sumTerms adds up terms such as "1h" and "30 min". It gives both readings of
// the text, which are equal unless it is ambiguous, or nil if it has none.
func sumTerms(text string, u model.TimeUnit) []float64 {
	var sums []float64
	implied := u.Seconds()
	for text != "" {
		term := timeTerm.FindStringSubmatch(text)
		if term == nil {
			return nil
		}
		text = text[len(term[0]):]
		seconds, known := UnitSeconds(term[2])
		if term[2] == "" {
			seconds, known = implied, text == "" && implied > 0
		}
		v, err := ParseNumber(term[1])
		readings := []float64{v, v}
		if ambiguous, ok := errors.AsType[*Ambiguous](err); ok {
			readings, err = ambiguous.Readings, nil
		}
		if err != nil || !known {
			return nil
		}
		for i := range readings {
			if seconds != u.Seconds() {
				readings[i] = readings[i] * seconds / u.Seconds()
			}
			if sums != nil {
				readings[i] += sums[i]
			}
		}
		// The 30 of "1h30" is minutes.
		sums, implied = readings, map[float64]float64{day: hour, hour: minute, minute: 1}[seconds]
	}
	return sums
}

// UnitSeconds is the length of the time unit with this lower-case name or
// abbreviation, and whether there is one.
func UnitSeconds(name string) (float64, bool) {
	switch name {
	case "ms":
		return 0.001, true
	case "s", "sec", "secs", "second", "seconds":
		return 1, true
	case "m", "min", "mins", "minute", "minutes":
		return minute, true
	case "h", "hr", "hrs", "hour", "hours":
		return hour, true
	case "d", "day", "days":
		return day, true
	case "w", "wk", "week", "weeks":
		return week, true
	}
	return 0, false
}
