package search

import (
	"cmp"
	"math"
	"slices"

	"sluice/engine/internal/stats"
	"sluice/engine/result"
)

const (
	firstStage   = 10    // replications
	leastToVouch = 30    // replications, on which a candidate is said to meet the requirements clearly
	risk         = 0.05  // of a wrong choice; half goes to the screen and half to the sequential test
	indifference = 0.005 // a difference this share of the best, or less, does not matter
	looks        = 10    // at a requirement, about, as its replications grow by half each time
	rounding     = 1e-9
)

// selectBest spends replications on the close contenders, and returns those
// that remain, the best first. It is the fully sequential procedure of Kim and
// Nelson, after a first-stage screen. A candidate that is beaten only rests:
// it runs again if the one that beat it turns out to miss a requirement.
func (s *searcher) selectBest() ([]*candidate, error) {
	field := len(s.eligible())
	for {
		contenders := s.unbeaten(field)
		var orders []order
		for _, c := range contenders {
			most := 0
			if c.verdict == result.TooClose {
				most = s.mostToJudge()
			} else if len(contenders) > 1 {
				most = s.mostToRank()
			}
			if s.unproven(c) {
				most = max(most, leastToVouch)
			}
			if c.runs < most {
				orders = append(orders, order{c, min(most, c.runs+c.runs/2)})
			}
		}
		if orders == nil {
			s.rank(contenders)
			return contenders, nil
		}
		if err := s.run(orders); err != nil {
			return nil, err
		}
	}
}

// A requirement decides who may win at all, so it gets more replications.
func (s *searcher) mostToJudge() int { return 30 * s.usual() }
func (s *searcher) mostToRank() int  { return 2 * s.usual() }
func (s *searcher) usual() int       { return max(s.Model.Run.Replications, firstStage) }

func (s *searcher) eligible() []*candidate {
	return slices.DeleteFunc(slices.SortedFunc(slices.Values(s.tried), byPromise), func(c *candidate) bool {
		open := c.verdict == result.TooClose && (c.likely || c.runs < s.mostToJudge())
		return c.refuted || c.verdict != result.Meets && !open
	})
}

func (s *searcher) unbeaten(field int) []*candidate {
	eligible := s.eligible()
	test := newContest(s.goal, field)
	contenders := slices.DeleteFunc(slices.Clone(eligible), func(c *candidate) bool {
		return slices.ContainsFunc(eligible, func(rival *candidate) bool { return rival != c && test.beats(rival, c) })
	})
	if len(contenders) == 0 { // Pairs with different replications can beat each other in a ring.
		return eligible
	}
	return contenders
}

// rank orders candidates by the replications that all of them have had.
func (s *searcher) rank(candidates []*candidate) {
	common := math.MaxInt
	for _, c := range candidates {
		common = min(common, c.runs)
	}
	score := func(c *candidate) float64 { return sign(s.goal) * sampleOf(c.values[s.goal.Figure][:common]).mean }
	slices.SortStableFunc(candidates, func(a, b *candidate) int { return cmp.Compare(score(a), score(b)) })
}

// contest holds the constants for comparing pairs in a field of a given size.
type contest struct {
	goal     result.Goal
	screen   float64 // first-stage standard deviations by which a difference is clear
	hSquared float64
}

func newContest(goal result.Goal, field int) contest {
	each := risk / 2 / float64(max(1, field-1))
	eta := (math.Pow(2*each, -2.0/(firstStage-1)) - 1) / 2
	return contest{goal, sample{count: firstStage, variance: 1}.margin(each), 2 * eta * (firstStage - 1)}
}

// lead is by how much a is better than b, in each replication that both had.
func lead(goal result.Goal, a, b *candidate) result.Figure {
	if !goal.Maximize {
		a, b = b, a
	}
	return stats.Difference(result.Figure{Values: a.values[goal.Figure]}, result.Figure{Values: b.values[goal.Figure]})
}

func (t contest) beats(a, b *candidate) bool {
	leads := lead(t.goal, a, b).Values
	first, all := sampleOf(leads[:firstStage]), sampleOf(leads)
	if noise := rounding * math.Abs(a.score); math.Abs(all.mean) <= noise && math.Sqrt(all.variance) <= noise {
		return byPromise(a, b) < 0
	}
	if first.mean > t.screen*math.Sqrt(first.variance) && all.mean > 0 {
		return true
	}
	delta := indifference * math.Abs(a.score)
	return all.mean > max(0, t.hSquared*first.variance/(2*delta*all.count)-delta/2)
}
