// Package notation writes a model's settings as people read them, and reads
// numbers as people type them. The inspector, the studies, the report and the
// list of changes all use it, and it goes by what each field declares.
//
// Package phrase rounds results to what they support. Settings keep their digits.
package notation

import (
	"errors"
	"math"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/fields"
	"sluice/internal/phrase"
)

// Number writes and reads one sort of number. A share is in percent. A rate is
// per hour, or per day in a model in days, as people know their rates and wages.
type Number struct {
	Quantity result.Quantity
	Unit     model.TimeUnit
	Range    fields.Range
}

// Unlimited is how an infinite number is written, which only a step of a capacity can be.
const Unlimited = "unlimited"

// Declared is the notation of numbers with a declared unit and range.
func Declared(unit fields.Unit, within fields.Range, timeUnit model.TimeUnit) Number {
	quantities := map[fields.Unit]result.Quantity{fields.Time: result.Duration, fields.Rate: result.Rate}
	return Number{quantities[unit], timeUnit, within}
}

// Shown gives the factor and the suffix with which numbers are written.
func (n Number) Shown() (scale float64, suffix string) {
	switch n.Quantity {
	case result.Duration:
		return 1, " " + phrase.Unit(n.Unit)
	case result.Share:
		return 100, "%"
	case result.Rate:
		scale, period := phrase.RatePeriod(n.Unit)
		return scale, " / " + period
	default:
		return 1, ""
	}
}

// Bare writes every digit that someone would type, and none that only
// converting units adds, with no suffix.
func (n Number) Bare(v float64) string {
	if math.IsInf(v, 1) {
		return Unlimited
	}
	scale, _ := n.Shown()
	if scale != 1 {
		return phrase.Digits(v*scale, 7) // Files give a rate per time unit to about nine.
	}
	return phrase.Exact(v)
}

// Write is Bare with the suffix.
func (n Number) Write(v float64) string {
	_, suffix := n.Shown()
	return n.Bare(v) + suffix
}

// Short is Write for where there is little room: a number that came from a division has four digits.
func (n Number) Short(v float64) string {
	const longest = 9
	scale, suffix := n.Shown()
	switch shown := v * scale; {
	case math.IsInf(v, 1):
		return Unlimited
	case len(phrase.Digits(shown, 12)) <= longest:
		return phrase.Digits(shown, 12) + suffix
	case math.Abs(shown) >= 1000:
		return phrase.Digits(math.Round(shown), 12) + suffix
	default:
		return phrase.Digits(shown, 4) + suffix
	}
}

// Roughly writes a number to two significant digits.
func (n Number) Roughly(v float64) string {
	scale, suffix := n.Shown()
	return phrase.Digits(v*scale, 2) + suffix
}

// ErrEmpty is the error for a text with nothing in it.
var ErrEmpty = errors.New("type a value")

// Read reads a number in the range, with or without its unit.
func (n Number) Read(text string) (float64, error) {
	if text = strings.TrimSpace(text); text == "" {
		return 0, ErrEmpty
	}
	v, err := n.parse(text)
	if doubt, ok := errors.AsType[*phrase.Ambiguous](err); ok && n.Range.IsWhole() {
		v, err = doubt.Readings[0], nil // Of a count, 1,440 has one reading.
	}
	if err != nil {
		return 0, err
	}
	return v, n.Range.Check(v)
}

func (n Number) parse(text string) (float64, error) {
	switch n.Quantity {
	case result.Duration:
		return phrase.ParseTime(text, n.Unit)
	case result.Rate:
		return phrase.ParseRate(text, n.Unit)
	case result.Share:
		percent, err := phrase.ParseNumber(strings.TrimSuffix(text, "%"))
		if err == nil && (percent < 0 || percent > 100) {
			err = errors.New("a share is from 0% to 100%")
		}
		return percent / 100, err
	default:
		return phrase.ParseNumber(text)
	}
}
