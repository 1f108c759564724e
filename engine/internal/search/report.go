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

// runFresh runs a candidate on the next seed, unless it has been. If it fails
// there it is struck off.
func (s *searcher) runFresh(c *candidate) (usable bool, err error) {
	if c.fresh != nil {
		return true, nil
	}
	m, err := s.Model.With(model.Scenario{Set: s.changes(c.point)})
	if err != nil {
		return false, err
	}
	m.Run.Seed, m.Run.Replications = m.Run.Seed+1, s.usual()
	r, err := s.Confirm(m)
	switch {
	case errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded):
		return false, err
	case err != nil:
		c.failure, c.verdict = err.Error(), result.Unusable
	case len(r.Deadlocks) > 0:
		c.failure, c.verdict = "it deadlocked on fresh random numbers", result.Unusable
	default:
		c.fresh = r
		s.spent += r.Replications
	}
	return c.fresh != nil, nil
}

// confirm runs a winner on fresh random numbers, since the runs that made it
// win flatter it. If it fails there it is struck off, and confirm returns nil.
func (s *searcher) confirm(c *candidate) (*result.Candidate, error) {
	if usable, err := s.runFresh(c); !usable {
		return nil, err
	}
	best := s.describe(c)
	best.Result, best.Replications, best.Figures = c.fresh, c.fresh.Replications, best.Compared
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
	described := result.Candidate{
		Set: s.changes(c.point), Verdict: c.verdict, Error: c.failure, Replications: c.runs,
		Figures: map[string]result.Figure{}, Compared: map[string]result.Figure{},
		Finalist: c.fresh != nil, Unproven: s.unproven(c),
	}
	for path, values := range c.values {
		described.Figures[path] = stats.Estimate(values)
		if c.fresh != nil {
			described.Compared[path], _ = c.fresh.Find(path)
		} else {
			described.Compared[path] = stats.Estimate(values[:min(len(values), firstStage)])
		}
	}
	if c.flattered {
		described.Unserved = c.unserved()
	}
	return described
}

func (s *searcher) report(best *result.Candidate, remarks []result.Remark) *result.Search {
	found := &result.Search{
		Factors: s.factors, Goal: s.asked, Best: best, Replications: s.spent,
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
		if c.qualifies() {
			return 0, sign(s.goal) * sampleOf(c.values[s.goal.Figure]).mean
		}
		return slices.Index(verdicts, c.verdict), c.shortfall
	}
	classA, scoreA := standing(a)
	classB, scoreB := standing(b)
	return cmp.Or(cmp.Compare(classA, classB), compareRoughly(scoreA, scoreB), byPromise(a, b))
}
