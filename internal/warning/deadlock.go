package warning

import (
	"fmt"
	"slices"
	"strings"

	"sluice/engine/result"
)

// A Ring is all of a run's deadlocks among the same nodes.
type Ring struct {
	First        result.Deadlock
	Closings     int
	Replications int // in which it closed

	latest int // of those
}

// Rings lists them in the order in which they first closed.
func Rings(r *result.Result) []Ring {
	var rings []Ring
	positions := map[string]int{}
	for _, d := range r.Deadlocks { // which are in the order of their replications
		nodes := fmt.Sprintf("%q", slices.Sorted(slices.Values(d.Nodes)))
		if _, seen := positions[nodes]; !seen {
			positions[nodes], rings = len(rings), append(rings, Ring{First: d})
		}
		ring := &rings[positions[nodes]]
		if ring.Closings++; d.Replication != ring.latest {
			ring.Replications, ring.latest = ring.Replications+1, d.Replication
		}
	}
	return rings
}

// BesideRings is a result's warnings less the one that sums up its deadlocks,
// for those who list the rings.
func BesideRings(r *result.Result) []result.Warning {
	return slices.DeleteFunc(All(r), func(w result.Warning) bool {
		if r.WarningDetails == nil { // A result of the first release has only the words to tell it by.
			return len(r.Deadlocks) > 0 && strings.HasPrefix(w.Text, "A deadlock closed in ")
		}
		return w.Sort == result.WarnDeadlock
	})
}
