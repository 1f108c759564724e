package inspector

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/ui/internal/form"
)

// A notation writes a value as text, and reads it back as people type it.
type notation[T any] struct {
	form.Text // how its entry behaves
	write     func(T) string
	read      func(string) (T, error)
}

var errEmpty = errors.New("type a value, or press Escape to keep the old one")

func words(lines int) notation[string] {
	return notation[string]{
		Text:  form.Text{Prose: true, Lines: lines},
		write: itself[string],
		read:  func(text string) (string, error) { return text, nil },
	}
}

func number(within model.Range) notation[float64] {
	return notation[float64]{
		Text:  form.Text{Counts: isWhole(within)},
		write: digits,
		read:  ranged(phrase.ParseNumber, within),
	}
}

func duration(unit model.TimeUnit, within model.Range) notation[float64] {
	return notation[float64]{
		write: func(v float64) string { return digits(v) + " " + phrase.Unit(unit) },
		read:  ranged(func(text string) (float64, error) { return phrase.ParseTime(text, unit) }, within),
	}
}

func isWhole(r model.Range) bool { return r == model.WholeFromZero || r == model.WholeFromOne }

func ranged(parse func(string) (float64, error), within model.Range) func(string) (float64, error) {
	return func(text string) (float64, error) {
		if strings.TrimSpace(text) == "" {
			return 0, errEmpty
		}
		v, err := parse(text)
		if doubt, ok := errors.AsType[*phrase.Ambiguous](err); ok && isWhole(within) {
			v, err = doubt.Readings[0], nil // Of a count, 1,440 has one reading.
		}
		if err != nil {
			return 0, err
		}
		return v, within.Check(v)
	}
}

// count is a whole number from 1.
func count[T int | int64](most T) notation[T] {
	n := number(model.WholeFromOne)
	return notation[T]{
		Text:  n.Text,
		write: func(v T) string { return fmt.Sprint(v) },
		read: func(text string) (T, error) {
			v, err := n.read(text)
			if err == nil && T(v) > most {
				err = fmt.Errorf("must be at most %s", phrase.Number(float64(most)))
			}
			return T(v), err
		},
	}
}

// hourly writes an amount per time unit as one per hour, or per day in a model
// in days, because that is how people know their rates and wages.
func hourly(unit model.TimeUnit, within model.Range) notation[float64] {
	scale, per := phrase.RatePeriod(unit)
	return notation[float64]{
		write: func(v float64) string { return digits(v*scale) + " / " + per },
		read:  ranged(func(text string) (float64, error) { return phrase.ParseRate(text, unit) }, within),
	}
}

// optional lets a value be left out. The placeholder says what that means.
func optional[T any](n notation[T], placeholder string) notation[*T] {
	n.Placeholder = placeholder
	return notation[*T]{
		Text: n.Text,
		write: func(p *T) string {
			if p == nil {
				return ""
			}
			return n.write(*p)
		},
		read: func(text string) (*T, error) {
			if text = strings.TrimSpace(text); text == "" || strings.EqualFold(text, placeholder) {
				return nil, nil
			}
			v, err := n.read(text)
			return &v, err
		},
	}
}

// afterReading adds something to do once a text has been read.
func (n notation[T]) afterReading(act func(T)) notation[T] {
	read := n.read
	n.read = func(text string) (T, error) {
		v, err := read(text)
		if err == nil {
			act(v)
		}
		return v, err
	}
	return n
}

// digits writes a number as it was typed, but one that came from a division in
// four digits. The model keeps them all until the text is changed.
func digits(v float64) string {
	const longest = 9
	if text := exact(v); len(text) <= longest {
		return text
	}
	if math.Abs(v) >= 1000 {
		return exact(math.Round(v))
	}
	return exact(rounded(v, 4))
}

// exact writes all of a number but its rounding error.
func exact(v float64) string { return strconv.FormatFloat(v, 'g', 12, 64) }

func rounded(v float64, significant int) float64 {
	v, _ = strconv.ParseFloat(strconv.FormatFloat(v, 'g', significant, 64), 64) // It reads what it wrote.
	return v
}
