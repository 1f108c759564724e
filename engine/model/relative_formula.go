package model

import (
	"encoding/json"
	"slices"

	"sluice/engine/internal/jsontree"
	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/internal/relative"
)

// adjust makes a relative change. A formula stays one, with the change worked into it.
func (m *Model) adjust(t target, c relative.Change) error {
	type standing struct {
		fields.Formula
		steps []string // inside the field
		whole bool
	}
	var formulas []standing
	fields.WalkFormulas(t.owner, func(s *fields.Site) {
		if steps := s.Steps(); s.IsNumber && steps[0] == t.Name && slices.Equal(steps[1:min(len(steps), 1+len(t.inside))], t.inside) {
			formulas = append(formulas, standing{s.Formula, steps[1:], s.Range().IsWhole() && !s.Live})
		}
	})
	if err := t.adjust(c); err != nil || formulas == nil {
		return err
	}
	field, err := t.read()
	for i := 0; err == nil && i < len(formulas); i++ {
		f, by := formulas[i], c
		after := numberIn(field, f.steps, f.Value)
		if !f.Live && !c.Scales { // what was added to this number, which may be nothing
			by.By = tidy(after - f.Value)
		}
		if f.Live || after != f.Value {
			err = putFormula(field, f.steps, changed(f.Text, by, f.whole))
		}
	}
	if err != nil {
		return err
	}
	return m.store(t, field, field).Err()
}

// numberIn reads a number some steps inside a value. Where a formula still stands it is as before.
func numberIn(v *jsontree.Value, steps []string, before float64) float64 {
	if v, err := v.Reach(steps); err == nil {
		if digits, isNumber := v.Data.(json.Number); isNumber {
			before, _ = digits.Float64()
		}
	}
	return before
}

// changed is a formula after a relative change.
func changed(text string, c relative.Change, whole bool) string {
	if fields.IsStep(text) {
		text = "step()"
	}
	switch {
	case !c.Scales:
		return formula.Shift(text, c.By)
	case whole:
		return "round(" + formula.Scale(text, c.By) + ")"
	}
	return formula.Scale(text, c.By)
}
