package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sluice/engine/internal/stats"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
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
	for figure := range best.Figures {
		best.Figures[figure], _ = r.Find(figure)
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
	for figure, values := range c.values {
		figures[figure] = stats.Estimate(values)
	}
	return result.Candidate{Set: s.changes(c.point), Verdict: c.verdict, Error: c.failure, Replications: c.runs, Figures: figures}
}

func (s *searcher) report(best *result.Candidate, notes []string) *result.Search {
	found := &result.Search{
		Factors: s.factors, Goal: s.goal, Best: best, Replications: s.spent,
		Tried: []result.Candidate{}, Notes: append([]string{}, notes...),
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

func (s *searcher) name(c *candidate) string {
	set := s.changes(c.point)
	var parts []string
	for _, path := range slices.Sorted(maps.Keys(set)) {
		parts = append(parts, fmt.Sprintf("%s = %s", path, strings.Trim(string(set[path]), `"`)))
	}
	return strings.Join(parts, ", ")
}

// doubts words whatever is less than certain about a winner.
func (s *searcher) doubts(best *result.Candidate, contenders []*candidate) []string {
	var notes []string
	winner := contenders[0]
	if best.Verdict == result.TooClose {
		notes = append(notes, "Whether the best meets the requirements is too close to call.")
		if safe := s.first(func(c *candidate) bool { return c != winner && c.verdict == result.Meets }); safe != nil {
			notes = append(notes, fmt.Sprintf("The best that clearly meets them is %s.", s.name(safe)))
		}
	}
	if c := s.first(func(c *candidate) bool {
		return c.verdict == result.TooClose && !c.likely && lead(s.goal, c, winner).Mean > 0
	}); c != nil {
		notes = append(notes, fmt.Sprintf("%s would be better, but seems to miss a requirement by a margin too close to call.", s.name(c)))
	}
	if c := s.first(func(c *candidate) bool {
		ahead := lead(s.goal, winner, c)
		return c != winner && c.likely && !c.refuted && c.failure == "" && ahead.Mean < ahead.HalfWidth
	}); c != nil {
		notes = append(notes, fmt.Sprintf("There is no clear difference between the best and %s.", s.name(c)))
	}
	if !s.listed {
		notes = append(notes, s.reach())
	}
	return notes
}

func (s *searcher) first(fits func(*candidate) bool) *candidate {
	fitting := slices.DeleteFunc(slices.Clone(s.tried), func(c *candidate) bool { return !fits(c) })
	if len(fitting) == 0 {
		return nil
	}
	return slices.MinFunc(fitting, s.byStanding)
}

func (s *searcher) reach() string {
	if len(s.tried) == mostTried {
		return fmt.Sprintf("The search ended at its limit of %s combinations; vary fewer values.", phrase.Number(mostTried))
	}
	return fmt.Sprintf("There are too many combinations to try all. A local search tried %d, and a better one may lie far from those.", len(s.tried))
}

func (s *searcher) whyNone() []string {
	nearest := s.first(func(*candidate) bool { return true })
	var notes []string
	switch nearest.verdict {
	case result.Unusable:
		return []string{fmt.Sprintf("No combination can be used. With %s: %s.", s.name(nearest), nearest.failure)}
	case result.TooClose:
		notes = []string{fmt.Sprintf("No combination seems to meet the requirements, but %s is too close to call.", s.name(nearest))}
	default:
		notes = []string{fmt.Sprintf("The requirements cannot be met with the values tried. The nearest is %s.", s.name(nearest))}
	}
	if !s.listed {
		notes = append(notes, s.reach())
	}
	return notes
}
