package results

import (
	"fmt"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
)

// A ring is all of a run's deadlocks among the same nodes.
type ring struct {
	first result.Deadlock
	count int
}

// ringsOf keeps the order in which the rings first closed.
func ringsOf(deadlocks []result.Deadlock) []ring {
	var rings []ring
	places := map[string]int{}
	for _, d := range deadlocks {
		nodes := fmt.Sprintf("%q", slices.Sorted(slices.Values(d.Nodes)))
		if _, seen := places[nodes]; !seen {
			places[nodes], rings = len(rings), append(rings, ring{first: d})
		}
		rings[places[nodes]].count++
	}
	return rings
}

func (r ring) text(m *model.Model) string {
	text := deadlockText(m, r.first)
	if r.count > 1 {
		text += fmt.Sprintf(" This ring closes %d times in all.", r.count)
	}
	return text
}
