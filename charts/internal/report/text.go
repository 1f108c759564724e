package report

import (
	"html/template"
	"slices"
	"strings"
	"unicode/utf8"

	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/internal/typeface"
)

// typesetter escapes text for the page.
type typesetter struct{ typeface.Isolator }

// text sets each right-to-left label apart from the figures around it.
func (t typesetter) text(text string) template.HTML {
	var markup strings.Builder
	for piece, apart := range t.Pieces(text) {
		piece = template.HTMLEscapeString(piece)
		if apart {
			piece = "<bdi>" + piece + "</bdi>"
		}
		markup.WriteString(piece)
	}
	return template.HTML(markup.String())
}

// sentence is text in which no line ends within a figure such as "156 ± 26 min".
func (t typesetter) sentence(text string) template.HTML {
	words := strings.Split(text, " ")
	var joined strings.Builder
	for i, word := range words {
		switch {
		case i == 0:
		case word == "±", words[i-1] == "±", i > 1 && words[i-2] == "±" && isUnit(word):
			joined.WriteString("\u00a0")
		default:
			joined.WriteString(" ")
		}
		joined.WriteString(word)
	}
	return t.text(joined.String())
}

func isUnit(word string) bool {
	units := []model.TimeUnit{model.Second, model.Minute, model.Hour, model.Day}
	return slices.ContainsFunc(units, func(u model.TimeUnit) bool { return phrase.Unit(u) == strings.TrimRight(word, ".,;:)") })
}

// isLong tells a cell that may break anywhere from a figure, which keeps to one line.
func isLong(cell string) bool { return utf8.RuneCountInString(cell) > 24 }
