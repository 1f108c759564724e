package model

import (
	"encoding/json"
	"math"
	"reflect"
	"strconv"

	"sluice/internal/fields"
	"sluice/internal/formula"
)

// Formula is written as in a spreadsheet: "2 + 0.5 * items".
type Formula string

// Formulas holds the formulas that stand for the numbers of the struct that has
// it. Leave it alone: [Model.Set] writes them, and [Model.Get] reads them.
type Formulas = fields.Formulas

// MarshalJSON writes a formula that is just a number, true or false without quotes.
func (f Formula) MarshalJSON() ([]byte, error) {
	if isNumeral(string(f)) || f == "true" || f == "false" {
		return []byte(f), nil
	}
	return json.Marshal(string(f))
}

func isNumeral(text string) bool {
	_, err := strconv.ParseFloat(text, 64)
	return err == nil && json.Valid([]byte(text))
}

// Recalculated returns the model with each number that is a formula of the
// parameters worked out afresh. It is a copy, unless there are no formulas.
// [Decode], [Model.Set], [Model.Check] and every run do this themselves, so it is
// needed only to read the numbers after writing to Parameters directly.
func (m *Model) Recalculated() *Model {
	if !fields.HasFormulas(m) {
		return m
	}
	own := m.Clone()
	recalculate(fields.Root(own), fields.NamesIn(own))
	return own
}

// recalculate works on a model or any part of one. A formula that gives no fit
// number leaves the old one, for [Model.Check] to report.
func recalculate(part reflect.Value, names *formula.Names) {
	fields.ChangeIn(part, func(s *fields.Spot) bool {
		if t, isTime := s.Pointer().(*Time); isTime && t.ByType == nil {
			t.classify(names, s.Range().IsWhole())
		}
		return !s.Looks
	})
	fields.ChangeFormulas(part, func(s *fields.Site) {
		if !s.IsNumber {
			return
		}
		value, fixed := fixedValue(names, s.Text)
		fits := fixed && whyUnfit(s, value) == ""
		if s.Live = s.Reads() != formula.Fixed && (!fits || s.Field.Range().Check(value) != nil); s.Live {
			s.Formula.Value = placeholder
		} else if fits {
			s.Formula.Value = value
		}
	})
}

// placeholder is the number behind a formula that has not been worked out. It is in every range.
const placeholder = 1

// classify makes a time that is a formula either a constant or live. A count
// that comes to 0 is left to the run, which allows it.
func (t *Time) classify(names *formula.Names, counts bool) {
	text, value := string(t.Formula), float64(placeholder)
	if standing, has := fields.FormulaAt(t, "value"); has {
		text, value = standing.Text, standing.Value
	}
	if text == "" {
		return
	}
	if gives, fixed := fixedValue(names, text); fixed && !fields.IsStep(text) && (gives != 0 || !counts) {
		*t = Time{Value: value}
		fields.PutFormula(t, "value", text)
	} else {
		*t = Time{Dist: Live, Formula: Formula(text)}
	}
}

// fixedValue works out a formula if it is sound and reads only parameters.
func fixedValue(names *formula.Names, text string) (value float64, fixed bool) {
	term, err := formula.Parse(text)
	if err != nil || names.Reads(term) != formula.Fixed {
		return 0, false
	}
	value = names.Value(term)
	if whole := math.Round(value); math.Abs(value-whole) < resolution && (whole != 0 || math.Abs(value) < 1e-15) {
		value = whole
	}
	return tidy(value), true
}

// whyUnfit says why the Go type of a site cannot hold a value, if it cannot.
func whyUnfit(s *fields.Site, value float64) string {
	switch zero := reflect.Zero(s.Type); {
	case !formula.IsFinite(value):
		return "gives no finite number"
	case zero.CanUint() && value < 0, (zero.CanInt() || zero.CanUint()) && math.Abs(value) > 1<<53:
		return "gives " + formula.Numeral(value) + ", which is out of range"
	case (zero.CanInt() || zero.CanUint()) && value != math.Trunc(value):
		return "gives " + formula.Numeral(value) + ", which is not a whole number; put round( ) or ceil( ) around it"
	}
	return ""
}
