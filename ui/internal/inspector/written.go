package inspector

import (
	"reflect"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
)

// A written value is a number, or a list or map of them, with the formulas that
// stand for those. Each is under its number's position or key, or "" if that is alone.
type written[T any] struct {
	value    T
	formulas map[string]string
}

func writtenAs[T any](value T, text string) written[T] {
	if text == "" {
		return written[T]{value: value}
	}
	return written[T]{value, map[string]string{"": text}}
}

func (w written[T]) formula() string { return w.formulas[""] }

// A source reaches the same values as its ref does, as they were written.
type source[T any] struct {
	values []written[T]
	visit  func(*model.Model, func(*written[T]))
	reads  formula.Reads // what their formulas may
}

func sourceIn[T, U any](whole ref[T], reads formula.Reads, get func(T) written[U], set func(*T, written[U])) *source[U] {
	seen := as(whole, get, set)
	return &source[U]{seen.values, seen.visit, reads}
}

// fieldSource is nil unless a field of a struct has numbers that may be formulas.
func fieldSource[T, U any](whole ref[T], f *fields.Field, get func(T) U, set func(*T, U)) *source[U] {
	item := f.Type
	if kind := item.Kind(); kind == reflect.Slice || kind == reflect.Map {
		item = item.Elem()
	}
	if _, isNumber := numberIn(reflect.Zero(item)); !isNumber || !fields.TakesFormulas(f.Owner) {
		return nil
	}
	return sourceIn(whole, (&fields.Spot{Field: f}).Reads(),
		func(record T) written[U] { return written[U]{get(record), formulasIn(&record, f.Name)} },
		func(record *T, w written[U]) {
			set(record, w.value)
			putFormulas(record, f.Name, w.formulas)
		})
}

// withFormulas is a ref as its values were written.
func withFormulas[T any](r ref[T]) ref[written[T]] {
	if r.source == nil {
		return as(r, func(v T) written[T] { return written[T]{value: v} }, func(v *T, w written[T]) { *v = w.value })
	}
	return ref[written[T]]{page: r.page, key: r.key, path: r.path, name: r.name, short: r.short, declared: r.declared, values: r.source.values, visit: r.source.visit}
}

// formulasIn gives those of one field of a struct, as a written value has them.
func formulasIn[T any](record *T, name string) (texts map[string]string) {
	for _, f := range fields.Named(fields.Of[T](), name).FormulasIn(fields.Root(record)) {
		if texts == nil {
			texts = map[string]string{}
		}
		texts[strings.Join(f.Inside(), ".")] = f.Text
	}
	return texts
}

func formulaOf[T any](record *T, key string) string {
	f, _ := fields.FormulaAt(record, key)
	return f.Text
}

// putFormulas replaces those of one field of a struct.
func putFormulas[T any](record *T, name string, texts map[string]string) {
	fields.Named(fields.Of[T](), name).SetFormulasIn(fields.Root(record), nil)
	for inside, text := range texts {
		fields.PutFormula(record, strings.TrimSuffix(name+"."+inside, "."), text)
	}
}

// numberIn is the one number that a box shows of a value, if it shows one.
func numberIn(v reflect.Value) (float64, bool) {
	if c, is := reflect.TypeAssert[model.Capacity](v); is && (c != model.Capacity{}) {
		return c.Most(), formula.IsFinite(c.Most())
	}
	if q, is := reflect.TypeAssert[model.Quantity](v); is {
		return q.Number(), formula.IsFinite(q.Number())
	}
	return (&fields.Spot{Value: reflect.Indirect(v)}).Number()
}

// writtenPart is a [part] whose formula is not where its field's declaration says.
func writtenPart[T, U any](r ref[T], jsonName string, reads formula.Reads, get func(T) written[U], set func(*T, written[U])) ref[U] {
	p := part(r, jsonName, func(whole T) U { return get(whole).value }, func(whole *T, v U) { set(whole, written[U]{value: v}) })
	p.source = sourceIn(r, reads, get, set)
	return p
}
