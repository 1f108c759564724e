// Package relative reads and writes a change that starts from the present
// value: "+=1", "-=1" or "*=0.9". A bare "+1" is no such change, but the number 1.
package relative

import (
	"math"
	"strconv"
	"strings"
)

// Change adds to a number, or multiplies it.
type Change struct {
	Scales bool
	By     float64
}

// Parse reads a change, which may be in JSON's quotes. With ok it reports
// whether the text has the form of one, even if that gives no finite number.
func Parse(text string) (c Change, ok bool) {
	sign, number, found := strings.Cut(strings.Trim(text, "\" \t"), "=")
	if !found || sign != "+" && sign != "-" && sign != "*" {
		return Change{}, false
	}
	by, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	switch {
	case err != nil || math.IsInf(by, 0):
		by = math.NaN()
	case sign == "-":
		by = -by
	}
	return Change{Scales: sign == "*", By: by}, true
}

// String is the change as [Parse] reads it.
func (c Change) String() string {
	number := func(v float64) string { return strconv.FormatFloat(v, 'g', 14, 64) }
	switch {
	case c.Scales:
		return "*=" + number(c.By)
	case c.By < 0:
		return "-=" + number(-c.By)
	}
	return "+=" + number(c.By)
}

// JSON is the change as a scenario holds it.
func (c Change) JSON() []byte { return []byte(strconv.Quote(c.String())) }

// Of is a number after the change.
func (c Change) Of(v float64) float64 {
	if c.Scales {
		return v * c.By
	}
	return v + c.By
}

// OfCount keeps a count whole. Scaling rounds it, but never down to none.
func (c Change) OfCount(v float64) float64 {
	if c.Scales && c.Of(v) > 0 {
		return max(1, math.Round(c.Of(v)))
	}
	return c.Of(v)
}
