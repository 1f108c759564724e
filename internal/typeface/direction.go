package typeface

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"
)

// Isolator finds the right-to-left labels in a text. Unless a label is set
// apart, the figures after it take its direction: 15.5 ± 1.7 shows as 1.7 ± 15.5.
//
// It finds a label that it knows whole, with its digits and punctuation, and
// any other by its letters. The zero value knows none.
type Isolator struct{ labels []string }

// NewIsolator returns an isolator that knows these labels.
func NewIsolator(labels []string) Isolator {
	labels = slices.DeleteFunc(slices.Clone(labels), func(label string) bool { return !strings.ContainsFunc(label, turns) })
	slices.SortFunc(labels, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	return Isolator{labels}
}

// Pieces divides a text, and says of each piece whether to set it apart.
func (s Isolator) Pieces(text string) iter.Seq2[string, bool] {
	return func(yield func(string, bool) bool) {
		start := 0
		if strings.ContainsFunc(text, turns) {
			for at := range text {
				if at < start {
					continue
				}
				if end := at + s.labelLength(text[at:]); end > at {
					if !yield(text[start:at], false) || !yield(text[at:end], true) {
						return
					}
					start = end
				}
			}
		}
		yield(text[start:], false)
	}
}

// Isolate sets the labels apart with Unicode's marks, for where there is no markup.
func (s Isolator) Isolate(text string) string {
	const firstStrongIsolate, popIsolate = "\u2068", "\u2069"
	var marked strings.Builder
	for piece, apart := range s.Pieces(text) {
		if apart {
			piece = firstStrongIsolate + piece + popIsolate
		}
		marked.WriteString(piece)
	}
	return marked.String()
}

// labelLength is that of the label with which the text begins, or 0.
func (s Isolator) labelLength(text string) int {
	known := 0
	if i := slices.IndexFunc(s.labels, func(label string) bool { return strings.HasPrefix(text, label) }); i >= 0 {
		known = len(s.labels[i])
	}
	return max(known, wordsLength(text))
}

// wordsLength is that of the right-to-left words with which the text begins.
// A number belongs to them if it stands among them, or ends the text.
func wordsLength(text string) (length int) {
	for at, r := range text {
		switch {
		case turns(r) || length > 0 && unicode.IsMark(r):
			length = at + utf8.RuneLen(r)
		case length == 0 || !unicode.IsDigit(r) && !strings.ContainsRune(" -…\u200c\u200d", r):
			return length
		}
	}
	return len(text)
}

// turns reports whether a character makes text run from right to left.
func turns(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	return slices.Contains([]bidi.Class{bidi.R, bidi.AL, bidi.RLE, bidi.RLO, bidi.RLI}, properties.Class())
}
