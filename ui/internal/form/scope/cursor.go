package scope

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"sluice/internal/formula"
)

// Cursor is where typing has got to in a formula, which need not be whole.
type Cursor struct {
	Word  formula.Span    // the name that the cursor is in or after; it may be empty
	Typed string          // the part of it before the cursor
	Call  formula.Builtin // the innermost function that is open, if any is
	Arg   int             // which of its values, from 0

	before string // the text before the word
}

// At describes a position in a text, in bytes.
func At(text string, at int) Cursor {
	from := wordStart(text[:at])
	rest := strings.TrimLeftFunc(text[at:], func(r rune) bool { return inWord(r) || r == ']' })
	c := Cursor{Word: formula.Span{From: from, To: len(text) - len(rest)}, Typed: text[from:at], before: strings.TrimSpace(text[:from])}
	c.Call, c.Arg = openCall(text[:at])
	return c
}

func inWord(r rune) bool {
	return r == '_' || r == '.' || unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
}

// wordStart is where the name that ends a text begins. Anything may stand in brackets.
func wordStart(text string) (start int) {
	bracketed := false
	for i, r := range text {
		if r == '[' || r == ']' {
			bracketed = r == '['
		} else if !bracketed && !inWord(r) {
			start = i + utf8.RuneLen(r)
		}
	}
	return min(start, len(text))
}

// openCall looks back from the end of a text for a function that has not been closed.
func openCall(text string) (call formula.Builtin, arg int) {
	for i, depth := len(text)-1, 0; i >= 0; i-- {
		switch c := text[i]; {
		case c == ')':
			depth++
		case c == ',' && depth == 0:
			arg++
		case c == '(' && depth > 0:
			depth--
		case c == '(':
			if b := formula.BuiltinOf(formula.Op(lastWord(text[:i]))); b.IsCall {
				return b, arg
			}
			arg = 0
		}
	}
	return formula.Builtin{}, 0
}

func lastWord(text string) string {
	text = strings.TrimSpace(text)
	return strings.ToLower(text[wordStart(text):])
}

// wantsName is false after a value, so that the "m" of "5 min" is left alone.
func (c Cursor) wantsName() bool {
	first, _ := utf8.DecodeRuneInString(c.Typed)
	word := lastWord(c.before)
	afterValue := strings.HasSuffix(c.before, ")") || strings.HasSuffix(c.before, "%") || word != "" && word != "and" && word != "or" && word != "not"
	return !afterValue && !unicode.IsDigit(first) && first != '.'
}

// Prompts reports whether names are worth offering unasked.
func (c Cursor) Prompts() bool { return c.Typed != "" || c.Call.Takes != 0 || c.before == "=" }

// Param is the part of the function's usage that names the value at the cursor.
// It is empty past the last.
func (c Cursor) Param() formula.Span {
	from := len(c.Call.Name) + len("(")
	for i, param := range strings.Split(c.Call.Params, ", ") {
		if i == c.Arg || param == "..." {
			return formula.Span{From: from, To: from + len(param)}
		}
		from += len(param) + len(", ")
	}
	return formula.Span{}
}
