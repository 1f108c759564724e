package notation

import (
	"cmp"
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/fields"
	"sluice/internal/phrase"
	"sluice/internal/relative"
)

// Setting is what a path, as in [model.Model.Set], leads to.
type Setting struct {
	Number // of its value, if that is a number
	Path   string
	Name   string // such as "Tellers time most likely"

	writer *Writer
}

// Setting describes a path, as far as it leads anywhere.
func (w *Writer) Setting(path string) Setting {
	owner, name, inside := w.ownerOf(strings.Split(path, "."))
	s := Setting{Number: Number{Unit: w.model.TimeUnit}, Path: path, writer: w}
	last, rest := fields.Locate(owner, inside)
	if last != nil {
		s.Number = w.number(last)
	}
	if s.Quantity == result.Duration && w.leadsToServices(path) {
		s.Number = Declared(fields.Number, s.Range, s.Unit)
	}
	words := []string{name}
	for _, on := range last.Trail() {
		words = append(words, w.stepName(strings.TrimSuffix(path, strings.Join(inside, ".")), on))
	}
	s.Name = strings.Join(strings.Fields(strings.Join(append(words, rest...), " ")), " ")
	return s
}

// ownerOf gives the type and the name of what a path begins with, and the steps inside that.
func (w *Writer) ownerOf(steps []string) (owner reflect.Type, name string, inside []string) {
	id := steps[0]
	switch name, known := w.Names[id]; {
	case len(steps) > 2 && strings.EqualFold(steps[1], "to"):
		return reflect.TypeFor[model.Link](), w.Names.Of(id) + " to " + w.Names.Of(steps[2]), steps[3:]
	case known && w.model.Resource(id) != nil:
		return reflect.TypeFor[model.Resource](), name, steps[1:]
	case !known && w.Types[id] != "":
		return reflect.TypeFor[model.Type](), w.Types[id], steps[1:]
	case !known && w.otherType(id) != nil && len(steps) == 1:
		return w.otherType(id), w.others[id], []string{"value"}
	case !known && w.otherType(id) != nil:
		return w.otherType(id), w.others[id], steps[1:]
	case !known && strings.EqualFold(id, "distances") && len(steps) > 2:
		return reflect.TypeFor[model.Distance](), w.distanceName(steps[1]), steps[2:]
	case !known && strings.EqualFold(id, "run"):
		return reflect.TypeFor[model.Run](), id, steps[1:]
	}
	return reflect.TypeFor[model.Node](), w.Names.Of(id), steps[1:]
}

func (w *Writer) distanceName(position string) string {
	at, err := strconv.Atoi(position)
	if err != nil || at < 0 || at >= len(w.model.Distances) {
		return "Distance " + position
	}
	return OneLine(w.model.Distances[at].From + " to " + w.model.Distances[at].To)
}

// otherType is that of the value or measure with an id, or nil.
func (w *Writer) otherType(id string) reflect.Type {
	switch m := w.model; {
	case slices.ContainsFunc(m.Parameters, func(p model.Parameter) bool { return p.ID == id }):
		return reflect.TypeFor[model.Parameter]()
	case slices.ContainsFunc(m.Variables, func(v model.Variable) bool { return v.ID == id }):
		return reflect.TypeFor[model.Variable]()
	case slices.ContainsFunc(m.Attributes, func(a model.Attribute) bool { return a.ID == id }):
		return reflect.TypeFor[model.Attribute]()
	case slices.ContainsFunc(m.Measures, func(measure model.Measure) bool { return measure.ID == id }):
		return reflect.TypeFor[model.Measure]()
	}
	return nil
}

// stepName words one step of a path that begins with a prefix. An item says
// enough without the name of its map, or of a schedule's parts.
func (w *Writer) stepName(prefix string, s *fields.Spot) string {
	switch {
	case s.IsItem && s.Type.Kind() == reflect.Map:
		return "(" + w.word(s, s.Step) + ")"
	case s.IsItem && s.Type.Elem().Kind() == reflect.Struct:
		return w.itemName(prefix, s)
	case s.IsItem:
		return s.Step
	case s.Inline, s.Name == "by_type", s.Name == "steps", s.Name == "value", s.Name == "collect":
		return ""
	case s.Owner == reflect.TypeFor[model.Changeover]() && (s.Name == "time" || s.Name == "table"):
		return ""
	}
	return s.Short
}

// itemName calls an item by its first field: when it begins, or what it names.
func (w *Writer) itemName(prefix string, s *fields.Spot) string {
	switch s.Type.Elem() {
	case reflect.TypeFor[model.Breakdowns]():
		var label string
		value, _ := w.model.Get(prefix + s.Path() + ".label")
		position, _ := strconv.Atoi(s.Step)
		_ = json.Unmarshal(value, &label) // A cause that is gone has none.
		return cmp.Or(OneLine(label), strings.ToLower(CauseName(model.Breakdowns{}, position)))
	case reflect.TypeFor[model.Need]():
		var options []string
		if value, _ := w.model.Get(prefix + s.Path() + ".any"); json.Unmarshal(value, &options) == nil && options != nil {
			return w.Options(model.Need{Any: &options})
		}
	}
	first := fields.OfType(s.Type.Elem())[0]
	value, _ := w.model.Get(prefix + s.Path() + "." + first.Name) // An item that is gone has none.
	if at, ok := NumberIn(value); ok && first.Unit() == fields.Time {
		return "from " + phrase.TimeOfDay(w.model, at)
	}
	var id string
	if json.Unmarshal(value, &id) == nil && first.Refers != "" {
		return w.nameOf(first.Refers, id)
	}
	return strings.TrimSuffix(s.Short, "s") + " " + s.Step
}

// Words puts a value for the setting into words.
func (s Setting) Words(value json.RawMessage) string {
	if number, ok := NumberIn(value); ok {
		return s.Write(number)
	}
	if c, ok := relative.Parse(string(value)); ok {
		return s.change(c)
	}
	if len(value) == 0 || string(value) == "null" {
		return "not set"
	}
	text := string(value)
	_ = json.Unmarshal(value, &text) // Anything but a string stays as it is written.
	return cmp.Or(s.inPlace(value), OneLine(text))
}

// inPlace words a value as the model would hold it. It is empty if the model cannot.
func (s Setting) inPlace(value json.RawMessage) (text string) {
	steps := strings.Split(s.Path, ".")
	owner, _, inside := s.writer.ownerOf(steps)
	last, _ := fields.Locate(owner, inside)
	part := excerpt(s.writer.model, steps)
	if last == nil || part.Set(s.Path, string(value)) != nil {
		return ""
	}
	part.Parameters = slices.DeleteFunc(part.Parameters, func(p model.Parameter) bool { return p.ID != steps[0] })
	fields.Walk(part, func(at *fields.Spot) bool {
		trail := at.Trail()
		from := slices.IndexFunc(trail, func(on *fields.Spot) bool { return on.Owner == owner })
		if text == "" && from >= 0 && slices.Equal(at.Steps()[from:], last.Steps()) {
			text = s.writer.Value(at)
		}
		return text == ""
	})
	return text
}

// excerpt is a model with only what a path begins with, and the parameters. Set
// replaces whole fields, so it may have their values in common with the original.
func excerpt(m *model.Model, steps []string) *model.Model {
	part := &model.Model{Run: m.Run, Parameters: slices.Clone(m.Parameters)}
	part.Variables = slices.DeleteFunc(slices.Clone(m.Variables), func(v model.Variable) bool { return v.ID != steps[0] })
	part.Attributes = slices.DeleteFunc(slices.Clone(m.Attributes), func(a model.Attribute) bool { return a.ID != steps[0] })
	part.Measures = slices.DeleteFunc(slices.Clone(m.Measures), func(measure model.Measure) bool { return measure.ID != steps[0] })
	if n := m.Node(steps[0]); n != nil {
		part.Nodes = []model.Node{*n}
	}
	if r := m.Resource(steps[0]); r != nil {
		part.Resources = []model.Resource{*r}
	}
	part.Types = slices.DeleteFunc(slices.Clone(m.Types), func(t model.Type) bool { return t.ID != steps[0] })
	if len(steps) > 2 {
		part.Links = []model.Link{{From: steps[0], To: steps[2]}}
	}
	return part
}

// NumberIn is the number that a value is, if it is one.
func NumberIn(value json.RawMessage) (float64, bool) {
	v, err := strconv.ParseFloat(strings.TrimSpace(string(value)), 64)
	return v, err == nil
}

// JSON is a number as a model's value. It keeps 14 digits, so that three steps of 0.1 give 0.3.
func JSON(v float64) json.RawMessage {
	if math.IsInf(v, 1) {
		return json.RawMessage(strconv.Quote(Unlimited))
	}
	return json.RawMessage(phrase.Digits(v, 14))
}
