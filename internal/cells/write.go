package cells

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/notation"
	"sluice/internal/phrase"
)

// How what is empty is written, since an empty cell leaves a setting out.
const (
	noItems = "none"
	noParts = "()"
)

func (c *Codec) write(v value, s shape) string {
	if s.isJSON() {
		compact, _ := json.Marshal(v) // It came from JSON.
		return escapes.Replace(string(compact))
	}
	switch v := v.(type) {
	case bool:
		return c.firstToRead(v, s, notation.YesOrNo(v), fmt.Sprint(v))
	case json.Number:
		return c.writeNumber(v, s)
	case string:
		if shown := c.notationOf(s).ShownFormula(v); isPlain(v) {
			return c.firstToRead(v, s, v, shown, Quote(v))
		}
		return Quote(v)
	case []value:
		return c.writeList(v, s)
	case map[string]value:
		if s.isTime() {
			return c.writeTime(v, s)
		}
		return c.writeParts(v, s)
	}
	return ""
}

// firstToRead gives the first of some texts that reads as a value, or else the last.
func (c *Codec) firstToRead(v value, s shape, texts ...string) string {
	for _, text := range texts[:len(texts)-1] {
		if again, err := c.read(text, s); err == nil && reflect.DeepEqual(again, v) {
			return text
		}
	}
	return texts[len(texts)-1]
}

func (c *Codec) writeNumber(v json.Number, s shape) string {
	switch bare := v.String(); {
	case s.unit == fields.Time && s.suffix == "":
		return c.firstToRead(v, s, bare+" "+phrase.Unit(c.unit), bare)
	case s.unit == fields.Rate:
		rate, _ := v.Float64()
		return c.firstToRead(v, s, c.notationOf(s).Write(rate), bare+" / "+phrase.Unit(c.unit))
	default:
		return bare
	}
}

// inner writes a value that stands among others, between some marks.
func (c *Codec) inner(v value, s shape, marks string) string {
	text := c.write(v, s)
	if plain, isText := v.(string); isText && !s.isJSON() && (has(text, anyMark) || !isBalanced(text) || unwrapped(text) != text) {
		return Quote(plain)
	}
	if has(text, marks) || unwrapped(text) != text {
		return "(" + text + ")"
	}
	return text
}

func (c *Codec) writeList(items []value, s shape) string {
	s, isList := c.form(s, shape.isList)
	if !isList || len(items) == 0 {
		return noItems
	}
	long, unit := len(items) > longestList, ""
	if long && s.item().isNumber() {
		s, unit = c.withUnitOnce(s)
	}
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = c.inner(item, s.item(), betweenItems)
	}
	if long {
		return c.Lists.Add(c.Lists.naming, texts) + unit
	}
	return strings.Join(texts, "; ")
}

// withUnitOnce leaves the times in a value bare, and gives the unit to put after it.
func (c *Codec) withUnitOnce(s shape) (shape, string) {
	if s.unit != fields.Time || s.suffix != "" {
		return s, ""
	}
	s.suffix = phrase.Unit(c.unit)
	return s, " " + s.suffix
}

// writeParts writes a struct or a map as "name: value, name: value".
func (c *Codec) writeParts(members map[string]value, s shape) string {
	var texts []string
	members, parts := maps.Clone(members), c.named(s)
	for i, part := range parts {
		v, isSet := members[part.Name]
		delete(members, part.Name)
		switch {
		case !isSet || v == json.Number(part.Default):
		case i == 0 && leads(parts):
			texts = append(texts, c.inner(v, part, anyMark))
		default:
			texts = append(texts, part.Name+": "+c.inner(v, part, anyMark))
		}
	}
	if entries, isMap := c.form(s, shape.isMap); isMap {
		texts = append(texts, c.writeEntries(members, entries)...)
	}
	if texts == nil {
		return noParts
	}
	return strings.Join(texts, ", ")
}

func (c *Codec) writeEntries(entries map[string]value, s shape) (texts []string) {
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		name := key
		if id, err := c.refer(key, s); err != nil || id != key || !isPlain(key) || has(key, anyMark) || !isBalanced(key) {
			name = Quote(key)
		}
		texts = append(texts, name+": "+c.inner(entries[key], s.item(), anyMark))
	}
	return texts
}

// writeTime writes a distribution as "triangular(2, 4, 7) min".
func (c *Codec) writeTime(members map[string]value, s shape) string {
	if byType, is := members["by_type"].(map[string]value); is {
		entries, _ := c.form(s, shape.isMap)
		return c.writeParts(byType, entries)
	}
	dist, _ := members["dist"].(string)
	params := model.Dist(dist).Family().Params
	s, unit := c.withUnitOnce(s)
	var texts []string
	for _, p := range params {
		switch part := c.paramOf(s, p); {
		case len(params) == 1:
			texts = append(texts, c.inner(members[p.Name], part, ""))
		case p.List != nil:
			texts = append(texts, p.Name+": "+c.inner(members[p.Name], part, anyMark))
		default:
			texts = append(texts, c.inner(members[p.Name], part, anyMark))
		}
	}
	return dist + "(" + strings.Join(texts, ", ") + ")" + unit
}

func (c *Codec) paramOf(time shape, p model.Param) shape {
	return c.partOf(time, fields.Named(fields.Of[model.Time](), p.Name))
}
