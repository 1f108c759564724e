package phrase

import (
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
)

// Chain says what an entity waits for, and why. It is empty if it is not waiting.
func Chain(m *model.Model, s result.Story) string {
	if len(s.Chain) == 0 {
		return ""
	}
	if first := s.Chain[0]; first.ID == s.Node && first.Reason == result.Unwoken {
		return "Waiting in " + m.NameOf(s.Node) + " to be woken."
	}
	var text strings.Builder
	text.WriteString("Waiting for " + m.NameOf(s.Chain[0].ID))
	for i, hold := range s.Chain[:len(s.Chain)-1] {
		next := s.Chain[i+1]
		if hold.Reason == result.Full && i == len(s.Chain)-2 {
			return text.String() + ", which is full because " + m.NameOf(next.ID) + " " + states[next.Reason] + "."
		}
		text.WriteString(", " + connectives[hold.Reason] + " " + m.NameOf(next.ID))
	}
	return text.String() + ", which " + states[s.Chain[len(s.Chain)-1].Reason] + "."
}

// connectives lead from one step of a chain to the next.
var connectives = map[result.Reason]string{
	result.Full:  "which is full because of",
	result.Stuck: "which is blocked by",
	result.Short: "which is short of",
	result.Kept:  "which is kept by entities that wait for",
}

// states end a chain.
var states = map[result.Reason]string{
	result.Full:       "is full",
	result.Stuck:      "is blocked",
	result.Short:      "is short of a resource",
	result.Kept:       "is kept by entities that wait",
	result.Busy:       "is busy",
	result.OffShift:   "is off shift",
	result.Broken:     "is broken down",
	result.Unwoken:    "holds its entities until they are woken",
	result.Deadlocked: "is part of a deadlock",
}
