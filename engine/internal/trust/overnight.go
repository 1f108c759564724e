package trust

import (
	"fmt"
	"slices"

	"sluice/engine/internal/course"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/warning"
)

// latecomers warns of those who reach staff after these have cleared the line
// and gone. The model's own check warns only of staff who do not stay.
func latecomers(m *model.Model, r *result.Result) result.Warning {
	const noticeable = 0.25 // of the waiting that the staff cause
	if !course.Empties(m) {
		return result.Warning{}
	}
	lines := warning.LeftOvernight(r)
	for _, c := range r.Causes {
		n, resource := m.Node(c.ID), m.Resource(c.ID)
		stays := n != nil && n.Clears || resource != nil && resource.Clears
		at := slices.IndexFunc(lines, func(id string) bool { return c.In[id] > 0 })
		if stays && at >= 0 && c.Why[result.OffShift] > noticeable*c.Waiting {
			return result.Warning{Sort: result.WarnLatecomers, Nodes: []string{lines[at]}, Limit: c.ID, Text: fmt.Sprintf(
				"Some reach %s after the staff of %s have cleared the line and gone, and are left there overnight. "+
					"The night counts in the wait of those who are served after it. End the last shift later, or the arrivals sooner.",
				m.NameOf(lines[at]), m.NameOf(c.ID))}
		}
	}
	return result.Warning{}
}
