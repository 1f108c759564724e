package model

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strings"

	"sluice/engine/internal/jsontree"
	"sluice/internal/fields"
)

// A Time, Capacity, Step, Weight or Mix can be written in several ways. Each of
// these methods rewrites the one that it finds as the fields of the Go type.

func (d *decoder) time(v *jsontree.Value) any {
	switch v.Data.(type) {
	case json.Number:
		return map[string]any{"value": v}
	case jsontree.Object:
		if v.Field("by_type") != nil {
			return d.known(v, []string{"by_type"}, nil, "cannot stand beside by_type")
		}
		return d.distribution(v)
	}
	d.fail(v, `must be a number, or a distribution such as {"dist": "exponential", "mean": 5}, not %v`, v)
	return nil
}

func (d *decoder) distribution(v *jsontree.Value) any {
	name := v.Field("dist")
	if name == nil {
		d.known(v, fields.Names(fields.Of[Time]()), []string{"dist"}, "is not a known field")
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
	case json.Number:
		return map[string]any{"count": v}
	case jsontree.Object:
		return map[string]any{"schedule": v}
	case string:
		if strings.EqualFold(data, unlimited) {
			return Capacity{Unlimited: true}
		}
	}
	d.fail(v, "must be a whole number, %q or a schedule, not %v", unlimited, v)
	return nil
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
