// Package label cuts users' labels to the room that a chart or the diagram has
// for them, so that those that differ still do.
package label

import (
	"fmt"
	"slices"
	"sort"
	"unicode/utf8"

	"sluice/internal/lists"
	"sluice/internal/typeface"
)

// Shorten cuts the middle out of a text of more than most characters. The ends
// stay, because that is where similar names differ.
func Shorten(text string, most int) string {
	runes := []rune(text)
	if len(runes) <= most {
		return text
	}
	kept := max(0, most-1)
	tail := kept / 3
	return fmt.Sprintf("%s…%s", string(runes[:kept-tail]), string(runes[len(runes)-tail:]))
}

// Fit shortens a text in its middle until it is no wider than width.
func Fit(text string, style typeface.Style, width float64) string {
	const narrowestLetter = 0.2
	length := min(utf8.RuneCountInString(text), int(max(0, width)/(narrowestLetter*style.Size)))
	tooWide := func(length int) bool { return typeface.Width(Shorten(text, length), style) > width }
	if tooWide(length) {
		length = sort.Search(length, tooWide) - 1
	}
	return Shorten(text, length)
}

// FitAll is [Fit] for texts that stand together, and so must still differ.
func FitAll(texts []string, style typeface.Style, width float64) []string {
	return CutAll(texts, func(text string) string { return Fit(text, style, width) })
}

// CutAll shortens texts with a function that keeps their start. Those that it
// would make alike begin where they differ or, failing that, with their position.
func CutAll(texts []string, cut func(string) string) []string {
	short := lists.Map(texts, cut)
	for _, group := range confused(texts, short) {
		from := parting(texts, group)
		for _, i := range group {
			short[i] = cut("…" + string([]rune(texts[i])[from:]))
		}
	}
	for _, group := range confused(texts, short) {
		for _, i := range group {
			short[i] = cut(fmt.Sprintf("%d: %s", i+1, texts[i]))
		}
	}
	return short
}

// confused groups the positions of texts that differ, but whose short forms do not.
func confused(texts, short []string) (groups [][]int) {
	alike := map[string][]int{}
	for i, text := range short {
		alike[text] = append(alike[text], i)
	}
	for _, group := range alike {
		if slices.ContainsFunc(group, func(i int) bool { return texts[i] != texts[group[0]] }) {
			groups = append(groups, group)
		}
	}
	return groups
}

// parting counts the letters with which all of a group begin, less the start
// of the word in which they part, if that is near.
func parting(texts []string, group []int) int {
	const near = 4
	common := []rune(texts[group[0]])
	for _, i := range group[1:] {
		n, other := 0, []rune(texts[i])
		for n < min(len(common), len(other)) && common[n] == other[n] {
			n++
		}
		common = common[:n]
	}
	from := len(common)
	for from > max(0, len(common)-near) && common[from-1] != ' ' {
		from--
	}
	return from
}
