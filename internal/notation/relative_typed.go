package notation

import (
	"errors"
	"math"
	"strings"

	"sluice/internal/fields"
	"sluice/internal/phrase"
	"sluice/internal/relative"
)

// IsChange reports whether a typed text starts from the present value, as +=1 and *=0.9 do.
func IsChange(text string) bool {
	_, ok := relative.Parse(text)
	return ok
}

// ReadChange reads such a text. What is added may have its unit, or be a
// percentage of the present value.
func (n Number) ReadChange(text string) (relative.Change, error) {
	sign, amount, _ := strings.Cut(strings.TrimSpace(text), "=")
	amount, percent := strings.CutSuffix(strings.TrimSpace(amount), "%")
	amount, negative := strings.CutPrefix(amount, "-")
	if amount == "" {
		return relative.Change{}, errors.New("type how much, as in +=1 or *=0.9")
	}
	read := Number{n.Quantity, n.Unit, fields.FromZero}.Read
	if percent || sign == "*" {
		read = phrase.ParseNumber
	}
	by, err := read(amount)
	if negative != (sign == "-") {
		by = -by
	}
	c := relative.Change{Scales: percent || sign == "*", By: by}
	switch {
	case percent && sign == "*":
		c.By = by / 100
	case percent:
		c.By = 1 + by/100
	}
	switch {
	case err != nil:
	case c.Scales && c.By < 0:
		err = errors.New("that would take it below 0")
	case !c.Scales && n.Range.IsWhole() && by != math.Trunc(by):
		err = errors.New("it changes by whole numbers")
	}
	return c, err
}

// Changed is a number after a change, which must leave it in the range.
func (n Number) Changed(v float64, c relative.Change) (float64, error) {
	if n.Range.IsWhole() {
		v = c.OfCount(v)
	} else {
		v = phrase.Rounded(c.Of(v), 14)
	}
	return v, n.Range.Check(v)
}

// WriteChange gives a change as [Number.ReadChange] reads it.
func (n Number) WriteChange(c relative.Change) string {
	switch {
	case c.Scales:
		return c.String()
	case c.By < 0:
		return "-=" + n.Bare(-c.By)
	}
	return "+=" + n.Bare(math.Abs(c.By))
}

// BareChange is a change as an axis shows it: +1, -1 or ×0.9.
func (n Number) BareChange(c relative.Change) string {
	return strings.NewReplacer("*=", "×", "=", "").Replace(n.WriteChange(c))
}
