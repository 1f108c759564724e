package fields

import "reflect"

// Clone returns a copy that has no memory in common with the original.
func Clone[T any](v T) T {
	copier{}.detach(reflect.ValueOf(&v).Elem())
	return v
}

// Bare returns a copy without what is only looks. It is read-only, because its
// lists of numbers and ids, which may be long, are the original's.
func Bare[T any](v T) T {
	copier{bare: true}.detach(reflect.ValueOf(&v).Elem())
	return v
}

type copier struct{ bare bool }

// detach replaces all that a value points to with copies.
func (c copier) detach(v reflect.Value) {
	if isReference(v.Kind()) && v.IsNil() {
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		for _, f := range OfType(v.Type()) {
			if c.bare && f.Looks {
				f.In(v).SetZero()
			}
			c.detach(f.In(v))
		}
	case reflect.Pointer:
		v.Set(c.copyOf(v.Elem()).Addr())
	case reflect.Slice:
		c.detachList(v)
	case reflect.Map:
		own := reflect.MakeMapWithSize(v.Type(), v.Len())
		for key, entry := range v.Seq2() {
			own.SetMapIndex(key, c.copyOf(entry))
		}
		v.Set(own)
	default:
	}
}

func (c copier) copyOf(v reflect.Value) reflect.Value {
	own := reflect.New(v.Type()).Elem()
	own.Set(v)
	c.detach(own)
	return own
}

func (c copier) detachList(list reflect.Value) {
	item := list.Type().Elem().Kind()
	flat := item != reflect.Struct && !isReference(item)
	if flat && c.bare {
		return
	}
	own := reflect.MakeSlice(list.Type(), list.Len(), list.Len())
	reflect.Copy(own, list)
	for i := 0; !flat && i < own.Len(); i++ {
		c.detach(own.Index(i))
	}
	list.Set(own)
}
