package cells

import (
	"iter"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// The marks that divide a cell. Between two digits, a comma or a colon is part of a number.
const (
	betweenItems = ";\n"
	betweenParts = ",;\n"
	afterName    = ":"
	anyMark      = betweenParts + afterName
)

// outermost yields the position of each byte that is in no brackets and no quotes.
// The last is the text's length, if all of those are closed.
func outermost(text string) iter.Seq[int] {
	return func(yield func(int) bool) {
		depth, quoted := 0, false
		for i := 0; i < len(text) && depth >= 0; i++ {
			switch b := text[i]; {
			case quoted && b == '\\':
				i++
			case quoted || b == '"':
				quoted = quoted != (b == '"')
			case b == '(' || b == '[' || b == '{':
				depth++
			case b == ')' || b == ']' || b == '}':
				depth--
			case depth == 0 && !yield(i):
				return
			}
		}
		if depth == 0 && !quoted {
			yield(len(text))
		}
	}
}

func isBalanced(text string) bool {
	for i := range outermost(text) {
		if i == len(text) {
			return true
		}
	}
	return false
}

// cut divides a text at the first of some marks.
func cut(text, marks string) (before, after string, found bool) {
	isDigit := func(i int) bool { return i >= 0 && i < len(text) && '0' <= text[i] && text[i] <= '9' }
	for i := range outermost(text) {
		if i < len(text) && strings.IndexByte(marks, text[i]) >= 0 && (strings.IndexByte(betweenItems, text[i]) >= 0 || !isDigit(i-1) || !isDigit(i+1)) {
			return strings.TrimSpace(text[:i]), strings.TrimSpace(text[i+1:]), true
		}
	}
	return strings.TrimSpace(text), "", false
}

func has(text, marks string) bool {
	_, _, found := cut(text, marks)
	return found
}

// split leaves out the parts that are empty.
func split(text, marks string) (parts []string) {
	for text != "" {
		var part string
		if part, text, _ = cut(text, marks); part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

// unwrapped is a text without any parentheses around the whole of it.
func unwrapped(text string) string {
	if len(text) >= 2 && text[0] == '(' && text[len(text)-1] == ')' && isBalanced(text[1:len(text)-1]) {
		return strings.TrimSpace(text[1 : len(text)-1])
	}
	return text
}

// Quote gives a text in the form that is read exactly as it stands, with no check.
func Quote(text string) string { return escapes.Replace(strconv.Quote(text)) }

func unquote(text string) (string, bool) {
	if !strings.HasPrefix(text, `"`) {
		return "", false
	}
	plain, err := strconv.Unquote(text)
	return plain, err == nil
}

var escapeOfWorkbook = regexp.MustCompile(`_x[[:xdigit:]]{4}_`)

// isPlain reports whether a text comes out of a spreadsheet as it went in.
func isPlain(text string) bool {
	return text != "" && text == strings.TrimSpace(text) && !strings.HasPrefix(text, jsonLead) && !strings.HasPrefix(text, listLead) &&
		!escapeOfWorkbook.MatchString(text) &&
		!strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && unicode.IsControl(r) || r == '\ufffe' || r == '\uffff' })
}

// Fold is a name without its letter case, spaces and punctuation, for comparing.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}
