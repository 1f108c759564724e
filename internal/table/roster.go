package table

import (
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
)

// Roster has a row for each period: the staff that were found, and then today's.
func Roster(m *model.Model, r *result.Roster) Study {
	header := []string{
		"clock", "from", "to", "arrivals",
		"staff", "within_target", "half_width", "staff_today", "within_target_today", "half_width_today",
	}
	staffing := func(s result.Staffing) []cell { return numbers(s.Staff, s.WithinTarget.Mean, s.WithinTarget.HalfWidth) }
	var rows [][]cell
	for _, p := range r.Periods {
		rows = append(rows, slices.Concat(texts(phrase.Clock(m, p.From)), numbers(p.From, p.To, p.Arrivals), staffing(p.Found), staffing(p.Today)))
	}
	return Study{[]page{newPage("Roster", header, rows)}}
}
