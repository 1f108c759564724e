// Package choice lists what a study can vary and measure in a model, and reads
// the values for it as people type them, so that nobody has to know a path.
package choice

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
)

// Notation writes and reads one kind of number. A share is in percent, and a
// rate is per hour or, in a model in days, per day.
type Notation struct {
	Quantity result.Quantity
	Unit     model.TimeUnit
}

// shown gives the factor and the unit with which numbers are written.
func (n Notation) shown() (scale float64, unit string) {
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

// Write gives a number with its unit.
func (n Notation) Write(v float64) string {
	_, unit := n.shown()
	return n.bare(v) + unit
}

// Roughly writes a number to two significant digits.
func (n Notation) Roughly(v float64) string {
	scale, _ := n.shown()
	return n.Write(rounded(v*scale, 2) / scale)
}

func (n Notation) bare(v float64) string {
	scale, _ := n.shown()
	return strconv.FormatFloat(rounded(v*scale, 7), 'f', -1, 64)
}

// Read reads a number, with or without its unit.
func (n Notation) Read(text string) (float64, error) {
	text = strings.TrimSpace(text)
	switch {
	case text == "":
		return 0, errors.New("type a value")
	case n.Quantity == result.Duration:
		return phrase.ParseTime(text, n.Unit)
	case n.Quantity == result.Rate:
		return phrase.ParseRate(text, n.Unit)
	case n.Quantity == result.Share:
		percent, err := phrase.ParseNumber(strings.TrimSuffix(text, "%"))
		if err == nil && (percent < 0 || percent > 100) {
			err = errors.New("a share is from 0% to 100%")
		}
		return percent / 100, err
	}
	return phrase.ParseNumber(text)
}

// Words describes a value of a model, whether or not it is a number.
func (n Notation) Words(value json.RawMessage) string {
	if v, ok := Number(value); ok {
		return n.Write(v)
	}
	if word, ok := map[string]string{"": "not set", "null": "not set", "true": "yes", "false": "no"}[string(value)]; ok {
		return word
	}
	var word string
	if json.Unmarshal(value, &word) == nil {
		return strings.ReplaceAll(word, "_", " ")
	}
	var time model.Time
	if json.Unmarshal(value, &time) == nil && time.Dist != model.Constant {
		return time.Dist.Family().Label + " " + phrase.Time(time, n.Unit)
	}
	return "a table"
}

// Number is the number that a value is, if it is one.
func Number(value json.RawMessage) (float64, bool) {
	v, err := strconv.ParseFloat(string(value), 64)
	return v, err == nil
}

// Value is a number as a model's value. It keeps 14 digits, so that three steps
// of 0.1 give 0.3.
func Value(v float64) json.RawMessage { return strconv.AppendFloat(nil, rounded(v, 14), 'f', -1, 64) }

func rounded(v float64, digits int) float64 {
	v, _ = strconv.ParseFloat(strconv.FormatFloat(v, 'g', digits, 64), 64) // It reads whatever was written.
	return v
}
