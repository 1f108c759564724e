// Package phrase turns numbers and results into words, and typed text into
// numbers, so that the window, the report and the commands all say the same.
//
// A value that does not exist (NaN) is always a dash, with no unit.
package phrase

import (
	"math"
	"strconv"
	"strings"

	"sluice/internal/words"
)

const none = "–"

// Number gives about three significant digits, and every digit before the point.
func Number(v float64) string {
	switch size := math.Abs(v); {
	case math.IsNaN(v):
		return none
	case math.IsInf(v, 1):
		return "∞"
	case math.IsInf(v, -1):
		return "-∞"
	case size >= 1e15 || size > 0 && size < 1e-6:
		return strconv.FormatFloat(v, 'g', 3, 64)
	}
	return trimZeros(fixed(v, usualDecimals(v)))
}

// Level is [Number] for a value at one moment, which has no chance error and so keeps two decimals.
func Level(v float64) string {
	if size := math.Abs(v); size >= 1 && size < 1e15 {
		return trimZeros(fixed(v, 2))
	}
	return Number(v)
}

// Exact gives a value that someone chose, with all its digits but those of rounding.
func Exact(v float64) string { return Digits(v, 10) }

// Digits writes a number to at most so many significant digits. Only one that
// no model needs has an exponent.
func Digits(v float64, significant int) string {
	if size := math.Abs(v); size >= 1e15 || size > 0 && size < 1e-9 {
		return strconv.FormatFloat(v, 'g', significant, 64)
	}
	return strconv.FormatFloat(Rounded(v, significant), 'f', -1, 64)
}

// Rounded keeps so many significant digits.
func Rounded(v float64, significant int) float64 {
	v, _ = strconv.ParseFloat(strconv.FormatFloat(v, 'g', significant, 64), 64) // It reads whatever it wrote.
	return v
}

// Tick labels a place on an axis, with as many decimals as tell it from the
// next, which is a step away.
func Tick(v, step float64) string {
	const plainBelow, plainFrom = 1e10, 1e-6
	switch {
	case math.Abs(v) < step/2:
		return "0"
	case step >= plainBelow || step < plainFrom:
		return strconv.FormatFloat(v, 'g', 6, 64)
	case v < 0:
		return "−" + Tick(-v, step)
	}
	return fixed(v, max(0, -magnitude(step)))
}

// PercentTick is [Tick] for an axis of shares.
func PercentTick(share, step float64) string { return Tick(share*100, step*100) + "%" }

// percentNoise is how far rounding may take a percentage from 0 or 100.
const percentNoise = 1e-7

// Percent words a share. Only none is "0%", and only all is "100%".
func Percent(share float64) string { return withUnit(hundredths(share), "%") }

func hundredths(share float64) string {
	switch percent := share * 100; {
	case math.IsNaN(share) || math.IsInf(share, 0):
		return Number(share)
	case percent > percentNoise && percent < 0.05:
		return "<0.1"
	case percent >= 99.95 && !isAll(share):
		return ">99.9"
	case math.Abs(percent) < 10 || percent >= 99.5 && percent < 100:
		return trimZeros(fixed(percent, 1))
	default:
		return fixed(percent, 0)
	}
}

func isAll(share float64) bool { return share*100 >= 100-percentNoise }

// Estimate words a mean and its half-width with no more digits than the
// interval supports. With no interval it is the mean alone.
func Estimate(mean, halfWidth float64) string { return estimate(mean, halfWidth, plusMinus) }

// A notation writes a mean and its half-width to so many decimals.
type notation func(mean, halfWidth float64, decimals int) string

func estimate(mean, halfWidth float64, write notation) string {
	if !hasInterval(mean, halfWidth) {
		return Number(mean)
	}
	decimals := -magnitude(halfWidth)
	// Rounding 1.4 to 1 would understate the interval by much.
	if halfWidth*math.Pow10(decimals) < 2.95 && decimals < usualDecimals(mean)+1 {
		decimals++
	}
	return write(mean, halfWidth, decimals)
}

// Count words a number of things, such as "1 server" or "2 servers".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fixed(float64(n), 0) + " " + many
}

// singulars has the units that count things.
var singulars = map[string]string{"servers": "server", "places": "place", "units": "unit", "entities": "entity", "days": "day"}

// Amount is [Estimate] with a unit, which is given in the plural, or with none.
func Amount(mean, halfWidth float64, unit string) string {
	number := Estimate(mean, halfWidth)
	if unit == "" {
		return number
	}
	if one, counts := singulars[unit]; counts && number == "1" {
		unit = one
	}
	return withUnit(number, " "+unit)
}

// OutOf words a part of a number of things, such as "3 of 1,200".
func OutOf(some, all int) string { return Number(float64(some)) + " of " + Number(float64(all)) }

// hasInterval is false also where the half-width is too slight for anyone to
// use, unless it would change a whole number.
func hasInterval(mean, halfWidth float64) bool {
	size := math.Abs(mean)
	return halfWidth > max(1e-12, size*1e-9, min(size*1e-4, 0.5)) && halfWidth < 1e15
}

// isTrace reports whether a figure is all but 0, and hardly told from it.
func isTrace(mean, halfWidth float64) bool {
	return mean > 0 && mean < 2*halfWidth && mean+halfWidth < 0.01
}

func plusMinus(mean, halfWidth float64, decimals int) string {
	if isTrace(mean, halfWidth) {
		return "<0.01"
	}
	return fixed(mean, decimals) + " ± " + fixed(halfWidth, decimals)
}

func meanAlone(mean, _ float64, decimals int) string { return fixed(mean, decimals) }

func usualDecimals(v float64) int { return max(0, 2-magnitude(v)) }

// magnitude is the power of ten of the first digit.
func magnitude(v float64) int {
	if v == 0 {
		return 0
	}
	return int(math.Floor(math.Log10(math.Abs(v)) + 1e-12))
}

// fixed rounds to some decimals, or to tens or hundreds if they are negative,
// and separates the thousands.
func fixed(v float64, decimals int) string {
	if decimals < 0 {
		step := math.Pow10(-decimals)
		v, decimals = math.Round(v/step)*step, 0
	}
	text := words.Thousands(strconv.FormatFloat(math.Abs(v), 'f', decimals, 64))
	if v < 0 && strings.ContainsAny(text, "123456789") {
		return "-" + text
	}
	return text
}

func trimZeros(text string) string {
	if !strings.Contains(text, ".") {
		return text
	}
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
}
