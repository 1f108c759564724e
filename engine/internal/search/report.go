package search

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"sluice/engine/internal/stats"
	"sluice/engine/model"
	"sluice/engine/result"
)

// confirm runs a winner on the next seed, since the runs that made it win
// flatter it. If it fails there it is struck off, and confirm returns nil.
func (s *searcher) confirm(c *candidate) (*result.Candidate, error) {
	m, err := s.Model.With(model.Scenario{Set: s.changes(c.point)})
	if err != nil {
		return nil, err
	}
	m.Run.Seed, m.Run.Replications = m.Run.Seed+1, s.usual()
	r, err := s.Confirm(m)
	switch {
	case errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded):
		return nil, err
	case err != nil:
		c.failure, c.verdict = err.Error(), result.Unusable
		return nil, nil
	case len(r.Deadlocks) > 0:
		c.failure, c.verdict = "it deadlocked on fresh random numbers", result.Unusable
		return nil, nil
	}
	s.spent += r.Replications
	best := s.describe(c)
	best.Result, best.Replications = r, r.Replications
	for path := range best.Figures {
		best.Figures[path], _ = r.Find(path)
	}
	for _, required := range s.goal.Require {
		fresh := sampleOf(best.Figures[required.Figure].Values)
		if judge(required, fresh, risk/looks) == result.Misses {
			c.refuted, c.verdict = true, result.Misses
			return nil, nil
		}
		if excess(required, fresh.mean) > 0 {
			best.Verdict = result.TooClose
		}
	}
	return &best, nil
}

func (s *searcher) describe(c *candidate) result.Candidate {
	figures := map[string]result.Figure{}
	for path, values := range c.values {
		figures[path] = stats.Estimate(values)
	}
	return result.Candidate{Set: s.changes(c.point), Verdict: c.verdict, Error: c.failure, Replications: c.runs, Figures: figures}
}

func (s *searcher) report(best *result.Candidate, remarks []result.Remark) *result.Search {
	found := &result.Search{
		Factors: s.factors, Goal: s.goal, Best: best, Replications: s.spent,
		Tried: []result.Candidate{}, Notes: []string{}, Remarks: remarks,
	}
	for _, remark := range remarks {
		found.Notes = append(found.Notes, remark.Sentence(byPaths))
	}
	for _, c := range slices.SortedFunc(slices.Values(s.tried), s.byStanding) {
		if c.runs > 0 || c.failure != "" {
			found.Tried = append(found.Tried, s.describe(c))
		}
	}
	return found
}

// byStanding puts those that qualify first, the best first, and then the others
// by how near they came.
func (s *searcher) byStanding(a, b *candidate) int {
	standing := func(c *candidate) (class int, score float64) {
		if c.verdict == result.Meets || c.verdict == result.TooClose && c.likely {
			return 0, sign(s.goal) * sampleOf(c.values[s.goal.Figure]).mean
		}
		return slices.Index(verdicts, c.verdict), c.shortfall
	}
	classA, scoreA := standing(a)
	classB, scoreB := standing(b)
	return cmp.Or(cmp.Compare(classA, classB), compareRoughly(scoreA, scoreB), byPromise(a, b))
}
