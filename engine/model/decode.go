package model

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/mitchellh/mapstructure"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"sluice/engine/internal/jsontree"
	"sluice/internal/fields"
)

const maxFaults = 100 // reported from one file

var errTooLarge = fmt.Errorf("the model is larger than the limit of %d MB", MaxFileSize>>20)

// Decode reads a model from JSON. It checks only the form, so that unfinished
// work opens; see [Model.Check]. The error is always [Problems].
func Decode(data []byte) (*Model, error) {
	root, err := parseFile(data)
	if err != nil {
		return nil, Problems{{Message: err.Error()}}
	}
	m := &Model{Format: Format, TimeUnit: Minute, Run: Run{Replications: 1, Seed: 1}}
	// The version comes first: a newer file's unknown fields are no mistakes.
	if version := root.Field("format"); version != nil {
		if problems := decode(version, Problem{}, &m.Format); problems != nil {
			return nil, problems
		}
	}
	switch {
	case m.Format > Format:
		return nil, Problems{{Message: fmt.Sprintf(
			"the model has format %d, which is newer than this program's %d; use a newer version of Sluice", m.Format, Format)}}
	case m.Format < 1:
		return nil, Problems{{Message: fmt.Sprintf("there is no format %d; write %d", m.Format, Format)}}
	}
	if problems := decode(root, Problem{}, m); problems != nil {
		return nil, problems
	}
	recalculate(fields.Root(m), fields.NamesIn(m))
	return m, nil
}

func parseFile(data []byte) (*jsontree.Value, error) {
	if len(data) > MaxFileSize {
		return nil, errTooLarge
	}
	text, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), data)
	if err != nil {
		return nil, fmt.Errorf("at %s the file is not UTF-8 text; save it as UTF-8", jsontree.Position(text, int64(len(text))))
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, fmt.Errorf("the file is empty; a model is a JSON object with %q and %q", "nodes", "links")
	}
	return jsontree.Parse(text)
}

// decoder collects the faults that mapstructure's walk comes upon.
type decoder struct {
	faults   []fault
	subjects map[*jsontree.Value]Problem // the node, link or the like that a value describes; under nil, the whole
}

type fault struct {
	offset int64
	Problem
}

// decode fills what target points to, and gives the faults in the file's order.
func decode(v *jsontree.Value, subject Problem, target any) Problems {
	d := decoder{subjects: map[*jsontree.Value]Problem{nil: subject}}
	walker, err := mapstructure.NewDecoder(&mapstructure.DecoderConfig{
		Result: target, TagName: "json", ErrorUnused: true, ZeroFields: true, DecodeHook: d.hook,
	})
	if err == nil {
		err = walker.Decode(v)
	}
	if err != nil {
		d.fail(v, "cannot be read: %v", err)
	}
	slices.SortStableFunc(d.faults, func(a, b fault) int { return cmp.Compare(a.offset, b.offset) })
	var problems Problems
	for _, f := range d.faults {
		problems = append(problems, f.Problem)
	}
	if len(problems) == maxFaults {
		problems = append(problems, Problem{Message: fmt.Sprintf("only the first %d problems are listed", maxFaults)})
	}
	return problems
}

// fail records a fault. The message goes on from the value's name.
func (d *decoder) fail(v *jsontree.Value, format string, args ...any) {
	if len(d.faults) == maxFaults {
		return
	}
	problem, path := d.locate(v)
	if path == "" && problem.Place == "" {
		path = "the model"
	}
	problem.Message = strings.TrimSpace(fmt.Sprintf("%.200s %s", path, fmt.Sprintf(format, args...)))
	d.faults = append(d.faults, fault{v.Offset, problem})
}

// locate gives the nearest subject around a value, and the path from there.
func (d *decoder) locate(v *jsontree.Value) (Problem, string) {
	for outer := v; ; outer = outer.Parent {
		if subject, ok := d.subjects[outer]; ok {
			return subject, v.PathFrom(outer)
		}
	}
}

// hook gives mapstructure, for each value, data that fits its target exactly.
// After a fault it gives a zero, so that the walk goes on to find the others.
func (d *decoder) hook(from, to reflect.Value) (any, error) {
	v, located := from.Interface().(*jsontree.Value)
	if !located || to.Kind() == reflect.Pointer {
		return from.Interface(), nil
	}
	if len(d.faults) < maxFaults {
		if data := d.fit(v, to); data != nil {
			return liftFormulas(data, to.Type()), nil
		}
	}
	return reflect.Zero(to.Type()).Interface(), nil
}

// fit returns nil after a fault, and for a slice that it has filled itself.
func (d *decoder) fit(v *jsontree.Value, to reflect.Value) any {
	switch to.Type() {
	case reflect.TypeFor[json.RawMessage]():
		to.SetBytes(v.Compact())
		return nil
	case reflect.TypeFor[[]float64]():
		to.Set(reflect.ValueOf(d.numbers(v)))
		return nil
	}
	if v.Data == nil {
		d.fail(v, "is null; give it a value, or leave it out")
		return nil
	}
	switch to.Type() {
	case reflect.TypeFor[Time]():
		return d.time(v)
	case reflect.TypeFor[Capacity]():
		return d.capacity(v)
	case reflect.TypeFor[Step]():
		return d.step(v)
	case reflect.TypeFor[Weight]():
		return d.weight(v)
	case reflect.TypeFor[Mix]():
		return d.mix(v)
	case reflect.TypeFor[Quantity]():
		return d.quantity(v)
	case reflect.TypeFor[Level]():
		return d.level(v)
	case reflect.TypeFor[Table]():
		return d.table(v)
	case reflect.TypeFor[Breakdowns]():
		return d.breakdowns(v)
	case reflect.TypeFor[Formula]():
		return d.formula(v)
	}
	switch to.Kind() {
	case reflect.Struct:
		return d.record(v, to.Type())
	case reflect.Map:
		return d.dictionary(v)
	case reflect.Slice:
		return d.list(v, to.Type().Elem())
	}
	return d.scalar(v, to)
}
