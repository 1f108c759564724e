package model_test

import (
	"fmt"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"sluice/engine/model"
	"sluice/internal/modeltest"
)

// These tests walk a model by themselves, so that they see a field that Clone does not.

func TestCloneOfEveryFieldStandsApart(t *testing.T) {
	var m model.Model
	fillEveryField(reflect.ValueOf(&m).Elem(), 6)
	wantCloneApart(t, &m)
}

func TestCloneOfAnyModelStandsApart(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) { wantCloneApart(t, modeltest.Model().Draw(t, "model")) })
}

func wantCloneApart(t rapid.TB, m *model.Model) {
	clone := m.Clone()
	if !reflect.DeepEqual(clone, m) {
		t.Fatal("the clone differs")
	}
	for _, path := range heldInCommon("model", reflect.ValueOf(m), reflect.ValueOf(clone)) {
		t.Errorf("the clone has the original's %s", path)
	}
}

// fillEveryField leaves nothing zero, down to a depth of pointers, slices and maps.
func fillEveryField(v reflect.Value, depth int) {
	filled := func(t reflect.Type) reflect.Value {
		item := reflect.New(t).Elem()
		fillEveryField(item, depth-1)
		return item
	}
	switch form := v.Kind(); {
	case depth == 0 || !v.CanSet():
	case form == reflect.Struct:
		for _, field := range v.Fields() {
			fillEveryField(field, depth)
		}
	case form == reflect.Pointer:
		v.Set(filled(v.Type().Elem()).Addr())
	case form == reflect.Slice:
		v.Set(reflect.Append(v, filled(v.Type().Elem()), filled(v.Type().Elem())))
	case form == reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(filled(v.Type().Key()), filled(v.Type().Elem()))
	case form == reflect.Bool:
		v.SetBool(true)
	case form == reflect.String:
		v.SetString("text")
	default:
		v.Set(reflect.ValueOf(1).Convert(v.Type()))
	}
}

// heldInCommon gives the path of each pointer, slice or map at which two equal
// values use the same memory.
func heldInCommon(path string, a, b reflect.Value) (paths []string) {
	switch form := a.Kind(); {
	case a.Type() == reflect.TypeFor[model.Formulas](): // It is immutable.
	case form == reflect.Struct:
		for field, value := range a.Fields() {
			paths = append(paths, heldInCommon(path+"."+field.Name, value, b.FieldByIndex(field.Index))...)
		}
	case form != reflect.Pointer && form != reflect.Slice && form != reflect.Map:
	case a.IsNil() || form == reflect.Slice && a.Cap() == 0:
	case a.Pointer() == b.Pointer():
		return []string{path}
	case form == reflect.Pointer:
		return heldInCommon(path, a.Elem(), b.Elem())
	case form == reflect.Slice:
		for i := range a.Len() {
			paths = append(paths, heldInCommon(fmt.Sprintf("%s[%d]", path, i), a.Index(i), b.Index(i))...)
		}
	default:
		for key, value := range a.Seq2() {
			paths = append(paths, heldInCommon(fmt.Sprintf("%s[%v]", path, key), value, b.MapIndex(key))...)
		}
	}
	return paths
}
