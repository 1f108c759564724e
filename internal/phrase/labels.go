package phrase

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"sluice/engine/model"
)

// WithoutIDs is for readers who know things by their labels. The engine's messages
// name one as `"Triage" (process_3)`; this leaves out the part in brackets.
func WithoutIDs(m *model.Model, message string) string {
	parts := strings.Split(message, `" (`)
	for i := 1; i < len(parts); i++ {
		if id, rest, closed := strings.Cut(parts[i], ")"); closed && hasID(m, id) {
			parts[i] = `"` + rest
		} else {
			parts[i] = `" (` + parts[i]
		}
	}
	return strings.Join(parts, "")
}

// ByLabels is [WithoutIDs] for readers who know settings by their labels too. The
// engine's messages name one as `"Counts as lost" (in a file, lost)`.
func ByLabels(m *model.Model, message string) string {
	return nameInFile.ReplaceAllString(WithoutIDs(m, message), `"`)
}

var nameInFile = regexp.MustCompile(`" \(in a file, \w+\)`)

// FirstNamed is the id of the first node or resource in one of the engine's messages, if any.
func FirstNamed(m *model.Model, message string) string {
	for _, found := range quotedName.FindAllStringSubmatch(message, -1) {
		if id := cmp.Or(found[2], found[1]); m.Node(id) != nil || m.Resource(id) != nil {
			return id
		}
	}
	return ""
}

var quotedName = regexp.MustCompile(`"((?:[^"\\]|\\.)*)"(?: \(([^ ()]+)\))?`)

func hasID(m *model.Model, id string) bool {
	return m.Node(id) != nil || m.Resource(id) != nil ||
		slices.ContainsFunc(m.Types, func(t model.Type) bool { return t.ID == id }) ||
		slices.ContainsFunc(m.Scenarios, func(s model.Scenario) bool { return s.ID == id })
}
