package search

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sluice/engine/result"
	"sluice/internal/phrase"
)

// warnings are those of the winner's run, and whom its figures leave out.
func (s *searcher) warnings(best *result.Candidate, winner *candidate) []result.Remark {
	var remarks []result.Remark
	for _, warning := range best.Result.Warnings {
		remarks = append(remarks, plain("Warning for the best: "+strings.TrimSuffix(warning, ".")+"."))
	}
	if share := winner.uncounted().mean; s.counting.matters && share > spareIfBounded {
		remarks = append(remarks, plain("Warning for the best: "+phrase.Percent(winner.unserved())+
			" of those who arrive are lost or left unserved, and the goal's figures do not count them all."))
	}
	return remarks
}

// flattery names the best of those that only their neglect rules out. With a
// winner, it must look better than that.
func (s *searcher) flattery(winner *candidate) []result.Remark {
	c := s.first(func(c *candidate) bool { return c.flattered && (winner == nil || c.score < winner.score) })
	if c == nil {
		return nil
	}
	return []result.Remark{s.naming("Ruled out: ", c, " looks good only because "+phrase.Percent(c.unserved())+
		" of those who arrive are lost or left unserved. To allow that, add a requirement on throughput.")}
}

// doubts words whatever is less than certain about a winner.
func (s *searcher) doubts(best *result.Candidate, winner *candidate) []result.Remark {
	remarks := s.flattery(winner)
	if best.Verdict == result.TooClose {
		remarks = append(remarks, plain("Whether the best meets the requirements is too close to call."))
		if safe := s.safest(winner); safe != nil {
			remarks = append(remarks, s.naming("The best that clearly meets them is ", safe, "."))
		}
	}
	if c := s.first(func(c *candidate) bool {
		return c.verdict == result.TooClose && !c.likely && lead(s.goal, c, winner).Mean > 0
	}); c != nil {
		remarks = append(remarks, s.naming("", c, " would be better, but seems to miss a requirement by a margin too close to call."))
	}
	if c := s.first(func(c *candidate) bool {
		ahead := lead(s.goal, winner, c)
		return c != winner && c.likely && !c.refuted && c.failure == "" && ahead.Mean < ahead.HalfWidth
	}); c != nil {
		remarks = append(remarks, s.naming("There is no clear difference between the best and ", c, "."))
	}
	return append(remarks, s.reach()...)
}

func (s *searcher) whyNone() []result.Remark {
	nearest := s.first(func(*candidate) bool { return true })
	var why result.Remark
	switch nearest.verdict {
	case result.Unusable:
		return []result.Remark{s.naming("No combination can be used. With ", nearest, ": "+nearest.failure+".")}
	case result.TooClose:
		why = s.naming("No combination seems to meet the requirements, but ", nearest, " is too close to call.")
	default:
		why = s.naming("The requirements cannot be met with the values tried. The nearest is ", nearest, ".")
	}
	return slices.Concat([]result.Remark{why}, s.flattery(nil), s.reach())
}

// reach says how far the search went, unless it tried everything.
func (s *searcher) reach() []result.Remark {
	tried := phrase.Number(float64(len(s.tried)))
	switch {
	case s.listed:
		return nil
	case len(s.tried) == mostTried:
		return []result.Remark{plain("The search ended at its limit of " + tried + " combinations; vary fewer values.")}
	}
	return []result.Remark{plain("There are too many combinations to try all. A local search tried " + tried + ", and a better one may lie far from those.")}
}

func (s *searcher) first(fits func(*candidate) bool) *candidate {
	fitting := slices.DeleteFunc(slices.Clone(s.tried), func(c *candidate) bool { return !fits(c) })
	if len(fitting) == 0 {
		return nil
	}
	return slices.MinFunc(fitting, s.byStanding)
}

func plain(sentence string) result.Remark { return result.Remark{Before: sentence} }

func (s *searcher) naming(before string, c *candidate, after string) result.Remark {
	return result.Remark{Before: before, Set: s.changes(c.point), After: after}
}

// byPaths names a combination as in "desk.capacity = 2, line.capacity = 5".
func byPaths(set map[string]json.RawMessage) string {
	var parts []string
	for _, path := range slices.Sorted(maps.Keys(set)) {
		parts = append(parts, fmt.Sprintf("%s = %s", path, strings.Trim(string(set[path]), `"`)))
	}
	return strings.Join(parts, ", ")
}
