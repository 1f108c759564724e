package model

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"sluice/engine/internal/jsontree"
	"sluice/internal/fields"
)

// A Time, a Capacity and the like can be written in several ways. Each of
// these methods rewrites the one that it finds as the fields of the Go type.

func (d *decoder) time(v *jsontree.Value) any {
	switch data := v.Data.(type) {
	case json.Number:
		return map[string]any{"value": v}
	case string:
		if data != "" { // That would be no formula, and so a time of 0.
			return map[string]any{"formula": v}
		}
	case jsontree.Object:
		if v.Field("by_type") != nil {
			return d.known(v, []string{"by_type"}, nil, "cannot stand beside by_type")
		}
		return d.distribution(v)
	}
	d.fail(v, `must be a number, a formula, or a distribution such as {"dist": "exponential", "mean": 5}, not %v`, v)
	return nil
}

func (d *decoder) distribution(v *jsontree.Value) any {
	name := v.Field("dist")
	if name == nil {
		known := slices.DeleteFunc(fields.Names(fields.Of[Time]()), func(name string) bool { return name == "formula" })
		d.known(v, known, []string{"dist"}, "is not a known field")
		return nil
	}
	if strings.EqualFold(v.TextOf("dist"), "constant") {
		d.fail(name, `cannot be "constant"; write a constant time as a plain number`)
		return nil
	}
	dist := Dist(d.text(name, spellingsOf[Dist]()))
	if dist == Constant {
		return nil
	}
	known := []string{"dist"}
	for _, p := range dist.Family().Params {
		known = append(known, p.Name)
	}
	foreign := fmt.Sprintf("is not a parameter of the %s distribution, which has %s", dist, inWords(known[1:]))
	return d.known(v, known, known, foreign)
}

func (d *decoder) capacity(v *jsontree.Value) any {
	switch data := v.Data.(type) {
	case jsontree.Object:
		return map[string]any{"schedule": v}
	case json.Number, string:
		if word, _ := data.(string); strings.EqualFold(word, unlimited) {
			return Capacity{Unlimited: true}
		}
		if v.Parent != nil && v.Parent.Field("stock") != nil {
			return map[string]any{"amount": v}
		}
		return map[string]any{"count": v}
	}
	d.fail(v, "must be a whole number, %q or a schedule, not %v", unlimited, v)
	return nil
}

func (d *decoder) quantity(v *jsontree.Value) any {
	if word, _ := v.Data.(string); strings.EqualFold(word, unlimited) {
		return Quantity{Unlimited: true}
	}
	return map[string]any{"count": v}
}

func (d *decoder) level(v *jsontree.Value) any {
	if _, scheduled := v.Data.(jsontree.Object); scheduled {
		return map[string]any{"schedule": v}
	}
	return map[string]any{"start": v}
}

func (d *decoder) table(v *jsontree.Value) any {
	if !d.isObject(v) {
		return nil
	}
	given := map[string]any{"values": v}
	if types := v.Field("type"); types != nil {
		rest := *v
		columns, _ := v.Data.(jsontree.Object)
		rest.Data = slices.DeleteFunc(slices.Clone(columns), func(column *jsontree.Value) bool { return column == types })
		given["type"], given["values"] = types, &rest
	}
	return given
}

func (d *decoder) step(v *jsontree.Value) any {
	record := d.record(v, reflect.TypeFor[Step]())
	if given, ok := record.(map[string]any); ok && strings.EqualFold(v.TextOf("value"), unlimited) {
		given["value"] = math.Inf(1)
	}
	return record
}

func (d *decoder) weight(v *jsontree.Value) any {
	if _, byType := v.Data.(jsontree.Object); byType {
		return map[string]any{"by_type": v}
	}
	return map[string]any{"all": v}
}

func (d *decoder) mix(v *jsontree.Value) any {
	if id, single := v.Data.(string); single {
		return Mix{id: 1}
	}
	return d.dictionary(v)
}

func (d *decoder) breakdowns(v *jsontree.Value) any {
	switch v.Data.(type) {
	case jsontree.List, jsontree.Numbers:
		return map[string]any{"list": v}
	}
	return d.record(v, reflect.TypeFor[Breakdowns]())
}
