package state

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/words"
)

// ChangeEquals joins a setting and its value in a name that is made from a change.
const ChangeEquals = " = "

// Named is a scenario with a name of the user's, which stays.
func Named(s model.Scenario, name string) model.Scenario {
	s.Label, s.AutoLabel = strings.TrimSpace(name), false
	return s
}

// NewScenario returns a scenario with a free id and no changes. It is not yet in the model.
func NewScenario(m *model.Model) model.Scenario {
	for n := len(m.Scenarios) + 1; ; n++ {
		if id := fmt.Sprint("scenario_", n); scenarioIndex(m, id) < 0 {
			return model.Scenario{ID: id}
		}
	}
}

// PutScenario adds a scenario to the model, or replaces the one with its id.
func PutScenario(m *model.Model, s model.Scenario) {
	if at := scenarioIndex(m, s.ID); at >= 0 {
		m.Scenarios[at] = s
	} else {
		m.Scenarios = append(m.Scenarios, s)
	}
}

// DeleteScenario removes a scenario.
func DeleteScenario(m *model.Model, id string) {
	if m.Scenarios = slices.DeleteFunc(m.Scenarios, func(s model.Scenario) bool { return s.ID == id }); len(m.Scenarios) == 0 {
		m.Scenarios = nil
	}
}

// WithChange is a scenario with one more change, which sets one or more paths. The
// change names the scenario if it is the only one and the user has given no name.
func WithChange(s model.Scenario, change map[string]json.RawMessage, name string) model.Scenario {
	unnamed := len(s.Set) == 0 && s.Label == "" || s.AutoLabel
	set := map[string]json.RawMessage{}
	maps.Copy(set, s.Set)
	for path := range change {
		maps.DeleteFunc(set, func(own string, _ json.RawMessage) bool { return PathWithin(own, path) })
	}
	maps.Copy(set, change)
	if s.Set = set; unnamed && len(set) == len(change) {
		s.Label, s.AutoLabel = name, true
	} else {
		dropChangeFromName(&s)
	}
	return s
}

// RemoveChanges takes changes out of a scenario, which goes with its last one.
func RemoveChanges(m *model.Model, id string, paths ...string) {
	at := scenarioIndex(m, id)
	if at < 0 {
		return
	}
	s := &m.Scenarios[at]
	maps.DeleteFunc(s.Set, func(path string, _ json.RawMessage) bool { return slices.Contains(paths, path) })
	if dropChangeFromName(s); len(s.Set) == 0 {
		DeleteScenario(m, id)
	}
}

// PathWithin reports whether a path is another, or lies below it.
func PathWithin(path, outer string) bool { return strings.HasPrefix(path+".", outer+".") }

func dropChangeFromName(s *model.Scenario) {
	if s.AutoLabel {
		*s = Named(*s, words.Capitalised(strings.ReplaceAll(s.ID, "_", " ")))
	}
}

func scenarioIndex(m *model.Model, id string) int {
	return slices.IndexFunc(m.Scenarios, func(s model.Scenario) bool { return s.ID == id })
}

// TryChange makes a change to a model. If it cannot be made whole, nothing changes.
func TryChange(m *model.Model, c result.Change) {
	if changed := m.Clone(); changed.Apply(model.Scenario{Set: c.Set}.Changes()...) == nil {
		*m = *changed
	}
}

// KeepChange adds a change to a model as a scenario, unless it has that one.
func KeepChange(m *model.Model, c result.Change, name string) {
	kept := WithChange(NewScenario(m), c.Set, name)
	if !slices.ContainsFunc(m.Scenarios, func(s model.Scenario) bool { return slices.Equal(s.Changes(), kept.Changes()) }) {
		PutScenario(m, kept)
	}
}
