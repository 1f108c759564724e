package look

import (
	"strings"

	"sluice/internal/words"
)

// ErrorText gives an error's text a capital and a full stop, unless it begins
// with a file's name.
func ErrorText(err error) string {
	text := strings.TrimSuffix(err.Error(), ".") + "."
	if word, _, _ := strings.Cut(text, " "); strings.ContainsAny(word, `./\`) {
		return text
	}
	return words.Capitalised(text)
}
