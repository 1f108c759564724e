// Package words holds the wording that even the model's checks need, and so
// imports nothing of ours. The rest is in package phrase.
package words

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// List gives "a, b and c". It has at most so many parts: if there are more
// items, the last part counts the rest, as in "a, b and 5 more".
func List(items []string, most int) string {
	if len(items) > most {
		named := most - 1
		items = append(slices.Clone(items[:named]), Thousands(strconv.Itoa(len(items)-named))+" more")
	}
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

// Thousands separates the thousands in a decimal number that has no sign.
func Thousands(number string) string {
	whole, _, _ := strings.Cut(number, ".")
	for i := len(whole) - 3; i > 0; i -= 3 {
		number = number[:i] + "," + number[i:]
	}
	return number
}

// Capitalised gives a text a capital letter.
func Capitalised(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}
