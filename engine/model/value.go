package model

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// value is a JSON value that knows where it stands. Unlike a map, it keeps the
// order of an object's fields, and a field that is given twice.
type value struct {
	parent  *value
	name    string // in its parent: a field's name or a list position
	offset  int64
	subject *Problem // the node, link or the like that it describes, if any

	// nil, bool, string, json.Number, object, list or numbers
	data any
}

type (
	object []*value
	list   []*value
	// numbers is the text of a list with no text, list or object in it. Observed
	// times come by the million, too many for a value each.
	numbers []byte
)

// parse reads one JSON value, with nothing after it.
func parse(text []byte) (*value, error) {
	if !json.Valid(text) {
		return nil, syntaxError(text)
	}
	p := parser{text: text, tokens: json.NewDecoder(bytes.NewReader(text))}
	p.tokens.UseNumber()
	root := &value{}
	return root, p.read(root, 0)
}

func syntaxError(text []byte) error {
	err := json.Unmarshal(text, new(json.RawMessage))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("malformed JSON at %s: %w", position(text, max(0, syntax.Offset-1)), err)
	}
	return err
}

func position(text []byte, offset int64) string {
	before := text[:offset]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return fmt.Sprintf("line %d, column %d", bytes.Count(before, []byte("\n"))+1, utf8.RuneCount(line)+1)
}

// parser builds values from text that is known to be valid JSON.
type parser struct {
	text   []byte
	tokens *json.Decoder
	count  int
}

func (p *parser) read(v *value, depth int) error {
	rest := bytes.TrimLeft(p.text[p.tokens.InputOffset():], " \t\r\n:,")
	v.offset = int64(len(p.text) - len(rest))
	if p.count++; p.count > maxValues {
		return fmt.Errorf("there are more than %d values, not counting those in lists of numbers", maxValues)
	}
	switch {
	case rest[0] != '{' && rest[0] != '[':
		return p.tokens.Decode(&v.data)
	case depth == MaxNesting:
		return fmt.Errorf("at %s, objects and lists are nested more than %d deep", position(p.text, v.offset), MaxNesting)
	case rest[0] == '{':
		fields, err := p.readChildren(v, depth, true)
		v.data = object(fields)
		return err
	case rest[1+bytes.IndexAny(rest[1:], `[]{"`)] == ']':
		var flat json.RawMessage
		err := p.tokens.Decode(&flat)
		v.data = numbers(flat)
		return err
	}
	items, err := p.readChildren(v, depth, false)
	v.data = list(items)
	return err
}

func (p *parser) readChildren(parent *value, depth int, named bool) ([]*value, error) {
	if _, err := p.tokens.Token(); err != nil {
		return nil, err
	}
	var children []*value
	for p.tokens.More() {
		child := &value{parent: parent, name: strconv.Itoa(len(children))}
		if named {
			name, err := p.tokens.Token()
			if err != nil {
				return nil, err
			}
			child.name, _ = name.(string)
		}
		if err := p.read(child, depth+1); err != nil {
			return nil, err
		}
		children = append(children, child)
	}
	_, err := p.tokens.Token()
	return children, err
}

// items splits the list into the text of each number.
func (ns numbers) items() iter.Seq[string] {
	return strings.FieldsFuncSeq(string(ns), func(r rune) bool { return r <= ' ' || r == ',' || r == '[' || r == ']' })
}

// field finds an object's field, in any letter case. It is nil if there is none.
func (v *value) field(name string) *value {
	fields, _ := v.data.(object)
	if i := slices.IndexFunc(fields, func(f *value) bool { return strings.EqualFold(f.name, name) }); i >= 0 {
		return fields[i]
	}
	return nil
}

// textOf is the text in an object's field, or nothing.
func (v *value) textOf(name string) string {
	var text string
	if f := v.field(name); f != nil {
		text, _ = f.data.(string)
	}
	return text
}

// locate gives the nearest subject around the value, and the path from there.
func (v *value) locate() (subject Problem, path string) {
	var names []string
	for ; v.subject == nil; v = v.parent {
		names = append(names, v.name)
	}
	slices.Reverse(names)
	return *v.subject, strings.Join(names, ".")
}

// String describes the value for a message.
func (v *value) String() string {
	switch data := v.data.(type) {
	case nil:
		return "null"
	case string:
		return fmt.Sprintf("the text %.40q", data)
	case object:
		return "an object"
	case list, numbers:
		return "a list"
	}
	return fmt.Sprintf("%.40s", fmt.Sprint(v.data))
}

// count is the length of a list, or 0 for any other value.
func (v *value) count() int {
	if flat, ok := v.data.(numbers); ok && len(bytes.TrimSpace(flat[1:])) > 1 {
		return bytes.Count(flat, []byte(",")) + 1
	}
	items, _ := v.data.(list)
	return len(items)
}
