package jsontree

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// Compact is the value as JSON with no spaces.
func (v *Value) Compact() json.RawMessage {
	p := printer{tight: true}
	p.inline(v)
	return p.Bytes()
}

// Indented lays the value out for version control: what fits on a line stays on one.
func (v *Value) Indented() []byte {
	var p printer
	p.block(v, "")
	p.WriteByte('\n')
	return p.Bytes()
}

const (
	lineWidth      = 120
	numbersPerLine = 10
)

type printer struct {
	bytes.Buffer
	tight bool
}

func (p *printer) block(v *Value, indent string) {
	start := p.Len()
	p.inline(v)
	if p.Len()-start+len(indent)+len(v.Name) <= lineWidth && v.Parent != nil {
		return
	}
	inner := indent + "  "
	switch data := v.Data.(type) {
	case Object:
		p.Truncate(start)
		p.children(data, "{\n"+inner, ",\n"+inner, "\n"+indent+"}", func(f *Value) { p.block(f, inner) })
	case List:
		p.Truncate(start)
		p.children(data, "[\n"+inner, ",\n"+inner, "\n"+indent+"]", func(item *Value) { p.block(item, inner) })
	case Numbers:
		p.Truncate(start)
		p.numbers(data, "[\n"+inner, ",\n"+inner, "\n"+indent+"]")
	}
}

func (p *printer) inline(v *Value) {
	switch data := v.Data.(type) {
	case Object:
		p.children(data, "{", p.spaced(","), "}", p.inline)
	case List:
		p.children(data, "[", p.spaced(","), "]", p.inline)
	case Numbers:
		p.numbers(data, "[", p.spaced(","), "]")
	case string:
		p.quote(data)
	case nil:
		p.WriteString("null")
	default:
		fmt.Fprint(p, data)
	}
}

func (p *printer) children(children []*Value, opening, between, closing string, write func(*Value)) {
	p.WriteString(opening)
	for i, child := range children {
		if i > 0 {
			p.WriteString(between)
		}
		if opening[0] == '{' {
			p.quote(child.Name)
			p.WriteString(p.spaced(":"))
		}
		write(child)
	}
	p.WriteString(closing)
}

func (p *printer) numbers(list Numbers, opening, betweenLines, closing string) {
	p.WriteString(opening)
	count, comma := 0, p.spaced(",")
	for item := range list.Items() {
		if count%numbersPerLine != 0 {
			p.WriteString(comma)
		} else if count > 0 {
			p.WriteString(betweenLines)
		}
		p.Write(item)
		count++
	}
	p.WriteString(closing)
}

func (p *printer) spaced(mark string) string {
	if p.tight {
		return mark
	}
	return mark + " "
}

func (p *printer) quote(text string) {
	out := json.NewEncoder(p)
	out.SetEscapeHTML(false)
	if out.Encode(text) == nil {
		p.Truncate(p.Len() - len("\n"))
	}
}
