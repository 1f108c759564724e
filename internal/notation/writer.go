package notation

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/figure"
	"sluice/internal/phrase"
)

// Writer puts the settings of one model into words.
type Writer struct {
	Names, Types Names
	others       Names // of values, measures and groups
	owners       map[figure.Section]Names
	model        *model.Model
}

// For returns the writer of a model.
func For(m *model.Model) *Writer {
	return &Writer{NamesOf(m), TypeNames(m), otherNames(m), ownerNames(m), m}
}

// Row is one setting in words.
type Row struct {
	*fields.Field
	Text string
}

// Rows words each field that is set in a node, link or the like, except those named.
func Rows[T any](w *Writer, item *T, except ...string) (rows []Row) {
	fields.Walk(item, w.collect(&rows, except))
	return rows
}

func (w *Writer) collect(rows *[]Row, except []string) fields.Visitor {
	return func(s *fields.Spot) bool {
		if (s.IsSet() || s.Required || s.Formulas() != nil) && !slices.Contains(except, s.Name) {
			*rows = append(*rows, Row{s.Field, w.Value(s)})
		}
		return false
	}
}

// Value words any value in the model. What has no wording of its own is worded
// from its declaration.
func (w *Writer) Value(s *fields.Spot) string {
	if text, own := w.compound(s); own {
		return text
	}
	number, isNumber := s.Number()
	if formulas := s.Formulas(); isNumber && len(formulas) > 0 {
		return w.number(s).writeFormula(formulas[0])
	}
	if s.Value.CanUint() { // A seed has more digits than a float64.
		return strconv.FormatUint(s.Value.Uint(), 10)
	}
	if isNumber {
		return w.number(s).Write(number)
	}
	switch v := s.Value; v.Kind() {
	case reflect.Bool:
		return YesOrNo(v.Bool())
	case reflect.String:
		return w.word(s, v.String())
	case reflect.Struct:
		return strings.TrimPrefix(w.rest(s), "; ")
	default:
		return cmp.Or(w.items(s), "none")
	}
}

// YesOrNo words a truth value.
func YesOrNo(on bool) string {
	if on {
		return "yes"
	}
	return "no"
}

func (w *Writer) number(s *fields.Spot) Number {
	if countsServices(s) {
		return Declared(fields.Number, s.Range(), w.model.TimeUnit)
	}
	return Declared(s.Unit(), s.Range(), w.model.TimeUnit)
}

func (w *Writer) word(s *fields.Spot, text string) string {
	if s.Refers != "" {
		return w.nameOf(s.Refers, text)
	}
	if s.Name == "carries_to" && text == model.NextSite {
		return "the next step of the route"
	}
	if i := slices.IndexFunc(s.Choices(), func(c fields.Choice) bool { return c.Value == text }); i >= 0 {
		return s.Choices()[i].Label
	}
	return OneLine(text)
}

func (w *Writer) nameOf(what fields.Referent, id string) string {
	if what == fields.Type {
		return w.Types.Of(id)
	}
	return cmp.Or(w.Names[id], w.others.Of(id))
}

// items words a list or a map.
func (w *Writer) items(s *fields.Spot) string {
	switch v := s.Pointer().(type) {
	case *[]float64:
		return w.numbers(s, *v)
	case *[]string:
		return Listed(*v, func(text string) string { return w.word(s, text) })
	}
	var parts []string
	s.Walk(func(item *fields.Spot) bool {
		switch {
		case len(parts) == mostListed:
		case s.Value.Kind() == reflect.Map:
			parts = append(parts, w.word(s, item.Step)+" "+w.Value(item))
		default:
			parts = append(parts, w.Value(item))
		}
		return false
	})
	return joined(parts, s.Value.Len())
}

// rest words a struct's fields that are set, except those named, each after a semicolon.
func (w *Writer) rest(s *fields.Spot, except ...string) (text string) {
	var rows []Row
	s.Walk(w.collect(&rows, except))
	for _, row := range rows {
		text += "; " + strings.ToLower(row.Label) + " " + row.Text
	}
	return text
}

const mostListed = 48

// Listed words the start of a list, which may be a million imported values.
func Listed[T any](items []T, words func(T) string) string {
	parts := make([]string, min(len(items), mostListed))
	for i := range parts {
		parts[i] = words(items[i])
	}
	return joined(parts, len(items))
}

func joined(parts []string, of int) string {
	if more := of - len(parts); more > 0 {
		parts = append(parts, "and "+phrase.Count(more, "more", "more"))
	}
	return strings.Join(parts, ", ")
}
