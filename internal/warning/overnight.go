package warning

import (
	"slices"

	"sluice/engine/result"
	"sluice/internal/limit"
)

// LeftOvernight lists the nodes in which someone waited for as long as a night,
// or was left at the end. It is meant for a run that drains.
func LeftOvernight(r *result.Result) (ids []string) {
	isNight := func(wait result.Number) bool { return float64(wait) >= limit.ShortestNight/r.TimeUnit.Seconds() }
	for id, f := range r.Nodes {
		if f.Mean(result.PresentAtEnd) > 0 || slices.ContainsFunc(f.Get(result.WaitMax).Values, isNight) {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}
