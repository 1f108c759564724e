package notation

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"sluice/engine/result"
	"sluice/internal/label"
	"sluice/internal/phrase"
)

// Brief is Words, cut to what a sentence or a cell can hold.
func (s Setting) Brief(value json.RawMessage) string {
	const longest = 120
	return label.Shorten(s.Words(value), longest)
}

// At keeps a value apart from a name that ends in a number, such as a
// shift's, and holds a value of many words together.
func (s Setting) At(value json.RawMessage) string {
	words := s.Brief(value)
	_, isNumber := NumberIn(value)
	switch last, _ := utf8.DecodeLastRuneInString(s.Name); {
	case !isNumber && strings.Contains(words, " "):
		return s.Name + " (" + words + ")"
	case unicode.IsDigit(last):
		return s.Name + " = " + words
	}
	return s.Name + " " + words
}

// Combination words values by their paths.
func (w *Writer) Combination(set map[string]json.RawMessage) string {
	return Listed(slices.Sorted(maps.Keys(set)), func(path string) string { return w.Setting(path).At(set[path]) })
}

// Notes words a search's notes with the user's names. A search that has no
// remarks, such as one read from JSON, keeps its paths.
func (w *Writer) Notes(search *result.Search) []string {
	notes := slices.Clone(search.Notes)
	for i, remark := range search.Remarks[:min(len(search.Remarks), len(notes))] {
		notes[i] = phrase.WithoutIDs(w.model, remark.Sentence(w.Combination))
	}
	return notes
}
