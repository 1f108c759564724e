package model

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"sluice/engine/internal/jsontree"
	"sluice/internal/fields"
)

// subjects name, in messages, the things that a model has lists of.
var subjects = map[reflect.Type]func(*jsontree.Value) Problem{
	reflect.TypeFor[Node](): func(v *jsontree.Value) Problem {
		n := Node{ID: v.TextOf("id"), Kind: Kind(strings.ToLower(v.TextOf("kind"))), Label: v.TextOf("label")}
		return n.subject()
	},
	reflect.TypeFor[Link](): func(v *jsontree.Value) Problem {
		return Problem{Place: linkPlace(&Node{ID: v.TextOf("from")}, &Node{ID: v.TextOf("to")})}
	},
	reflect.TypeFor[Resource](): titled("Resource"),
	reflect.TypeFor[Type]():     titled("Type"),
	reflect.TypeFor[Scenario](): titled("Scenario"),

	reflect.TypeFor[Parameter](): titled("Parameter"),
	reflect.TypeFor[Variable]():  titled("Variable"),
	reflect.TypeFor[Attribute](): titled("Attribute"),
	reflect.TypeFor[Measure]():   titled("Measure"),
	reflect.TypeFor[Group]():     titled("Group"),
	reflect.TypeFor[Score]():     titled("Score"),
}

func titled(title string) func(*jsontree.Value) Problem {
	return func(v *jsontree.Value) Problem {
		return Problem{Place: place(title, v.TextOf("label"), v.TextOf("id"))}
	}
}

func (d *decoder) record(v *jsontree.Value, t reflect.Type) any {
	if !d.isObject(v) {
		return nil
	}
	declared := slices.DeleteFunc(slices.Clone(fields.OfType(t)), func(f *fields.Field) bool { return f.Inline })
	// Without its first field it has no name, and goes by its place in the list.
	if subject := subjects[t]; subject != nil && v.TextOf(declared[0].Name) != "" {
		d.subjects[v] = subject(v)
	}
	var required []string
	for _, f := range declared {
		if f.Required && (f.Unless == "" || v.Field(f.Unless) == nil) {
			required = append(required, f.Name)
		}
	}
	given := d.known(v, fields.Names(declared), required, "is not a known field")
	for _, f := range declared {
		if f.Default != "" && given[f.Name] == nil {
			given[f.Name] = json.Number(f.Default)
		}
	}
	return given
}

func (d *decoder) isObject(v *jsontree.Value) bool {
	_, ok := v.Data.(jsontree.Object)
	if !ok {
		d.fail(v, "must be an object in braces, not %v", v)
	}
	return ok
}

// known gives an object's known fields by their proper names.
func (d *decoder) known(v *jsontree.Value, known, required []string, unknown string) map[string]any {
	given, _ := v.Data.(jsontree.Object)
	found := make(map[string]any, len(known))
	for _, f := range given {
		switch name := strings.ToLower(f.Name); {
		case len(d.faults) == maxFaults:
			return found
		case !slices.Contains(known, name):
			d.fail(f, "%s%s", unknown, nearestOf(name, known))
		case found[name] != nil:
			d.fail(f, "is given twice; remove one")
		default:
			found[name] = f
		}
	}
	for _, name := range required {
		if found[name] == nil {
			d.fail(v, "has no %q; add it", name)
		}
	}
	return found
}

// dictionary reads an object whose keys are the user's, so letter case counts.
func (d *decoder) dictionary(v *jsontree.Value) any {
	if !d.isObject(v) {
		return nil
	}
	given, _ := v.Data.(jsontree.Object)
	entries := make(map[string]*jsontree.Value, len(given))
	for _, entry := range given {
		if entries[entry.Name] != nil {
			d.fail(entry, "is given twice; remove one")
		}
		entries[entry.Name] = entry
	}
	return entries
}

func (d *decoder) list(v *jsontree.Value, item reflect.Type) any {
	if most := mostOf[item]; most > 0 && v.Count() > most {
		d.fail(v, "%s", tooMany(v.Count(), most))
		return nil
	}
	switch data := v.Data.(type) {
	case jsontree.List:
		return data
	case jsontree.Numbers:
		if v.Count() == 0 {
			return jsontree.List{}
		}
		d.fail(v, "cannot hold numbers, true, false or null")
	default:
		d.fail(v, "must be a list in square brackets, not %v", v)
	}
	return nil
}
