package model

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// Encode writes the model as indented JSON that [Decode] reads back, whether
// or not the model can run. It fails on NaN, an infinity or a model past the
// limits on size.
func (m *Model) Encode() ([]byte, error) {
	if err := m.checkSize().Err(); err != nil {
		return nil, err
	}
	whole := *m
	whole.Format, whole.TimeUnit = Format, TimeUnits.Of(m.TimeUnit).Value
	root, err := valueOf(whole)
	if err != nil {
		return nil, fmt.Errorf("the model cannot be written: %w", err)
	}
	var p printer
	p.block(root, "")
	if p.WriteByte('\n'); p.Len() > MaxFileSize {
		return nil, errTooLarge
	}
	return p.Bytes(), nil
}

// Behaviour is a digest of all that affects a run. It ignores names, labels,
// colours, positions, notes and scenarios.
func (m *Model) Behaviour() string {
	bare := Model{
		TimeUnit: TimeUnits.Of(m.TimeUnit).Value, Run: m.Run, Links: m.Links,
		Types:     cloneEach(m.Types, func(t Type) Type { return Type{ID: t.ID, Priority: t.Priority} }),
		Resources: slices.Clone(m.Resources), Nodes: slices.Clone(m.Nodes),
	}
	for i := range bare.Resources {
		bare.Resources[i].Label = ""
	}
	for i := range bare.Nodes {
		n := &bare.Nodes[i]
		n.Label, n.X, n.Y = "", nil, nil
	}
	digest := sha256.New()
	if json.NewEncoder(digest).Encode(bare) != nil {
		return "invalid" // Only NaN and the infinities fail, and no such model runs.
	}
	return hex.EncodeToString(digest.Sum(nil)[:16])
}

func valueOf[T any](part T) (*value, error) {
	text, err := json.Marshal(part)
	if err != nil {
		return nil, err
	}
	return parse(text)
}

// compact is the value as JSON with no spaces.
func (v *value) compact() json.RawMessage {
	p := printer{tight: true}
	p.inline(v)
	return p.Bytes()
}

const (
	lineWidth      = 120
	numbersPerLine = 10
)

// printer lays JSON out for version control: what fits on a line stays on one.
type printer struct {
	bytes.Buffer
	tight bool
}

func (p *printer) block(v *value, indent string) {
	start := p.Len()
	p.inline(v)
	if p.Len()-start+len(indent)+len(v.name) <= lineWidth && v.parent != nil {
		return
	}
	inner := indent + "  "
	switch data := v.data.(type) {
	case object:
		p.Truncate(start)
		p.children(data, "{\n"+inner, ",\n"+inner, "\n"+indent+"}", func(f *value) { p.block(f, inner) })
	case list:
		p.Truncate(start)
		p.children(data, "[\n"+inner, ",\n"+inner, "\n"+indent+"]", func(item *value) { p.block(item, inner) })
	case numbers:
		p.Truncate(start)
		var lines []string
		for line := range slices.Chunk(slices.Collect(data.items()), numbersPerLine) {
			lines = append(lines, strings.Join(line, ", "))
		}
		p.WriteString("[\n" + inner + strings.Join(lines, ",\n"+inner) + "\n" + indent + "]")
	}
}

func (p *printer) inline(v *value) {
	switch data := v.data.(type) {
	case object:
		p.children(data, "{", p.spaced(","), "}", p.inline)
	case list:
		p.children(data, "[", p.spaced(","), "]", p.inline)
	case numbers:
		p.WriteString(strings.NewReplacer(",", p.spaced(","), " ", "", "\n", "", "\r", "", "\t", "").Replace(string(data)))
	case string:
		p.quote(data)
	case nil:
		p.WriteString("null")
	default:
		fmt.Fprint(p, data)
	}
}

func (p *printer) children(children []*value, opening, between, closing string, write func(*value)) {
	p.WriteString(opening)
	for i, child := range children {
		if i > 0 {
			p.WriteString(between)
		}
		if opening[0] == '{' {
			p.quote(child.name)
			p.WriteString(p.spaced(":"))
		}
		write(child)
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
