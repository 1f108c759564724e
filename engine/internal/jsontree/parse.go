package jsontree

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"unicode/utf8"
)

// The limits of a text.
const (
	MaxNesting = 32        // levels of objects and lists
	maxValues  = 2_000_000 // not counting those in lists of numbers
)

// Parse reads one JSON value, with nothing after it. The value keeps parts of the text.
func Parse(text []byte) (*Value, error) {
	if !json.Valid(text) {
		return nil, syntaxError(text)
	}
	root := &Value{}
	return root, (&parser{text: text}).read(root, 0)
}

// Of is a Go value as JSON.
func Of[T any](part T) (*Value, error) {
	text, err := json.Marshal(part)
	if err != nil {
		return nil, err
	}
	return Parse(text)
}

func syntaxError(text []byte) error {
	err := json.Unmarshal(text, new(json.RawMessage))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("malformed JSON at %s: %w", Position(text, max(0, syntax.Offset-1)), err)
	}
	return err
}

// Position gives the line and column of an offset.
func Position(text []byte, offset int64) string {
	before := text[:offset]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return fmt.Sprintf("line %d, column %d", bytes.Count(before, []byte("\n"))+1, utf8.RuneCount(line)+1)
}

// parser builds values from text that is known to be valid JSON. It only finds
// where each one ends: a json.Decoder would copy a long list several times over.
type parser struct {
	text  []byte
	at    int
	count int
}

// rest is the text from the next value, name or closing bracket on.
func (p *parser) rest() []byte {
	rest := bytes.TrimLeft(p.text[p.at:], " \t\r\n:,")
	p.at = len(p.text) - len(rest)
	return rest
}

func (p *parser) take(length int) []byte {
	p.at += length
	return p.text[p.at-length : p.at]
}

func (p *parser) read(v *Value, depth int) (err error) {
	rest := p.rest()
	v.Offset = int64(p.at)
	if p.count++; p.count > maxValues {
		return fmt.Errorf("there are more than %d values, not counting those in lists of numbers", maxValues)
	}
	switch {
	case rest[0] == '"':
		v.Data, err = p.quoted()
	case rest[0] != '{' && rest[0] != '[':
		v.Data = p.word()
	case depth == MaxNesting:
		err = fmt.Errorf("at %s, objects and lists are nested more than %d deep", Position(p.text, v.Offset), MaxNesting)
	case rest[0] == '{':
		var fields Object
		fields, err = p.children(v, depth, true)
		v.Data = fields
	default:
		if next := 1 + bytes.IndexAny(rest[1:], `[]{"`); rest[next] == ']' {
			v.Data = Numbers(p.take(next + 1))
			break
		}
		var items List
		items, err = p.children(v, depth, false)
		v.Data = items
	}
	return err
}

func (p *parser) quoted() (text string, err error) {
	rest, end := p.rest(), 1
	for ; rest[end] != '"'; end++ {
		if rest[end] == '\\' {
			end++
		}
	}
	err = json.Unmarshal(p.take(end+1), &text)
	return text, err
}

// word reads a number, true, false or null.
func (p *parser) word() any {
	rest := p.rest()
	if end := bytes.IndexAny(rest, " \t\r\n,]}"); end >= 0 {
		rest = rest[:end]
	}
	word := string(p.take(len(rest)))
	if data, isLiteral := literals[word]; isLiteral {
		return data
	}
	return json.Number(word)
}

var literals = map[string]any{"null": nil, "true": true, "false": false}

func (p *parser) children(parent *Value, depth int, named bool) (children []*Value, err error) {
	p.take(len("{"))
	for rest := p.rest(); rest[0] != '}' && rest[0] != ']'; rest = p.rest() {
		child := &Value{Parent: parent, Name: strconv.Itoa(len(children))}
		if named {
			if child.Name, err = p.quoted(); err != nil {
				return nil, err
			}
		}
		if err := p.read(child, depth+1); err != nil {
			return nil, err
		}
		children = append(children, child)
	}
	p.take(len("}"))
	return children, nil
}
