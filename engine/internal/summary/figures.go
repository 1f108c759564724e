package summary

import (
	"cmp"
	"maps"
	"slices"

	"sluice/engine/internal/outcome"
	"sluice/engine/internal/stats"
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

// bands counts the values in each bin, over the replications.
type bands map[[2]float64]int64

func (all *bands) add(more stats.Bands) {
	if *all == nil {
		*all = bands{}
	}
	for _, b := range more {
		(*all)[[2]float64{b.Low, b.High}] += b.Count
	}
}

func (all *bands) histogram() result.Histogram {
	h := result.Histogram{Zero: (*all)[[2]float64{}]}
	for _, edges := range slices.SortedFunc(maps.Keys(*all), func(a, b [2]float64) int { return cmp.Compare(a[0], b[0]) }) {
		if edges != [2]float64{} {
			h.Bins = append(h.Bins, result.Bin{Low: edges[0], High: edges[1], Count: (*all)[edges]})
		}
	}
	return h
}

// spreads gathers the values of each measure, and the sets of each collecting node.
type spreads struct {
	measures []bands
	sets     []outcome.Sets // with their Last summed
	sizes    []bands
}

func (s *spreads) add(o *outcome.Outcome) {
	if s.measures == nil {
		s.measures, s.sizes = make([]bands, len(o.Measures)), make([]bands, len(o.Sets))
		for _, sets := range o.Sets {
			s.sets = append(s.sets, outcome.Sets{Node: sets.Node, Last: make([]int64, len(sets.Last))})
		}
	}
	for i, more := range o.Measures {
		s.measures[i].add(more)
	}
	for i, sets := range o.Sets {
		s.sizes[i].add(sets.Sizes)
		for link, count := range sets.Last {
			s.sets[i].Last[link] += count
		}
	}
}

func (s *spreads) describe(m *model.Model, d *result.Detail) {
	for i := range s.measures {
		set(&d.Measures, m.Measures[i].ID, s.measures[i].histogram())
	}
	if s.sets == nil {
		return
	}
	graph := m.Graph()
	for i, sets := range s.sets {
		id, counts := m.Nodes[sets.Node].ID, result.SetCounts{Sizes: s.sizes[i].histogram()}
		for at, link := range graph.In(id) {
			set(&counts.Last, m.Links[link].From, sets.Last[at])
		}
		set(&d.Sets, id, counts)
	}
}
