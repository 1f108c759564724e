package charts

import (
	"slices"

	"sluice/charts/internal/describe"
	"sluice/engine/model"
	"sluice/engine/result"
)

// Advice says which changes help, the best first, and where one fewer would do.
func Advice(m *model.Model, a *result.Advice) Section { return publish(describe.NewStudy(m).Advice(a)) }

// Suggestion is a change that is worth making, in words.
type Suggestion struct {
	Change   result.Change
	Name     string // such as "One more at Doctors"
	Sentence string
}

// Suggestions lists the changes that help, and then the cuts that cost nothing.
func Suggestions(m *model.Model, a *result.Advice) []Suggestion {
	s := describe.NewStudy(m)
	return convert(slices.Concat(a.Changes, describe.OnlySpare(a)), func(c result.Change) Suggestion {
		return Suggestion{c, s.ChangeName(c), s.Suggestion(a, c)}
	})
}
