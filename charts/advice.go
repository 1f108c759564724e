package charts

import (
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/describe"
)

// Advice says which changes help, the best first, and where one fewer would do.
func Advice(m *model.Model, a *result.Advice) Section { return Publish(describe.NewStudy(m).Advice(a)) }
