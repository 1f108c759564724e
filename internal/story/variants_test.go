package story

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strconv"

	"sluice/engine/model"
)

// variants gives the valid models that differ from m in one use of a keyword,
// by what was done to it. A group is empty if all such models are refused.
func variants(m *model.Model, keyword string) map[string][]*model.Model {
	groups, original := map[string][]*model.Model{}, must(json.Marshal(m))
	keepAs := func(group string) func() {
		return func() {
			text, valid := must(json.Marshal(m)), groups[group]
			if changed, err := model.Decode(text); err == nil && changed.Check().Err() == nil && !bytes.Equal(text, original) {
				valid = append(valid, changed)
			}
			groups[group] = valid
		}
	}
	for _, field := range uses(reflect.ValueOf(m), keyword) {
		if choices[field.Type()] == nil {
			alter(field, idsOf(m), keepAs("removed or altered"))
		}
		for _, other := range choices[field.Type()] {
			if other != field.String() {
				during(field, other, keepAs("swapped for "+strconv.Quote(other)))
			}
		}
	}
	return groups
}

// alter makes each small change within a value in turn, and calls seen on each.
func alter(v reflect.Value, ids []string, seen func()) {
	during(v, reflect.Zero(v.Type()).Interface(), seen)
	switch v.Kind() {
	case reflect.Float64:
		during(v, 2*v.Float()+1, seen)
	case reflect.Int, reflect.Int64:
		during(v, v.Int()+1, seen)
	case reflect.Uint64:
		during(v, v.Uint()+1, seen)
	case reflect.String:
		for _, id := range ids {
			during(v, id, seen)
		}
	case reflect.Pointer:
		if !v.IsNil() {
			alter(v.Elem(), ids, seen)
		}
	case reflect.Slice:
		for _, item := range v.Seq2() {
			alter(item, ids, seen)
		}
	case reflect.Struct:
		for _, field := range fieldsOf(v.Type()) {
			if value := v.FieldByIndex(field.Index); !value.IsZero() {
				alter(value, ids, seen)
			}
		}
	}
}

// during gives a field another value for the length of a call.
func during[T any](field reflect.Value, value T, call func()) {
	old := reflect.ValueOf(field.Interface())
	field.Set(reflect.ValueOf(value).Convert(field.Type()))
	call()
	field.Set(old)
}

func idsOf(m *model.Model) []string {
	ids := []string{"another"}
	for _, n := range m.Nodes {
		ids = append(ids, n.ID)
	}
	for _, r := range m.Resources {
		ids = append(ids, r.ID)
	}
	for _, t := range m.Types {
		ids = append(ids, t.ID)
	}
	return ids
}
