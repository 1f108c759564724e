package notation

import (
	"math"

	"sluice/internal/phrase"
	"sluice/internal/relative"
)

// change words a relative change to the setting.
func (s Setting) change(c relative.Change) string {
	switch {
	case c.Scales:
		return "× " + phrase.Exact(c.By)
	case c.By == 0:
		return "unchanged"
	}
	text := s.Write(math.Abs(c.By))
	switch {
	case c.By > 0:
		text += " more"
	case s.Range.IsWhole():
		text += " fewer"
	default:
		text += " less"
	}
	return text + when(s.FollowsShifts(), " on every shift")
}

// FollowsShifts reports whether the setting is a count with a schedule.
func (s Setting) FollowsShifts() bool {
	_, err := s.writer.model.Get(s.Path + ".steps")
	return err == nil && s.Range.IsWhole()
}
