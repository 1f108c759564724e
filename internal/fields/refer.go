package fields

import (
	"reflect"
	"slices"
)

// IDs lists the ids that the spot's value names: itself, its items or its keys.
func (s *Spot) IDs() []string {
	if s.Refers == "" || s.IsItem {
		return nil
	}
	switch v := s.Value; v.Kind() {
	case reflect.String:
		if v.String() != "" || s.Required {
			return []string{v.String()}
		}
	case reflect.Slice:
		ids, _ := reflect.TypeAssert[[]string](v)
		return ids
	case reflect.Map:
		ids := make([]string, 0, v.Len())
		for key := range v.Seq() {
			ids = append(ids, key.String())
		}
		slices.Sort(ids)
		return ids
	default:
	}
	return nil
}

// References is the set of the ids of one sort that a struct names.
func References[T any](root *T, to Referent) map[string]bool {
	named := map[string]bool{}
	Walk(root, func(s *Spot) bool {
		if s.Refers == to {
			for _, id := range s.IDs() {
				named[id] = true
			}
		}
		return true
	})
	return named
}

// Rename rewrites every id that names one of these sorts of thing. An id that is
// renamed to "" is dropped, and with it any struct that requires it.
func Rename[T any](root *T, rename func(id string) string, of ...Referent) {
	Change(root, func(s *Spot) bool {
		if !s.IsItem && slices.Contains(of, s.Refers) {
			s.rename(rename)
		}
		return true
	})
	Change(root, func(s *Spot) bool {
		if s.slot.Kind() == reflect.Pointer && isOrphan(s.Value, of) {
			s.slot.SetZero()
			return false
		}
		if s.Value.Kind() == reflect.Slice && s.Type.Elem().Kind() == reflect.Struct {
			dropOrphans(s.Value, of)
		}
		return true
	})
}

func (s *Spot) rename(rename func(string) string) {
	switch v := s.Value; v.Kind() {
	case reflect.String:
		if v.String() != "" {
			v.SetString(rename(v.String()))
		}
	case reflect.Slice:
		kept := []string{}
		for _, id := range s.IDs() {
			if id = rename(id); id != "" {
				kept = append(kept, id)
			}
		}
		v.Set(reflect.ValueOf(kept))
	case reflect.Map:
		kept := reflect.MakeMap(v.Type())
		for _, id := range s.IDs() {
			if renamed := rename(id); renamed != "" {
				kept.SetMapIndex(reflect.ValueOf(renamed), v.MapIndex(reflect.ValueOf(id)))
			}
		}
		v.Set(kept)
	default:
	}
}

// isOrphan reports whether a value is a struct that has lost an id that it requires.
func isOrphan(v reflect.Value, of []Referent) bool {
	return v.Kind() == reflect.Struct && slices.ContainsFunc(OfType(v.Type()), func(f *Field) bool {
		return f.Required && slices.Contains(of, f.Refers) && f.In(v).IsZero()
	})
}

func dropOrphans(list reflect.Value, of []Referent) {
	kept := 0
	for _, item := range list.Seq2() {
		if !isOrphan(item, of) {
			list.Index(kept).Set(item)
			kept++
		}
	}
	if kept == 0 && list.Len() > 0 {
		list.SetZero()
	} else {
		list.SetLen(kept)
	}
}
