package look

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// ErrorText gives an error's text a capital and a full stop, unless it begins
// with a file's name.
func ErrorText(err error) string {
	text := strings.TrimSuffix(err.Error(), ".") + "."
	if word, _, _ := strings.Cut(text, " "); strings.ContainsAny(word, `./\`) {
		return text
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
