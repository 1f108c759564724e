package phrase

import (
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
)

// Chain says what an entity waits for, and why. It is empty if it is not waiting.
// As in [Headline], no label is the subject of a verb.
func Chain(m *model.Model, s result.Story) string {
	if len(s.Chain) == 0 {
		return ""
	}
	if first := s.Chain[0]; first.ID == s.Node && first.Reason == result.Unwoken {
		return "Waiting in " + m.NameOf(s.Node) + " to be woken."
	}
	steps := make([]string, len(s.Chain))
	for i, hold := range s.Chain {
		steps[i] = m.NameOf(hold.ID) + " (" + states[hold.Reason] + ")"
	}
	return "Waiting for " + strings.Join(steps, ", held up by ") + "."
}

var states = map[result.Reason]string{
	result.Full:       "full",
	result.Stuck:      "blocked",
	result.Short:      "short of a resource",
	result.Kept:       "kept by entities that wait",
	result.Busy:       "busy",
	result.OffShift:   "off shift",
	result.Broken:     "broken down",
	result.Unwoken:    "holding entities until they are woken",
	result.Deadlocked: "part of a deadlock",
}
