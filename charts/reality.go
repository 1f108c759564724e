package charts

import (
	"sluice/charts/internal/describe"
	"sluice/engine/model"
	"sluice/internal/reality"
)

// Reality shows an event log beside the model, the largest misfit first.
func Reality(m *model.Model, c *reality.Comparison) Section {
	return publish(describe.NewStudy(m).Reality(c))
}
