package table

import (
	"math"
	"regexp"
	"strings"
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
