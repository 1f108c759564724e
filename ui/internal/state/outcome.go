package state

import (
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/notation"
)

// outcome is a result with the model that gave it.
type outcome struct {
	result    *result.Result
	model     *model.Model
	behaviour string
	worded    *model.Model // whose labels its warnings have
	carried   bool         // across a change of id, so a run would draw other numbers
}

func (o outcome) whole() bool {
	return o.result != nil && !o.carried && !o.misnames() && o.result.Replications == o.model.Run.Replications
}

// quickToRepeat reports whether another run would soon give the same figures.
func (o outcome) quickToRepeat() bool {
	return !o.carried && o.result.Replications == o.model.Run.Replications && o.result.Events <= mostUnasked
}

// misnames reports whether a warning has a label that has changed since. Warnings
// are prose, which only another run can word afresh.
func (o outcome) misnames() bool {
	if o.result == nil {
		return false
	}
	now := notation.NamesOf(o.model)
	for id, old := range notation.NamesOf(o.worded) {
		if now.Of(id) != old && slices.ContainsFunc(o.result.Warnings, func(w string) bool { return strings.Contains(w, old) }) {
			return true
		}
	}
	return false
}
