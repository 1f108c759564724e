package inspector

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"sluice/internal/phrase"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

// longestTypedList is the most values that are shown as text. An entry lays out
// all of its text on every key, so a longer list is only summarised.
const longestTypedList = 60

// listEditor edits a list of numbers, which may be pasted from a spreadsheet.
func listEditor(r ref[[]float64], item codec[float64]) object {
	n := listOf(item)
	pasted := func(text string) {
		values, err := n.read(text)
		if err == nil {
			r.set(values)
		}
		r.report(r.key, err)
	}
	var content object
	if r.some(func(values []float64) bool { return len(values) > longestTypedList }) {
		content = look.Column(3, look.Caption(r.name), look.Row(fieldGap,
			r.form.Button(r.key+"/copy", look.Outlined, "Copy", func() { clipboard().SetContent(joined(r.first(), "\n")) }),
			r.form.Button(r.key+"/paste", look.Outlined, "Paste over", func() { pasted(clipboard().Content()) }),
			r.form.Button(r.key+"/clear", look.Outlined, "Clear", func() { r.set([]float64{}) }),
		))
	} else {
		n.Paste = func(text string) bool {
			long := len(listItems(text)) > longestTypedList
			if long {
				pasted(text)
			}
			return long
		}
		content = line(input(r.fixed(), n))
	}
	return column(3, content, r.fault(r.key), hint(summary(r, func(values []float64) string { return extent(values, item) })))
}

func extent(values []float64, item codec[float64]) string {
	switch len(values) {
	case 0:
		return "Type values with spaces between them, or paste a column"
	case 1:
		return "1 value: " + item.write(values[0])
	}
	return fmt.Sprintf("%s, from %s to %s",
		phrase.Count(len(values), "value", "values"), item.write(slices.Min(values)), item.write(slices.Max(values)))
}

func listOf(item codec[float64]) codec[[]float64] {
	return codec[[]float64]{
		Text:  form.Text{Lines: 2},
		write: func(values []float64) string { return joined(values, ", ") },
		read: func(text string) ([]float64, error) {
			items := listItems(text)
			if len(items) == 0 {
				return nil, errors.New("type at least one value")
			}
			values := make([]float64, 0, len(items))
			for i, text := range items {
				v, err := item.read(text)
				if err != nil {
					// Not wrapped: the answer to a question about one item would replace the list.
					return nil, fmt.Errorf("value %d: %s", i+1, err.Error())
				}
				values = append(values, v)
			}
			return values, nil
		},
	}
}

func joined(values []float64, separator string) string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = exact(v)
	}
	return strings.Join(texts, separator)
}

var unitWord = regexp.MustCompile(`^\pL+$`)

// listItems splits a typed or pasted list. A lone comma between digits is part
// of a number, a unit belongs to the number before it, and a heading is skipped.
func listItems(text string) []string {
	text = withoutBOM(text)
	if heading, rest, ok := strings.Cut(strings.TrimSpace(text), "\n"); ok && !strings.ContainsAny(heading, "0123456789") {
		text = rest
	}
	var items []string
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ";", " ")) {
		switch word = strings.TrimRight(word, ","); {
		case word == "":
		case word[0] > '9' && len(items) > 0 && unitWord.MatchString(word):
			items[len(items)-1] += " " + word
		case strings.Count(word, ",") > 1 || strings.Count(word, ".") > 1:
			items = append(items, strings.Split(word, ",")...)
		default:
			items = append(items, word)
		}
	}
	return items
}

func withoutBOM(pasted string) string { return strings.TrimPrefix(pasted, "\ufeff") }

func clipboard() fyne.Clipboard { return fyne.CurrentApp().Clipboard() }
