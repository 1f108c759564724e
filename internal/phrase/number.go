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
	case math.IsInf(v, 0):
		return strings.NewReplacer("+", "", "Inf", "∞").Replace(strconv.FormatFloat(v, 'f', 0, 64))
	case size >= 1e15 || size > 0 && size < 1e-6:
		return strconv.FormatFloat(v, 'g', 3, 64)
	}
	return trimZeros(fixed(v, usualDecimals(v)))
}

// Percent words a share. Only none is "0%", and only all is "100%".
func Percent(share float64) string {
	const noise = 1e-7
	switch percent := share * 100; {
	case math.IsNaN(share):
		return none
	case percent > noise && percent < 0.05:
		return "<0.1%"
	case percent >= 99.95 && percent < 100-noise:
		return ">99.9%"
	case math.Abs(percent) < 10 || percent >= 99.5 && percent < 100:
		return trimZeros(fixed(percent, 1)) + "%"
	default:
		return fixed(percent, 0) + "%"
	}
}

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

// hasInterval is false also where the half-width is only rounding error.
func hasInterval(mean, halfWidth float64) bool {
	return halfWidth > max(1e-12, math.Abs(mean)*1e-9) && halfWidth < 1e15
}

func plusMinus(mean, halfWidth float64, decimals int) string {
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
