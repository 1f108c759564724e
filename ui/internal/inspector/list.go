package inspector

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"sluice/internal/formula"
	"sluice/internal/phrase"
	"sluice/ui/internal/form"
	"sluice/ui/internal/form/scope"
	"sluice/ui/internal/look"
)

// longestTypedList is the most values that are shown as text. An entry lays out
// all of its text on every key, so a longer list is only summarised.
const longestTypedList = 60

// listEditor edits a list of numbers, which may be pasted from a spreadsheet.
func listEditor(plain ref[[]float64], item codec[float64]) object {
	r, n := withFormulas(plain), listOrFormulas(item, plain.page.scope(formula.Fixed))
	pasted := func(text string) {
		values, err := n.read(text)
		if err == nil {
			r.set(values)
		}
		r.page.report(r.key, err)
	}
	var content object
	if plain.some(func(values []float64) bool { return len(values) > longestTypedList }) {
		content = look.Column(3, look.Caption(r.name), look.Row(fieldGap,
			r.page.form.Button(r.key+"/copy", look.Outlined, "Copy", func() { clipboard().SetContent(listText(r.first(), "\n")) }),
			r.page.form.Button(r.key+"/paste", look.Outlined, "Paste over", func() { pasted(clipboard().Content()) }),
			r.page.form.Button(r.key+"/clear", look.Outlined, "Clear", func() { r.set(written[[]float64]{value: []float64{}}) }),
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
	return column(3, content, r.page.fault(r.key), hint(summary(plain, func(values []float64) string { return extent(values, item) })))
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

// listOrFormulas reads a list whose items, set apart by semicolons or commas, may be formulas.
func listOrFormulas(item codec[float64], s *scope.Scope) codec[written[[]float64]] {
	cell := orFormula(item, s)
	return codec[written[[]float64]]{
		Text: form.Text{Lines: 2},
		write: func(w written[[]float64]) string {
			if w.formulas != nil {
				return listText(w, "; ")
			}
			return listText(w, ", ")
		},
		read: func(text string) (list written[[]float64], err error) {
			if list, err = readList(listItems(text), cell); len(text) > formula.MaxLength {
				return list, err
			}
			items := formulaItems(text)
			isName := func(item string) bool { return formula.IsPlain(item) && s.Fault(item) == nil } // "2, h" is not two hours.
			if slices.ContainsFunc(items, isName) || (err != nil || list.formulas != nil) && slices.ContainsFunc(items, func(item string) bool { return meansFormula(s, item) }) {
				return readList(items, cell)
			}
			return list, err
		},
	}
}

func readList(items []string, cell codec[written[float64]]) (list written[[]float64], err error) {
	if len(items) == 0 {
		return list, errors.New("type at least one value")
	}
	list.value = make([]float64, len(items))
	for i, text := range items {
		w, err := cell.read(text)
		if err != nil {
			// Not wrapped: the answer to a question about one item would replace the list.
			return list, fmt.Errorf("value %d: %s", i+1, err.Error())
		}
		if list.value[i] = w.value; w.formula() != "" {
			if list.formulas == nil {
				list.formulas = map[string]string{}
			}
			list.formulas[strconv.Itoa(i)] = w.formula()
		}
	}
	return list, nil
}

func listText(list written[[]float64], separator string) string {
	texts := make([]string, len(list.value))
	for i, v := range list.value {
		texts[i] = cmp.Or(list.formulas[strconv.Itoa(i)], exact(v))
	}
	return strings.Join(texts, separator)
}

// formulaItems splits at semicolons, at lines, and at a comma and space outside parentheses.
func formulaItems(text string) (items []string) {
	depth, from := 0, 0
	for i, c := range text + ";" {
		switch {
		case c == '(':
			depth++
		case c == ')':
			depth--
		case c == ';' || c == '\n' || c == ',' && depth == 0 && strings.HasPrefix(text[i:], ", "):
			items, from = append(items, strings.TrimSpace(text[from:i])), i+1
		}
	}
	return filledCells(items)
}

var unitWord = regexp.MustCompile(`^\pL+$`)

// listItems splits a typed or pasted list. A lone comma between digits is part
// of a number, a unit belongs to the number before it, and a heading is skipped.
func listItems(text string) []string {
	text = strings.TrimPrefix(text, "\ufeff")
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

func clipboard() fyne.Clipboard { return fyne.CurrentApp().Clipboard() }
