package search

import (
	"slices"

	"sluice/engine/result"
)

// How many rivals are run beside the winner, and how many of those places go
// first to rivals that qualify.
const mostRivals, mostQualifying = 4, 2

// runRivals gives the winner's nearest rivals its fresh random numbers, so that
// their figures can stand beside its own.
func (s *searcher) runRivals(winner *candidate) error {
	var qualifying, others []*candidate
	for _, c := range slices.SortedFunc(slices.Values(s.tried), s.byStanding) {
		switch {
		case c == winner || c.failure != "":
		case c.qualifies():
			qualifying = append(qualifying, c)
		default:
			others = append(others, c)
		}
	}
	first := min(len(qualifying), mostQualifying)
	rivals := slices.Concat(qualifying[:first], others, qualifying[first:])
	for _, c := range rivals[:min(len(rivals), mostRivals)] {
		if err := s.vouchFor(c); err != nil {
			return err
		}
		if _, err := s.runFresh(c); err != nil {
			return err
		}
	}
	return nil
}

// unproven reports whether a candidate meets the requirements on too few
// replications to have met a rare bad day. A fixed cost has no bad days.
func (s *searcher) unproven(c *candidate) bool {
	return c.verdict == result.Meets && c.runs < leastToVouch && slices.ContainsFunc(s.goal.Require, func(r result.Requirement) bool {
		return r.Figure != costFigure.String() || sampleOf(c.values[r.Figure]).variance > 0
	})
}

func (s *searcher) vouchFor(c *candidate) error {
	if !s.unproven(c) {
		return nil
	}
	return s.run([]order{{c, leastToVouch}})
}

// safest is the best but the winner that clearly meets the requirements, or nil.
func (s *searcher) safest(winner *candidate) *candidate {
	return s.first(func(c *candidate) bool { return c != winner && c.verdict == result.Meets })
}

// proveSafest runs whichever is the safest until one keeps its verdict.
func (s *searcher) proveSafest(winner *candidate) error {
	for c := s.safest(winner); c != nil && s.unproven(c); c = s.safest(winner) {
		if err := s.vouchFor(c); err != nil {
			return err
		}
	}
	return nil
}
