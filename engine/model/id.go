package model

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"sluice/internal/fields"
)

const runID = "run" // reserved: it begins the paths of the run's settings

// ValidID reports whether id holds only letters, digits, _ and -, and is
// neither empty nor "run".
func ValidID(id string) bool {
	return id != "" && id != runID && !strings.ContainsFunc(id, func(r rune) bool {
		return !isWordRune(r) && r != '_' && r != '-'
	})
}

func isWordRune(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }

// FreeID makes from a label a valid id that nothing in the model has.
func (m *Model) FreeID(label string) string {
	stem := slug(label)
	taken := map[string]bool{runID: true}
	for _, id := range m.ids() {
		taken[id] = true
	}
	for _, id := range slices.Concat(idsOf(m.Scenarios), idsOf(m.Groups), idsOf(m.Scores)) {
		taken[id] = true
	}
	id := stem
	for n := 2; taken[id]; n++ {
		id = stem + "_" + strconv.Itoa(n)
	}
	return id
}

func slug(label string) string {
	const longest = 40
	words := strings.FieldsFunc(strings.ToLower(label), func(r rune) bool { return !isWordRune(r) })
	runes := []rune(strings.Join(words, "_"))
	return cmp.Or(strings.TrimRight(string(runes[:min(len(runes), longest)]), "_"), "node")
}

// ids lists those that a setting's path can begin with.
func (m *Model) ids() []string {
	return slices.Concat(idsOf(m.Nodes), idsOf(m.Resources), idsOf(m.Types), m.valueIDs(), idsOf(m.Measures))
}

// idsOf lists the ids of the items of one of a model's lists.
func idsOf[T any](items []T) []string {
	id := fields.At[T, string](fields.Of[T]()[0])
	ids := make([]string, len(items))
	for i := range items {
		ids[i] = *id(&items[i])
	}
	return ids
}

// withID finds an item of one of a model's lists, or gives nil.
func withID[T any](items []T, id string) *T {
	if i := slices.Index(idsOf(items), id); i >= 0 {
		return &items[i]
	}
	return nil
}

// labelOf is the label of the item with an id, if there is one.
func labelOf[T any](items []T, id string) string {
	if item := withID(items, id); item != nil {
		return *fields.At[T, string](fields.Named(fields.Of[T](), "label"))(item)
	}
	return ""
}
