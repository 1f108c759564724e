// Package spelling finds the word that a user probably meant.
package spelling

import (
	"fmt"
	"strings"
)

const longestWord = 100

// Suggest gives `; did you mean "word"?` for the known word that is nearest to
// a mistaken one, or nothing if there are no known words or none is near.
func Suggest(word string, known []string) string {
	if len(word) > longestWord {
		return ""
	}
	typed := []rune(strings.ToLower(word))
	best, least := "", len(typed)/2+2
	for _, candidate := range known {
		if len(candidate) > longestWord {
			continue
		}
		lower := strings.ToLower(candidate)
		d := distance(typed, []rune(lower))
		if len(typed) >= 3 && strings.Contains(lower, string(typed)) {
			d = min(d, 2)
		}
		if d < least && d < len(typed) {
			best, least = candidate, d
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", best)
}

// distance counts the letters to add, drop or change to turn a into b.
func distance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
