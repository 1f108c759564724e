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
		steps[i] = holdText(m, hold, i == 0)
	}
	for i, hold := range s.Chain[1:] {
		if setHoldText(m, hold) != "" {
			steps[i+1] = "the wait for " + steps[i+1]
		}
	}
	return "Waiting for " + strings.Join(steps, ", held up by ") + "."
}

func holdText(m *model.Model, hold result.Hold, isOwn bool) string {
	if rest := setHoldText(m, hold); rest != "" {
		return rest
	}
	switch gate := GateOf(m, hold); {
	case hold.Reason == result.Cleaning && m.Resource(hold.ID) != nil:
		return m.NameOf(hold.ID) + " (wrapping up)"
	case gate == nil:
		return m.NameOf(hold.ID) + " (" + states[hold.Reason] + ")"
	case isOwn:
		return "the condition on the link to " + m.NameOf(gate.To)
	default:
		return Gate(m, *gate)
	}
}

// GateOf is the link whose condition a step of a chain waits for, or nil.
func GateOf(m *model.Model, hold result.Hold) *model.Link {
	// A story may be a moment older than its model.
	if hold.Reason != result.Unmet || hold.Link == nil || *hold.Link >= len(m.Links) {
		return nil
	}
	return &m.Links[*hold.Link]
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
	result.Unmet:      "a condition does not hold",
	result.OutOfStock: "out of stock",
	result.Filling:    "waiting for a batch to fill",
	result.Missing:    "missing a part",
	result.Unrepaired: "broken down, and waiting for repair",
	result.Changing:   "changing over",
	result.Cleaning:   "cleaning up",
	result.OnItsWay:   "travelling empty",
	result.Deadlocked: "part of a deadlock",
}
