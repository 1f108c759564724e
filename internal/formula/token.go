package formula

import (
	"regexp"
	"strings"
	"unicode"
)

// tokenClass is the position of a token's group in tokenPattern.
type tokenClass uint8

const (
	endOfText tokenClass = iota
	numeral
	name // perhaps in brackets, or several with dots between
	sign
)

type token struct {
	Span
	class tokenClass
	text  string // in lower case, and a sign in its usual spelling
}

const (
	inBrackets  = `\[[^\[\]]+\]`
	wordRunes   = `[\pL\pN\pM_]`
	numberForm  = `(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?%?`
	nameForm    = `(?:[\pL_]` + wordRunes + `*|` + inBrackets + `)(?:\.(?:` + wordRunes + `+|` + inBrackets + `))*`
	anyOtherOne = `<>|<=|>=|==|!=|[^\s\pZ]`
)

var tokenPattern = regexp.MustCompile(`(` + numberForm + `)|(` + nameForm + `)|(` + anyOtherOne + `)`)

// spellings has the signs that come from other languages and from word processors.
var spellings = map[string]string{"==": "=", "!=": "<>", "≠": "<>", "≤": "<=", "≥": ">=", "×": "*", "÷": "/", "−": "-", "–": "-"}

// tokensOf splits any text, and ends the list with an endOfText.
func tokensOf(text string) (all []token) {
	for _, at := range tokenPattern.FindAllStringSubmatchIndex(text, -1) {
		t := token{Span: Span{at[0], at[1]}, class: numeral}
		for at[2*t.class] < 0 {
			t.class++
		}
		t.text = strings.ToLower(t.In(text))
		if usual, has := spellings[t.text]; has {
			t.text = usual
		}
		all = append(all, t)
	}
	return append(all, token{Span: Span{len(text), len(text)}})
}

var unbracket = strings.NewReplacer("[", "", "]", "")

// Quote writes an id so that a formula reads it as one: in brackets, if need be.
func Quote(id string) string {
	if IsPlain(id) && !IsReserved(id) {
		return id
	}
	return "[" + id + "]"
}

// IsPlain reports whether an id starts with a letter, and holds only letters, digits and _.
func IsPlain(id string) bool {
	for i, r := range id {
		if !unicode.IsLetter(r) && (i == 0 || r != '_' && !unicode.In(r, unicode.Digit, unicode.Mark)) {
			return false
		}
	}
	return id != ""
}
