package typeface

import (
	"sort"
	"strings"
)

const ellipsis = "…"

// Shorten returns the text if it fits the width, and otherwise as much of it as
// fits with an ellipsis.
func Shorten(text string, s Style, width float64) string {
	if len(text) <= mostBytes(s, width) && Width(text, s) <= width {
		return text
	}
	return strings.TrimRight(fittingStart(text, ellipsis, s, width), " ") + ellipsis
}

// Wrap breaks text into lines that fit the width: at its line ends, then at
// spaces, and within a word only if that word is too long for a line.
func Wrap(text string, s Style, width float64) []string {
	var lines []string
	for rest := range strings.SplitSeq(text, "\n") {
		for more := true; more; more = rest != "" {
			line := firstLine(rest, s, width)
			lines = append(lines, strings.TrimRight(line, " \r"))
			rest = strings.TrimLeft(rest[len(line):], " ")
		}
	}
	return lines
}

func firstLine(text string, s Style, width float64) string {
	if len(text) <= mostBytes(s, width) && Width(text, s) <= width {
		return text
	}
	line := fittingStart(text, "", s, width)
	if space := strings.LastIndexByte(text[:min(len(text), len(line)+1)], ' '); space > 0 {
		return text[:space]
	}
	return line
}

// fittingStart is the longest start of the text that fits with the suffix, and
// at least one letter.
func fittingStart(text, suffix string, s Style, width float64) string {
	var ends []int
	for i := range text {
		if i > 0 {
			ends = append(ends, i)
		}
		if i > mostBytes(s, width) {
			break
		}
	}
	if len(ends) == 0 {
		return text
	}
	tooLong := sort.Search(len(ends), func(i int) bool { return Width(text[:ends[i]]+suffix, s) > width })
	return text[:ends[max(0, tooLong-1)]]
}

// mostBytes is more text than can fit the width, so that a very long text is
// never shaped whole.
func mostBytes(s Style, width float64) int { return 16 + int(16*max(0, width)/s.Size) }
