package model

import (
	"encoding/json"
	"fmt"
	"reflect"

	"sluice/engine/internal/jsontree"
	"sluice/internal/fields"
)

// store decodes the field's new value, of which last is the part changed last.
func (m *Model) store(t target, whole, last *jsontree.Value) Problems {
	if r, isResource := reflect.TypeAssert[*Resource](t.owner.Addr()); isResource && r.Stock != nil {
		whole.Parent = &jsontree.Value{Data: jsontree.Object{{Name: "stock"}}} // Its units are an amount.
	}
	draft := reflect.New(t.Owner).Elem() // with only this field
	var formulas []fields.Formula
	if fields.TakesFormulas(t.Owner) {
		formulas = formulasIn(whole, t.Field)
	}
	fresh := t.In(draft).Addr().Interface()
	problems := decode(whole, t.subject, fresh)
	if digits, isNumber := last.Data.(json.Number); problems != nil && isNumber && holdsText(t.last.Type) {
		if last.Data = string(digits); decode(whole, t.subject, fresh) == nil { // A label or an id may be all digits.
			problems = nil
		}
	}
	if problems == nil {
		t.SetFormulasIn(draft, formulas)
		problems = m.workOut(draft, t.subject)
	}
	if problems == nil {
		t.value.Set(t.In(draft))
		t.SetFormulasIn(t.owner, t.FormulasIn(draft))
	}
	return problems
}

func holdsText(t reflect.Type) bool {
	return t.Kind() == reflect.String || t == reflect.TypeFor[Mix]() || t == reflect.TypeFor[[]string]()
}

// workOut recalculates and checks the formulas in a part that is to join the model.
func (m *Model) workOut(part reflect.Value, subject Problem) Problems {
	found := false
	if fields.WalkFormulas(part, func(*fields.Site) { found = true }); !found {
		return nil
	}
	c := &checker{Graph: &Graph{model: m}, names: fields.NamesIn(m)}
	recalculate(part, c.names)
	c.checkFormulas(part, &subject)
	return c.errors
}

func (t target) remove() error {
	if t.Required || t.Default != "" {
		return fmt.Errorf("%s cannot be removed; give it a value", t.Name)
	}
	t.value.SetZero()
	t.SetFormulasIn(t.owner, nil)
	return nil
}
