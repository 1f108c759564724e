package fields

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
)

// IDs lists the ids that the spot's value names: itself, its items or its keys.
func (s *Spot) IDs() []string {
	if !s.names() {
		return nil
	}
	switch v := s.Value; v.Kind() {
	case reflect.String:
		if v.String() != "" || s.isRequiredIn(s.record) {
			return []string{v.String()}
		}
	case reflect.Slice:
		ids, _ := reflect.TypeAssert[[]string](v)
		if s.Column {
			return slices.Compact(slices.Sorted(slices.Values(ids)))
		}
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

// names reports whether the spot holds ids. In a map of maps, all the keys are ids.
func (s *Spot) names() bool { return s.Refers != "" && (!s.IsItem || s.Value.Kind() == reflect.Map) }

// References is the set of the ids of one sort that a struct names, in its
// formulas too: see [Site.Mentions].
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
	WalkFormulas(Root(root), func(s *Site) {
		for _, id := range s.Mentions(to) {
			named[id] = true
		}
	})
	return named
}

// Rename rewrites every id that names one of these sorts of thing. An id that is
// renamed to "" is dropped, and with it any struct that requires it; but it stays
// in a formula or a column, which would mean something else without it.
func Rename[T any](root *T, rename func(id string) string, of ...Referent) {
	ChangeFormulas(Root(root), func(s *Site) { s.Text = s.renamed(rename, of) })
	Change(root, func(s *Spot) bool {
		if s.names() && slices.Contains(of, s.Refers) {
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
		ids, _ := reflect.TypeAssert[[]string](v)
		for _, id := range ids {
			if renamed := rename(id); renamed != "" || s.Column {
				kept = append(kept, cmp.Or(renamed, id))
			}
		}
		v.Set(reflect.ValueOf(kept))
	case reflect.Map:
		kept, formulas := reflect.MakeMap(v.Type()), s.ownFormulas()
		for i, f := range formulas {
			inside := f.Inside()
			formulas[i].Key = strings.Join(append([]string{s.Name, rename(inside[0])}, inside[1:]...), ".")
		}
		for _, id := range s.IDs() {
			if renamed := rename(id); renamed != "" {
				kept.SetMapIndex(reflect.ValueOf(renamed), v.MapIndex(reflect.ValueOf(id)))
			}
		}
		v.Set(kept)
		if !s.IsItem {
			s.SetFormulasIn(s.record, formulas)
		}
	default:
	}
}

// isOrphan reports whether a value is a struct that has lost an id that it requires.
func isOrphan(v reflect.Value, of []Referent) bool {
	return v.Kind() == reflect.Struct && slices.ContainsFunc(OfType(v.Type()), func(f *Field) bool {
		return f.isRequiredIn(v) && slices.Contains(of, f.Refers) && f.In(v).IsZero()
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
