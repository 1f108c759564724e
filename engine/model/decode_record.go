package model

import (
	"reflect"
	"slices"
	"strings"
	"sync"
)

// form says how a struct is written, beyond what its fields' tags say.
type form struct {
	required []string
	defaults map[string]any
	most     int                  // in a list; 0 for no limit
	subject  func(*value) Problem // names it in messages
}

var forms = map[reflect.Type]form{
	reflect.TypeFor[Node](): {required: []string{"id", "kind"}, most: MaxNodes, subject: func(v *value) Problem {
		n := Node{ID: v.textOf("id"), Kind: Kind(strings.ToLower(v.textOf("kind"))), Label: v.textOf("label")}
		return n.subject()
	}},
	reflect.TypeFor[Link](): {required: []string{"from", "to"}, most: MaxLinks, subject: func(v *value) Problem {
		return Problem{Place: linkPlace(&Node{ID: v.textOf("from")}, &Node{ID: v.textOf("to")})}
	}},
	reflect.TypeFor[Resource]():   {required: []string{"id", "units"}, most: MaxResources, subject: titled("Resource")},
	reflect.TypeFor[Type]():       {required: []string{"id"}, most: MaxTypes, subject: titled("Type")},
	reflect.TypeFor[Scenario]():   {required: []string{"id"}, most: MaxScenarios, subject: titled("Scenario")},
	reflect.TypeFor[Need]():       {required: []string{"resource"}, defaults: map[string]any{"units": 1}},
	reflect.TypeFor[Step]():       {required: []string{"at", "value"}},
	reflect.TypeFor[Counts]():     {required: []string{"block"}},
	reflect.TypeFor[Breakdowns](): {required: []string{"up", "repair"}},
	reflect.TypeFor[Wakes]():      {required: []string{"bag"}},
}

func titled(title string) func(*value) Problem {
	return func(v *value) Problem { return Problem{Place: place(title, v.textOf("label"), v.textOf("id"))} }
}

var fieldNameCache sync.Map

// fieldNames lists the JSON names of a struct's fields, in order.
func fieldNames(t reflect.Type) []string {
	cached, _ := fieldNameCache.Load(t)
	names, ok := cached.([]string)
	if !ok {
		for field := range t.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			names = append(names, name)
		}
		fieldNameCache.Store(t, names)
	}
	return names
}

func (d *decoder) record(v *value, t reflect.Type) any {
	form := forms[t]
	if !d.isObject(v) {
		return nil
	}
	// Without its first field it has no name, and goes by its place in the list.
	if form.subject != nil && v.textOf(form.required[0]) != "" {
		v.subject = new(form.subject(v))
	}
	fields := d.fields(v, fieldNames(t), form.required, "is not a known field")
	for name, data := range form.defaults {
		if fields[name] == nil {
			fields[name] = data
		}
	}
	return fields
}

func (d *decoder) isObject(v *value) bool {
	_, ok := v.data.(object)
	if !ok {
		d.fail(v, "must be an object in braces, not %v", v)
	}
	return ok
}

// fields gives an object's known fields by their proper names.
func (d *decoder) fields(v *value, known, required []string, unknown string) map[string]any {
	given, _ := v.data.(object)
	fields := make(map[string]any, len(known))
	for _, f := range given {
		switch name := strings.ToLower(f.name); {
		case len(d.faults) == maxFaults:
			return fields
		case !slices.Contains(known, name):
			d.fail(f, "%s%s", unknown, nearestOf(name, known))
		case fields[name] != nil:
			d.fail(f, "is given twice; remove one")
		default:
			fields[name] = f
		}
	}
	for _, name := range required {
		if fields[name] == nil {
			d.fail(v, "has no %q; add it", name)
		}
	}
	return fields
}

// dictionary reads an object whose keys are the user's, so letter case counts.
func (d *decoder) dictionary(v *value) any {
	if !d.isObject(v) {
		return nil
	}
	given, _ := v.data.(object)
	entries := make(map[string]*value, len(given))
	for _, entry := range given {
		if entries[entry.name] != nil {
			d.fail(entry, "is given twice; remove one")
		}
		entries[entry.name] = entry
	}
	return entries
}

func (d *decoder) list(v *value, item reflect.Type) any {
	if most := forms[item].most; most > 0 && v.count() > most {
		d.fail(v, "%s", tooMany(v.count(), most))
		return nil
	}
	switch data := v.data.(type) {
	case list:
		return data
	case numbers:
		if v.count() == 0 {
			return list{}
		}
		d.fail(v, "cannot hold numbers, true, false or null")
	default:
		d.fail(v, "must be a list in square brackets, not %v", v)
	}
	return nil
}
