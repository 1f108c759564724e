package fields

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
)

// A Visitor is shown a spot, and says whether to go on into its parts.
type Visitor func(*Spot) (inside bool)

// Walk visits every value in a struct, outermost first, in the order of the
// fields and of the maps' keys. It passes over what is nil. A list of numbers or
// ids, which may be long, is one value. The visitor must change nothing.
func Walk[T any](root *T, visit Visitor) {
	walker{visit: visit}.parts(nil, reflect.ValueOf(root).Elem())
}

// Change is [Walk] for a visitor that changes values.
func Change[T any](root *T, visit Visitor) {
	walker{visit: visit, changes: true}.parts(nil, reflect.ValueOf(root).Elem())
}

// ChangeIn is [Change] for an addressable struct whose type is known only at run time.
func ChangeIn(root reflect.Value, visit Visitor) {
	walker{visit: visit, changes: true}.parts(nil, root)
}

// Walk visits the parts of the spot's value, as [Walk] does.
func (s *Spot) Walk(visit Visitor) { walker{visit: visit}.parts(s, s.Value) }

// Change is [Spot.Walk] for a visitor that changes values.
func (s *Spot) Change(visit Visitor) { walker{visit: visit, changes: true}.parts(s, s.Value) }

// ChangeCopy gives a field's value memory of its own, and then changes what lies
// some steps inside it. It reports whether anything does.
func ChangeCopy(f *Field, slot reflect.Value, steps []string, change func(*Spot)) (found bool) {
	copier{}.detach(slot)
	walker{changes: true, visit: func(s *Spot) bool {
		if !found && slices.Equal(s.Steps(), steps) {
			found = true
			change(s)
		}
		return !found
	}}.value(&Spot{Field: f}, slot)
	return found
}

// Find gives the first spot in a struct that passes a test, or nil. It does not
// look inside what is only looks.
func Find[T any](root *T, test func(*Spot) bool) (found *Spot) {
	Walk(root, func(s *Spot) bool {
		if found == nil && !s.Looks && test(s) {
			found = s.kept()
		}
		return found == nil && !s.Looks
	})
	return found
}

// kept is a copy of the spot that outlasts the walk.
func (s *Spot) kept() *Spot {
	if s == nil {
		return nil
	}
	own := *s
	own.Outer = s.Outer.kept()
	return &own
}

type walker struct {
	visit   Visitor
	changes bool
}

func (w walker) parts(outer *Spot, v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		w.fields(outer, v)
	case reflect.Slice:
		if v.Type().Elem().Kind() == reflect.Struct {
			w.items(outer, v)
		}
	case reflect.Map:
		w.entries(outer, v)
	default:
	}
}

func (w walker) fields(outer *Spot, record reflect.Value) {
	spot, uses := &Spot{Outer: outer, record: record}, unions[record.Type()]
	for _, f := range OfType(record.Type()) {
		if uses != nil && !uses(record, f.Name) {
			continue
		}
		if spot.Field, spot.Step = f, f.Name; f.Inline {
			spot.Step = ""
		}
		w.value(spot, f.In(record))
	}
}

func (w walker) items(outer *Spot, list reflect.Value) {
	spot := &Spot{Field: outer.Field, Outer: outer, IsItem: true}
	for i := range list.Len() {
		spot.Step = strconv.Itoa(i)
		w.value(spot, list.Index(i))
	}
}

func (w walker) entries(outer *Spot, m reflect.Value) {
	spot, keys := &Spot{Field: outer.Field, Outer: outer, IsItem: true}, m.MapKeys()
	slices.SortFunc(keys, func(a, b reflect.Value) int { return cmp.Compare(a.String(), b.String()) })
	entry := reflect.New(m.Type().Elem()).Elem() // A map's own values have no address.
	for _, key := range keys {
		entry.Set(m.MapIndex(key))
		spot.Step = key.String()
		if w.value(spot, entry); w.changes {
			m.SetMapIndex(key, entry)
		}
	}
}

func (w walker) value(spot *Spot, slot reflect.Value) {
	if isReference(slot.Kind()) && slot.IsNil() {
		return
	}
	spot.slot, spot.Value = slot, reflect.Indirect(slot)
	if w.visit(spot) {
		w.parts(spot, spot.Value)
	}
}

func isReference(k reflect.Kind) bool {
	return k == reflect.Pointer || k == reflect.Slice || k == reflect.Map
}
