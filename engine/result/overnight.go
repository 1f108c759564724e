package result

import "slices"

// LeftOvernight lists the nodes in which someone waited for as long as a night,
// or was left at the end. It is meant for a run that drains.
func (r *Result) LeftOvernight() (ids []string) {
	isNight := func(wait Number) bool { return float64(wait) >= r.TimeUnit.ShortestNight() }
	for id, f := range r.Nodes {
		if f.Mean(PresentAtEnd) > 0 || slices.ContainsFunc(f.Get(WaitMax).Values, isNight) {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}
