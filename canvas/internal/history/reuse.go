package history

import (
	"reflect"

	"sluice/engine/model"
)

// reuse makes next point to the parts of last that it has not changed. It
// returns about how much memory next holds beyond those, and whether the two
// differ at all.
func reuse(last, next *model.Model) (bytes int, changed bool) {
	bytes = reuseList(last.Nodes, &next.Nodes, func(n *model.Node) string { return n.ID }) +
		reuseList(last.Links, &next.Links, func(l *model.Link) [2]string { return [2]string{l.From, l.To} }) +
		reuseList(last.Resources, &next.Resources, func(r *model.Resource) string { return r.ID }) +
		reuseList(last.Notes, &next.Notes, func(n *model.Note) model.Note { return *n }) +
		reuseList(last.Types, &next.Types, func(t *model.Type) string { return t.ID }) +
		reuseList(last.Scenarios, &next.Scenarios, func(s *model.Scenario) string { return s.ID })
	return bytes, bytes > 0 || !equal(last, next)
}

func equal(a, b *model.Model) bool { return reflect.DeepEqual(a, b) }

func reuseList[T any, K comparable](last []T, next *[]T, key func(*T) K) (bytes int) {
	if len(last)+len(*next) == 0 || reflect.DeepEqual(last, *next) {
		*next = last
		return 0
	}
	known := make(map[K]*T, len(last))
	for i := range last {
		known[key(&last[i])] = &last[i]
	}
	for i := range *next {
		item := &(*next)[i]
		if old := known[key(item)]; reflect.DeepEqual(old, item) {
			*item = *old
		} else {
			bytes += held(reflect.ValueOf(item).Elem())
		}
	}
	return bytes + cap(*next)*int(reflect.TypeFor[T]().Size())
}

// held is the memory that a value points to.
func held(v reflect.Value) (bytes int) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			bytes = int(v.Type().Elem().Size()) + held(v.Elem())
		}
	case reflect.Slice:
		bytes = v.Cap() * int(v.Type().Elem().Size())
	case reflect.Map:
		for _, item := range v.Seq2() {
			bytes += int(item.Type().Size()) + held(item)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			bytes += held(v.Field(i))
		}
	default:
	}
	return bytes
}
