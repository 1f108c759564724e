// Package headcount balances the entities of a system or a type. Some begin as
// copies and some end by being merged, so arrivals and exits alone do not add up.
package headcount

import "sluice/engine/result"

// Begun is how many arrived or were made by splitting.
func Begun(f result.Figures) float64 { return f.Mean(result.Created) + ifAny(f, result.Copied) }

// Ended is how many left or were merged.
func Ended(f result.Figures) float64 { return f.Mean(result.Exited) + ifAny(f, result.Merged) }

// Served is how many ended without being lost.
func Served(f result.Figures) float64 { return Ended(f) - f.Mean(result.Lost) }

// Gain is how many more are present at the end of the window than at its start.
func Gain(f result.Figures) float64 { return Begun(f) - Ended(f) }

// ifAny reads a count that a result stored by an earlier release lacks.
func ifAny(f result.Figures, m result.Measure) float64 { return float64(f[m].Mean) }
