package charts

import (
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/describe"
)

// Roster shows the staff found for each period beside today's, and what each achieves.
func Roster(m *model.Model, r *result.Roster) Section {
	return Publish(describe.NewStudy(m).Roster(r))
}
