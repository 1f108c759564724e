package story

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
)

// visitCheck tries the visits to one node against what is expected of them.
type visitCheck func(m *model.Model, visits []result.Visit, expected []byte) error

// visitChecks has the expectations that are written "WORD.NODE".
var visitChecks = map[string]visitCheck{
	"started": column(func(_ *model.Model, v result.Visit) float64 { return v.Started.Units() }),
	"left":    column(func(_ *model.Model, v result.Visit) float64 { return v.Left.Units() }),
	"clock":   column(func(m *model.Model, v result.Visit) string { return phrase.Clock(m, v.Left.Units()) }),
	"order":   column(func(_ *model.Model, v result.Visit) int64 { return v.Entity }),
	"type":    column(func(_ *model.Model, v result.Visit) string { return v.Type }),
	"stays": func(_ *model.Model, visits []result.Visit, expected []byte) error {
		return compare(expected, func(want spread) error { return want.fits(visits) })
	},
}

func readsVisits(key string) bool {
	word, _, _ := strings.Cut(key, ".")
	return visitChecks[word] != nil
}

func column[T comparable](read func(*model.Model, result.Visit) T) visitCheck {
	return func(m *model.Model, visits []result.Visit, expected []byte) error {
		var got []T
		for _, v := range visits {
			got = append(got, read(m, v))
		}
		return compare(expected, func(want []T) error { return unless(slices.Equal(got, want), got, want) })
	}
}

func (o outcome) meets(key string, expected []byte) error {
	switch word, rest, _ := strings.Cut(key, "."); {
	case readsVisits(key):
		if o.model.Node(rest) == nil {
			return fmt.Errorf("there is no node %s", rest)
		}
		return visitChecks[word](o.model, o.visits[rest], expected)
	case word == "deadlock":
		return compare(expected, func(want result.Deadlock) error {
			got := o.result.Deadlocks
			return unless(len(got) == 1 && got[0].Time == want.Time && slices.Equal(got[0].Nodes, want.Nodes), got, want)
		})
	case word == "warning":
		return compare(expected, func(want []string) error {
			got := o.result.Warnings
			return unless(slices.ContainsFunc(got, func(text string) bool { return hasAll(text, want) }), got, want)
		})
	case word == "difference":
		id, path, _ := strings.Cut(rest, ".")
		i := slices.IndexFunc(o.scenarios, func(t result.Trial) bool { return t.ID == id && t.Difference != nil })
		if i < 0 {
			return fmt.Errorf("no scenario %s has run", id)
		}
		return meetsFigure(o.scenarios[i].Difference.Find, path, expected)
	}
	return meetsFigure(o.result.Find, key, expected)
}

// meetsFigure takes a value, or an estimate with its own tolerance. One
// replication must match exactly; several within 2.2 half-widths.
func meetsFigure(find func(string) (result.Figure, bool), path string, expected []byte) error {
	f, found := find(path)
	if !found {
		return fmt.Errorf("there is no figure %s", path)
	}
	if expected[0] != '[' {
		expected = fmt.Appendf(nil, "[%s, 0]", expected)
	}
	return compare(expected, func(pair [2]float64) error {
		want, slack, half := pair[0], pair[1]+1e-6, 0.0
		if isPercentile(path) {
			slack += 0.01 * math.Abs(want)
		}
		if f.HalfWidth.Known() {
			half = float64(f.HalfWidth)
		}
		near, precise := math.Abs(float64(f.Mean)-want) <= 2.2*half+slack, half <= 0.06*math.Abs(want)+1e-9
		return unless(near && precise, fmt.Sprint(f.Mean, " ± ", half), want)
	})
}

// isPercentile reports whether a figure is read off a histogram, to within 1%.
func isPercentile(path string) bool {
	return slices.ContainsFunc([]string{"p50", "p90", "p95"}, func(end string) bool { return strings.HasSuffix(path, end) })
}

// says wants an error that has each of the expected texts.
func says(err error, expected []byte) error {
	return compare(expected, func(want []string) error {
		return unless(err != nil && hasAll(err.Error(), want), err, want)
	})
}

func hasAll(text string, parts []string) bool {
	return len(parts) > 0 && !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(text, part) })
}

// compare reads what is expected, and hands it to a check.
func compare[T any](expected []byte, check func(want T) error) error {
	var want T
	in := json.NewDecoder(bytes.NewReader(expected))
	in.DisallowUnknownFields()
	if err := in.Decode(&want); err != nil {
		return err
	}
	return check(want)
}

func unless[G, W any](met bool, got G, want W) error {
	if met {
		return nil
	}
	return fmt.Errorf("got %v, want %v", got, want)
}
