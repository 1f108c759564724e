package formula

import (
	"fmt"
	"iter"
	"unicode/utf8"
)

// Op is what a term does: one of these, an operator, or the name of a [Builtin].
// The operators are or, and, not, = <> < <= > >=, + - * / and ^.
type Op string

// The terms that are neither operators nor built in.
const (
	Literal Op = "literal"
	Named   Op = "name"   // an id
	Figure  Op = "figure" // the path of one, in a score
	Negated Op = "negated"
)

// Span is a part of a text, in bytes.
type Span struct{ From, To int }

// In cuts the span from its text.
func (s Span) In(text string) string { return text[s.From:s.To] }

// Term is a formula, or a part of one.
type Term struct {
	Op    Op
	Args  []*Term
	Value float64 // of a Literal
	ID    string  // of a Named or a Figure, without brackets
	Of    Sort    // what a Named may stand for here

	Word  Span // its own name, number or sign
	Whole Span // with its arguments, and any parentheses around it
}

// All yields the term and all those inside it.
func (t *Term) All() iter.Seq[*Term] { return func(yield func(*Term) bool) { t.each(yield) } }

func (t *Term) each(yield func(*Term) bool) bool {
	if !yield(t) {
		return false
	}
	for _, arg := range t.Args {
		if !arg.each(yield) {
			return false
		}
	}
	return true
}

// Has reports whether the formula uses an operator or a built-in name.
func (t *Term) Has(op Op) bool { return !t.each(func(part *Term) bool { return part.Op != op }) }

// Draws reports whether the formula can give another value with nothing changed.
func (t *Term) Draws() bool {
	return !t.each(func(part *Term) bool { return BuiltinOf(part.Op).Reads&Draws == 0 })
}

// Error is a fault at one place in a formula.
type Error struct {
	Text    string // the whole formula
	Span           // empty at the end of the text
	Message string
}

func (e *Error) Error() string {
	return fmt.Sprintf("at character %d of %.120q, %s", utf8.RuneCountInString(e.Text[:e.From])+1, e.Text, e.Message)
}
