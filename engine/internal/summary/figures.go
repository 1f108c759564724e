package summary

import (
	"cmp"
	"maps"
	"slices"

	"sluice/engine/internal/outcome"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
)

// put files a figure in a result.
func put(r *result.Result, at figure.Path, f result.Figure) {
	if at.Section == figure.Scores {
		set(&r.Scores, at.ID, f)
		return
	}
	figures := r.System
	if section := sectionOf(r, at.Section); section != nil {
		if (*section)[at.ID] == nil {
			set(section, at.ID, result.Figures{})
		}
		figures = (*section)[at.ID]
	}
	figures[result.Measure(at.Measure).ForType(at.Type)] = f
}

func sectionOf(r *result.Result, s figure.Section) *map[string]result.Figures {
	switch s {
	case figure.Types:
		return &r.Types
	case figure.Nodes:
		return &r.Nodes
	case figure.Resources:
		return &r.Resources
	case figure.Measured:
		return &r.Measures
	case figure.Variables:
		return &r.Variables
	case figure.Groups:
		return &r.Groups
	}
	return nil
}

func set[V any](m *map[string]V, key string, value V) {
	if *m == nil {
		*m = map[string]V{}
	}
	(*m)[key] = value
}

// measured counts, for each measure, the values in each bin.
type measured []map[[2]float64]int64

func (ms *measured) add(o *outcome.Outcome) {
	for i, bands := range o.Measures {
		if i == len(*ms) {
			*ms = append(*ms, map[[2]float64]int64{})
		}
		for _, b := range bands {
			(*ms)[i][[2]float64{b.Low, b.High}] += b.Count
		}
	}
}

func (ms *measured) histograms(m *model.Model) (all map[string]result.Histogram) {
	for i, counts := range *ms {
		h := result.Histogram{Zero: counts[[2]float64{}]}
		for _, edges := range slices.SortedFunc(maps.Keys(counts), func(a, b [2]float64) int { return cmp.Compare(a[0], b[0]) }) {
			if edges != [2]float64{} {
				h.Bins = append(h.Bins, result.Bin{Low: edges[0], High: edges[1], Count: counts[edges]})
			}
		}
		set(&all, m.Measures[i].ID, h)
	}
	return all
}
