// Package jsontree is the generic JSON value, with its parser, its edits and
// its printer. Unlike a map, a value knows where it stands, and keeps the order
// of an object's fields and a field that is given twice.
package jsontree

import (
	"bytes"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// Value is one JSON value.
type Value struct {
	Parent *Value
	Name   string // in its parent: a field's name or a list position
	Offset int64  // in the text

	// Data is nil, or a bool, string, json.Number, [Object], [List] or [Numbers].
	Data any
}

type (
	// Object holds fields, in the order written.
	Object []*Value
	// List holds items.
	List []*Value
	// Numbers is the text of a list with no text, list or object in it. Observed
	// times come by the million, too many for a Value each.
	Numbers []byte
)

// Items splits the list into the text of each number.
func (ns Numbers) Items() iter.Seq[[]byte] {
	return bytes.FieldsFuncSeq(ns, func(r rune) bool { return r <= ' ' || r == ',' || r == '[' || r == ']' })
}

// Field finds an object's field, in any letter case. It is nil if there is none.
func (v *Value) Field(name string) *Value {
	fields, _ := v.Data.(Object)
	if i := slices.IndexFunc(fields, func(f *Value) bool { return strings.EqualFold(f.Name, name) }); i >= 0 {
		return fields[i]
	}
	return nil
}

// TextOf is the text in an object's field, or nothing.
func (v *Value) TextOf(name string) string {
	var text string
	if f := v.Field(name); f != nil {
		text, _ = f.Data.(string)
	}
	return text
}

// PathFrom joins the names from below an outer value, or with nil from the root, down to this one.
func (v *Value) PathFrom(outer *Value) string {
	var names []string
	for ; v != outer; v = v.Parent {
		if v.Parent != nil || v.Name != "" {
			names = append(names, v.Name)
		}
	}
	slices.Reverse(names)
	return strings.Join(names, ".")
}

// String describes the value for a message.
func (v *Value) String() string {
	switch data := v.Data.(type) {
	case nil:
		return "null"
	case string:
		return fmt.Sprintf("the text %.40q", data)
	case Object:
		return "an object"
	case List, Numbers:
		return "a list"
	}
	return fmt.Sprintf("%.40s", fmt.Sprint(v.Data))
}

// Count is the length of a list, or 0 for any other value.
func (v *Value) Count() int {
	if flat, ok := v.Data.(Numbers); ok && len(bytes.TrimSpace(flat[1:])) > 1 {
		return bytes.Count(flat, []byte(",")) + 1
	}
	items, _ := v.Data.(List)
	return len(items)
}
