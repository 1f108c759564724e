package watch

import (
	"fmt"

	"sluice/engine/result"
	"sluice/internal/phrase"
)

// companyOf says with whom an entity goes. Each sentence begins with a space.
func companyOf(s *result.Story) (text string) {
	if s.Activity == result.Accompanying {
		text = fmt.Sprintf(" It is in the set that entity %d leads.", s.Leader)
	}
	if s.Riders > 0 && s.State != absent {
		text += " It carries " + phrase.Count(s.Riders, "other", "others") + "."
	}
	if s.Pieces > 0 {
		text += fmt.Sprintf(" It is piece %d of %d.", s.Piece, s.Pieces)
	}
	return text
}

// meaningOf explains the state of an entity's process.
func meaningOf(s *result.Story) string {
	switch {
	case s == nil:
		return states[absent]
	case s.Activity == result.Accompanying:
		return "It does whatever the leader of its set does."
	case s.Activity == result.Riding:
		return "It goes wherever its carrier goes, until it is unpacked."
	}
	return states[s.State]
}
