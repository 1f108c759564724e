package table

import (
	"cmp"
	"encoding/json"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
)

// Study is the sheets of one study. Their names are its own, so that they can
// also follow those of [WriteResults].
type Study struct{ pages []page }

// Write writes the study alone. CSV has room for only its first sheet.
func (s Study) Write(w io.Writer, format Format) error {
	if format != XLSX {
		return s.pages[0].writeCSV(w, format)
	}
	return writeXLSX(w, s.pages...)
}

// Warned is the study with a warning in the first row of its first sheet.
func (s Study) Warned(warning string) Study {
	pages := slices.Clone(s.pages)
	pages[0].rows = func(yield func([]cell) bool) {
		if yield(texts("warning", warning)) {
			s.pages[0].rows(yield)
		}
	}
	return Study{pages}
}

// rowsByTrial makes each trial's rows only when they are due, since all of them
// together would take more memory than the study.
func rowsByTrial(trials []result.Trial, rowsOf func(result.Trial) [][]cell) iter.Seq[[]cell] {
	return func(yield func([]cell) bool) {
		for _, t := range trials {
			for _, row := range rowsOf(t) {
				if !yield(row) {
					return
				}
			}
		}
	}
}

// remarkOn says why a trial has no figures, or why they may mislead.
func remarkOn(m *model.Model, t result.Trial) string {
	if t.Result == nil {
		return cmp.Or(phrase.WithoutIDs(m, t.Error), "Stopped before it ran.")
	}
	return strings.Join(byLabels(m, t.Result).Warnings, " ")
}

func estimate(f result.Figure, exists bool) []cell {
	if !exists {
		return texts("", "")
	}
	return numbers(f.Mean, f.HalfWidth)
}

// setting is one cell: a number, a word, or else the JSON itself.
func setting(value json.RawMessage) []cell {
	if v, err := strconv.ParseFloat(string(value), 64); err == nil {
		return numbers(v)
	}
	if word, err := strconv.Unquote(string(value)); err == nil {
		return texts(word)
	}
	return texts(string(value))
}
