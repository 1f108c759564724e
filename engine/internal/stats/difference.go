package stats

import "sluice/engine/result"

// Difference is a less b, paired over the replications that both have.
func Difference(a, b result.Figure) result.Figure {
	values := make([]result.Number, min(len(a.Values), len(b.Values)))
	for i := range values {
		values[i] = a.Values[i] - b.Values[i]
	}
	return Estimate(values)
}
