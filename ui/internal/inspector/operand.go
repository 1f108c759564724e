package inspector

import (
	"errors"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/internal/condition"
	"sluice/internal/formula"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/ui/internal/form"
)

// operand is a part of a formula, typed as a plain value such as "90 s" or else
// as a formula. A fault is refused, since it would spoil the whole.
func (p *page) operand(scale condition.Scale, place formula.Reads) codec[string] {
	scope := p.scope(place)
	read := func(text string) (string, error) {
		if text = strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(text), "=")); text == "" {
			return "", notation.ErrEmpty
		}
		v, err := p.readOn(scale, text)
		if _, ambiguous := errors.AsType[*phrase.Ambiguous](err); err == nil || ambiguous {
			return formula.Numeral(v), err
		}
		_, err = scope.Parse(text)
		return text, err
	}
	fault := func(text string) error {
		_, err := read(text)
		return err
	}
	return codec[string]{
		Text: form.Text{Formula: &form.Formula{Scope: scope, Read: fault}},
		read: read,
		write: func(text string) string {
			if v, err := strconv.ParseFloat(text, 64); err == nil {
				return scale.Write(v, p.unit())
			}
			return text
		},
	}
}

func (p *page) readOn(scale condition.Scale, text string) (float64, error) {
	if scale == condition.Durations {
		return phrase.ParseTime(text, p.unit())
	}
	v, err := phrase.ParseNumber(text)
	if err != nil && scale == condition.Hours {
		return phrase.ParseClock(&model.Model{TimeUnit: model.Hour}, text)
	}
	return v, err
}

// orNothing lets an operand be left out. The placeholder says what that means.
func orNothing(n codec[string], placeholder string) codec[string] {
	read := n.read
	n.Placeholder, n.read = placeholder, func(text string) (string, error) {
		if strings.TrimSpace(text) == "" {
			return "", nil
		}
		return read(text)
	}
	return n
}
