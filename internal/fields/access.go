package fields

import "reflect"

// In gives the field's value in a struct.
func (f *Field) In(record reflect.Value) reflect.Value { return record.Field(f.index) }

// At gives a function that points to the field, of type V, in any T.
func At[T, V any](f *Field) func(*T) *V {
	return func(record *T) *V {
		at, _ := reflect.TypeAssert[*V](f.In(reflect.ValueOf(record).Elem()).Addr())
		return at
	}
}

// Get converts the field's value to a V. It is nil if the field is not set.
func Get[V, T any](f *Field, record *T) *V {
	slot := f.In(reflect.ValueOf(record).Elem())
	if !f.isSet(slot) {
		return nil
	}
	v, _ := reflect.TypeAssert[V](reflect.Indirect(slot).Convert(reflect.TypeFor[V]()))
	return &v
}

// Put converts a V to the field's type and stores it. Nil unsets the field.
func Put[V, T any](f *Field, record *T, v *V) {
	slot := f.In(reflect.ValueOf(record).Elem())
	if slot.SetZero(); v == nil {
		return
	}
	if slot.Kind() == reflect.Pointer {
		slot.Set(reflect.New(f.Type))
	}
	reflect.Indirect(slot).Set(reflect.ValueOf(*v).Convert(f.Type))
}

func (f *Field) isSet(v reflect.Value) bool {
	if kind := v.Kind(); f.omitEmpty && (kind == reflect.Slice || kind == reflect.Map) {
		return v.Len() > 0
	}
	return !v.IsZero()
}
