package phrase

import (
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

func hasID(m *model.Model, id string) bool {
	return m.Node(id) != nil || m.Resource(id) != nil ||
		slices.ContainsFunc(m.Types, func(t model.Type) bool { return t.ID == id }) ||
		slices.ContainsFunc(m.Scenarios, func(s model.Scenario) bool { return s.ID == id })
}
