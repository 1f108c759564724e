package cells

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/internal/spelling"
)

func (c *Codec) readText(text string, s shape) (value, error) {
	if s.IsFormula() {
		if _, err := c.parse(text, s); err != nil {
			return nil, err
		}
		written, _ := json.Marshal(model.Formula(text)) // It may be a number or a truth value.
		return decode(written)
	}
	if s.Choices() == nil {
		return c.refer(text, s)
	}
	var known []string
	for _, choice := range s.Choices() {
		if Fold(text) == Fold(choice.Value) || Fold(text) == Fold(choice.Label) {
			if choice.Value == "" { // That one is written by leaving it out.
				return nil, nil
			}
			return choice.Value, nil
		}
		known = append(known, cmp.Or(choice.Value, strings.ToLower(choice.Label)))
	}
	return nil, unknown(text, known)
}

// parse reads a formula whose names are all the model's.
func (c *Codec) parse(text string, s shape) (*formula.Term, error) {
	parse := formula.Parse
	if s.Assigns {
		parse = formula.ParseAssignment
	}
	term, err := parse(text)
	if err != nil {
		return nil, err
	}
	for t := range term.All() {
		if t.Op != formula.Named {
			continue
		}
		if _, known := c.names.Find(t.ID, t.Of); !known {
			return nil, fmt.Errorf("the model has nothing called %.80q%s", t.ID, spelling.Suggest(t.ID, c.things[fields.Value].names))
		}
	}
	return term, nil
}

func (c *Codec) notationOf(s shape) notation.Number {
	return notation.Declared(s.unit, s.within, c.unit)
}

// readNumber reads a number, or the formula that stands for one.
func (c *Codec) readNumber(text string, s shape) (value, error) {
	if s.Owner == reflect.TypeFor[model.Step]() && strings.EqualFold(text, notation.Unlimited) {
		return notation.Unlimited, nil
	}
	if _, err := strconv.ParseUint(text, 10, 64); err == nil && reflect.Zero(s.of).CanUint() && json.Valid([]byte(text)) {
		return json.Number(text), nil // A seed has more digits than a float64.
	}
	number, err := c.amount(text, s)
	if err == nil {
		// Where a number is part of something, its range depends on the rest, which Check knows.
		if unfit := s.within.Check(number); unfit != nil && !s.Looks && (number < 0 || !s.IsOuter() && !s.Inline && !s.MayBeLive()) {
			return nil, unfit
		}
		written, err := json.Marshal(number)
		return json.Number(written), err
	}
	if _, doubtful := errors.AsType[*phrase.Ambiguous](err); doubtful || s.Looks {
		return nil, err
	}
	term, unsound := c.parse(text, s)
	switch {
	case unsound == nil && term.Op != formula.Literal:
		return c.notationOf(s).HeldFormula(text), nil
	case unsound != nil && strings.ContainsAny(text, "+*(["):
		return nil, unsound
	}
	return nil, err
}

// thousands has a last 0, which is never written here, so its point may well be no decimal point.
var thousands = regexp.MustCompile(`^([1-9]\d{0,2}\.\d\d0)(?: ?\pL+| / \pL+)?$`)

// amount reads a number with or without its unit, and gives it in the model's.
func (c *Codec) amount(text string, s shape) (float64, error) {
	if parts := thousands.FindStringSubmatch(text); parts != nil {
		large, _ := phrase.ParseDecimal(parts[1], ',')
		small, _ := phrase.ParseDecimal(parts[1], '.')
		return 0, &phrase.Ambiguous{Text: parts[1], Readings: []float64{large, small}}
	}
	bare, err := phrase.ParseNumber(text)
	switch {
	case s.unit == fields.Rate:
		if own, is := strings.CutSuffix(text, " / "+phrase.Unit(c.unit)); is {
			return phrase.ParseNumber(own)
		}
		rate, err := phrase.ParseRate(text, c.unit)
		return phrase.Rounded(rate, 15), err
	case s.unit != fields.Time:
		if doubt, is := errors.AsType[*phrase.Ambiguous](err); is && s.within.IsWhole() {
			return doubt.Readings[0], nil // Of a count, 1,440 has one reading.
		}
		return bare, err
	case err != nil:
		return phrase.ParseTime(text, c.unit)
	case s.suffix == "" || s.suffix == phrase.Unit(c.unit):
		return bare, nil
	}
	return phrase.ParseTime(text+" "+s.suffix, c.unit)
}
