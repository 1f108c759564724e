package cells

import (
	"encoding/json"
	"reflect"
	"slices"

	"sluice/engine/model"
	"sluice/internal/fields"
)

// shape is what the declarations say of a value: a field's, or an item's within it.
type shape struct {
	*fields.Field
	of     reflect.Type
	unit   fields.Unit
	within fields.Range
	suffix string // the unit of bare times, where it stands once after several
}

func (c *Codec) shapeOf(f *fields.Field) shape { return c.partOf(shape{}, f) }

func (c *Codec) partOf(outer shape, f *fields.Field) shape {
	s := shape{Field: f, of: f.Type, unit: f.Unit(), within: f.Range()}
	switch {
	case f.IsOuter():
		s.unit, s.within, s.suffix = outer.unit, outer.within, outer.suffix
	case c.unitless[f]:
		s.unit = fields.Number
	}
	return s
}

func (s shape) item() shape {
	if s.of = s.of.Elem(); s.of.Kind() == reflect.Pointer {
		s.of = s.of.Elem()
	}
	return s
}

func (s shape) isTime() bool { return s.of == reflect.TypeFor[model.Time]() }
func (s shape) isJSON() bool { return s.of == reflect.TypeFor[json.RawMessage]() }

// isText is true of bytes too, which JSON holds as text.
func (s shape) isText() bool {
	return s.of.Kind() == reflect.String || s.of.Kind() == reflect.Slice && s.of.Elem().Kind() == reflect.Uint8
}

func (s shape) isNumber() bool {
	zero := reflect.Zero(s.of)
	return zero.CanFloat() || zero.CanInt() || zero.CanUint()
}

func (s shape) isList() bool { return s.of.Kind() == reflect.Slice && !s.isText() }
func (s shape) isMap() bool  { return s.of.Kind() == reflect.Map }
func (s shape) isFlag() bool { return s.of.Kind() == reflect.Bool }

// named lists the parts of a struct that have a name in JSON, and so in a cell.
func (c *Codec) named(s shape) (parts []shape) {
	if s.of.Kind() != reflect.Struct {
		return nil
	}
	for _, f := range fields.OfType(s.of) {
		if part := c.partOf(s, f); f.Inline {
			parts = append(parts, c.named(part)...)
		} else {
			parts = append(parts, part)
		}
	}
	return parts
}

// form finds a way of writing a value: as itself, or as one of a struct's inline fields.
func (c *Codec) form(s shape, is func(shape) bool) (shape, bool) {
	if s.of.Kind() != reflect.Struct {
		return s, is(s)
	}
	all := fields.OfType(s.of)
	i := slices.IndexFunc(all, func(f *fields.Field) bool { return (f.Inline || f.Name == "by_type") && is(c.partOf(s, f)) })
	if i < 0 {
		return s, false
	}
	return c.partOf(s, all[i]), true
}

// leads reports whether the first part of a struct needs no name, as in "nurse, units: 2".
func leads(parts []shape) bool { return len(parts) > 0 && parts[0].Required && parts[0].isText() }
