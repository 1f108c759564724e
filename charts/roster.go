package charts

import (
	"sluice/charts/internal/describe"
	"sluice/engine/model"
	"sluice/engine/result"
)

// Roster shows the staff found for each period beside today's, and what each achieves.
func Roster(m *model.Model, r *result.Roster) Section {
	return publish(describe.NewStudy(m).Roster(r))
}
