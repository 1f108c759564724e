package model

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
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
	for _, s := range m.Scenarios {
		taken[s.ID] = true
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

// ids lists the ids of the nodes, resources and types.
func (m *Model) ids() []string {
	var ids []string
	for i := range m.Nodes {
		ids = append(ids, m.Nodes[i].ID)
	}
	for _, r := range m.Resources {
		ids = append(ids, r.ID)
	}
	for _, t := range m.Types {
		ids = append(ids, t.ID)
	}
	return ids
}
