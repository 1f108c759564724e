package inspector

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/internal/relative"
	"sluice/ui/internal/form"
)

// A codec writes a value as the text of a box, and reads it back as people type it.
type codec[T any] struct {
	form.Text // how its entry behaves
	write     func(T) string
	read      func(string) (T, error)

	// For a value that takes +=1 and the like; otherwise nil.
	readChange func(string) (relative.Change, error)
	change     func(T, relative.Change) (T, error)

	merge func(old, typed T) (T, error) // nil if what is typed replaces all of the old value

	noteRead func(T)         // if not nil, is told of each value that is about to be applied
	notation notation.Number // has the unit in which a formula is typed
	whole    *wholeTime      // nil unless it is a parameter of a distribution
}

// A revision gives a value's successor.
type revision[T any] func(old T) (T, error)

// revisionIn reads a typed text, once for all the values that it is to revise.
func (n codec[T]) revisionIn(text string) (revision[T], error) {
	if isChange(n, text) {
		c, err := n.readChange(text)
		return func(old T) (T, error) { return n.change(old, c) }, err
	}
	typed, err := n.read(text)
	if err == nil && n.noteRead != nil {
		n.noteRead(typed)
	}
	if n.merge != nil {
		return func(old T) (T, error) { return n.merge(old, typed) }, err
	}
	return always(typed), err
}

func isChange[T any](n codec[T], text string) bool {
	return n.readChange != nil && notation.IsChange(text)
}

func always[T any](value T) revision[T] { return func(T) (T, error) { return value, nil } }

// A menu is the few values that something may have, and which of them it has.
type menu[T any] struct {
	values []T
	now    int
}

func prose(lines int) codec[string] {
	return codec[string]{
		Text:  form.Text{Prose: true, Lines: lines},
		write: itself[string],
		read:  func(text string) (string, error) { return text, nil },
	}
}

func amount(n notation.Number) codec[float64] {
	return codec[float64]{
		Text:  form.Text{Counts: n.Range.IsWhole()},
		write: n.Short, readChange: n.ReadChange, change: n.Changed, notation: n,
		read: func(text string) (float64, error) {
			v, err := n.Read(text)
			if errors.Is(err, notation.ErrEmpty) {
				err = fmt.Errorf("%w, or press Escape to keep the old one", err)
			}
			return v, err
		},
	}
}

// declaredAmount has the unit and range that the value's field declares.
func (r ref[T]) declaredAmount() codec[float64] {
	return amount(notation.Declared(r.declared.Unit(), r.declared.Range(), r.page.unit()))
}

func number(within model.Range) codec[float64] {
	return amount(notation.Number{Range: fields.Range(within)})
}

func duration(unit model.TimeUnit, within model.Range) codec[float64] {
	return amount(notation.Declared(fields.Time, fields.Range(within), unit))
}

func hourly(unit model.TimeUnit, within model.Range) codec[float64] {
	return amount(notation.Declared(fields.Rate, fields.Range(within), unit))
}

// count is a whole number from 1.
func count[T int | int64](most T) codec[T] { return countIn(model.WholeFromOne, most) }

func countIn[T int | int64](whole model.Range, most T) codec[T] {
	n := number(whole)
	limited := func(v float64, err error) (T, error) {
		if err == nil && T(v) > most {
			err = fmt.Errorf("must be at most %s", phrase.Number(float64(most)))
		}
		return T(v), err
	}
	return codec[T]{
		Text:       n.Text,
		write:      func(v T) string { return fmt.Sprint(v) },
		read:       func(text string) (T, error) { return limited(n.read(text)) },
		readChange: n.readChange,
		change:     func(v T, c relative.Change) (T, error) { return limited(n.change(float64(v), c)) },
	}
}

// optional lets a value be left out. The placeholder says what that means.
func optional[T any](n codec[T], placeholder string) codec[*T] {
	n.Placeholder = placeholder
	return codec[*T]{
		Text: n.Text, notation: n.notation,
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
		readChange: n.readChange,
		change: func(p *T, c relative.Change) (*T, error) {
			if p == nil {
				return nil, errors.New("one that is not set has nothing to start from; type a value")
			}
			v, err := n.change(*p, c)
			return &v, err
		},
	}
}

// shown is the text, or else what stands in its place.
func (n codec[T]) shown(v T) string { return cmp.Or(n.write(v), n.Placeholder) }

// afterReading adds something to do once a text has been read.
func (n codec[T]) afterReading(act func(T)) codec[T] {
	n.noteRead = act
	return n
}

// within narrows what a codec of numbers reads.
func within(n codec[float64], r model.Range) codec[float64] {
	read, change := n.read, n.change
	checked := func(v float64, err error) (float64, error) { return v, cmp.Or(err, r.Check(v)) }
	n.read = func(text string) (float64, error) { return checked(read(text)) }
	n.change = func(v float64, c relative.Change) (float64, error) { return checked(change(v, c)) }
	return n
}

// exact writes all of a number but its rounding error.
func exact(v float64) string { return phrase.Digits(v, 12) }
