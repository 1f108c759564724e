package watch

import (
	"fmt"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
	"sluice/internal/words"
)

// valuesOf has a line for each number that an entity carries.
func valuesOf(m *model.Model, s *result.Story) string {
	lines := make([]string, len(s.Values))
	for i, v := range s.Values {
		name := m.NameOf(v.ID)
		if v.ID == "priority" {
			name = "Priority"
		}
		lines[i] = name + ": " + phrase.Level(v.Value)
	}
	return strings.Join(lines, "\n")
}

// routeOf says how far along its route an entity is. It is empty if it has none.
func routeOf(m *model.Model, s *result.Story) string {
	const mostAhead = 6
	at := slices.IndexFunc(m.Types, func(t model.Type) bool { return t.ID == s.Type })
	if at < 0 || len(m.Types[at].Steps()) == 0 {
		return ""
	}
	var stations []string
	for _, step := range m.Types[at].Steps() {
		stations = append(stations, m.NameOf(step.To))
	}
	begun := min(s.Step, len(stations)) // A story may be a moment older than its model.
	text := "Not yet begun."
	if begun > 0 {
		text = fmt.Sprintf("Step %d of %d: %s.", begun, len(stations), stations[begun-1])
	}
	if ahead := stations[begun:]; len(ahead) > 0 && s.State != absent {
		text += " Still to come: " + words.List(ahead, mostAhead) + "."
	}
	return text
}
