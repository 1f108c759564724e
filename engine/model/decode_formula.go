package model

import (
	"encoding/json"
	"math"
	"reflect"
	"strconv"

	"sluice/engine/internal/jsontree"
	"sluice/internal/fields"
)

// formula reads a field that is always one, of which a number is the simplest.
func (d *decoder) formula(v *jsontree.Value) any {
	switch data := v.Data.(type) {
	case json.Number:
		return data.String()
	case bool:
		return strconv.FormatBool(data)
	case string:
		return data
	}
	d.fail(v, "must be a number, or a formula in quotes, not %v", v)
	return nil
}

// liftFormulas moves the texts that stand for a struct's numbers into its table.
func liftFormulas(data any, t reflect.Type) any {
	given, isRecord := data.(map[string]any)
	if !isRecord || t.Kind() != reflect.Struct || !fields.TakesFormulas(t) {
		return data
	}
	var all []fields.Formula
	for _, f := range fields.OfType(t) {
		if v, has := given[f.Name].(*jsontree.Value); has {
			all = append(all, formulasIn(v, f)...)
		}
	}
	given["-"] = fields.NewFormulas(all)
	return given
}

// formulasIn takes the formulas out of a field's value, and leaves a number for each.
func formulasIn(v *jsontree.Value, f *fields.Field) (found []fields.Formula) {
	var lift func(v *jsontree.Value, t reflect.Type, key string)
	lift = func(v *jsontree.Value, t reflect.Type, key string) {
		var items []*jsontree.Value
		switch data := v.Data.(type) {
		case jsontree.List:
			items = data
		case jsontree.Object:
			items = data
		}
		if text, is := formulaFor(v, t, f); is {
			found = append(found, fields.Formula{Key: key, Text: text, Value: placeholder})
			v.Data = json.Number(strconv.Itoa(placeholder))
		}
		for i := 0; i < len(items) && (t.Kind() == reflect.Slice || t.Kind() == reflect.Map); i++ {
			lift(items[i], t.Elem(), key+"."+items[i].Name)
		}
	}
	if !f.Looks {
		lift(v, f.Type, f.Name)
	}
	return found
}

// formulaFor reads a value as the formula for a number of some type, if it is
// one. So is a fraction where a count may be worked out by the run: that may be stock.
func formulaFor(v *jsontree.Value, t reflect.Type, f *fields.Field) (string, bool) {
	zero := reflect.Zero(t)
	switch data := v.Data.(type) {
	case string:
		return data, zero.CanFloat() || zero.CanInt() || zero.CanUint()
	case json.Number:
		number, _ := data.Float64()
		return data.String(), zero.CanInt() && f.MayBeLive() && number != math.Trunc(number)
	}
	return "", false
}
