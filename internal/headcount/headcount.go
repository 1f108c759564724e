// Package headcount balances the entities of a system or a type. Some begin as
// copies and some end by being merged, so arrivals and exits alone do not add up.
package headcount

import (
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
)

// Begun is how many arrived or were made by splitting.
func Begun(f result.Figures) float64 { return f.Mean(result.Created) + ifAny(f, result.Copied) }

// Ended is how many left or were merged.
func Ended(f result.Figures) float64 { return f.Mean(result.Exited) + ifAny(f, result.Merged) }

// Served is how many ended without being lost.
func Served(f result.Figures) float64 { return Ended(f) - f.Mean(result.Lost) }

// Gain is how many more are present at the end of the window than at its start.
func Gain(f result.Figures) float64 { return Begun(f) - Ended(f) }

// Applies is false for the count of copies, or of the merged, in a model that can have none.
func Applies(m *model.Model, measure result.Measure) bool {
	switch measure {
	case result.Copied:
		return slices.ContainsFunc(m.Nodes, func(n model.Node) bool { return n.Splits() })
	case result.Merged:
		return slices.ContainsFunc(m.Nodes, func(n model.Node) bool { return n.Collect.Ending() == model.Merge })
	default:
		return true
	}
}

// ifAny reads a count that a result stored by an earlier release lacks.
func ifAny(f result.Figures, m result.Measure) float64 { return float64(f[m].Mean) }
