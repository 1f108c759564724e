package describe

import (
	"cmp"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"

	"sluice/engine/result"
	"sluice/internal/figure"
	"sluice/internal/lists"
	"sluice/internal/notation"
	"sluice/internal/phrase"
)

// goal says what a search looked for.
func (s *Study) goal(search *result.Search) string {
	goal := search.Goal
	terms := lists.Map(goal.Require, func(r result.Requirement) string {
		return "the " + s.sought(r.Figure, search) + " " + phrase.Bound(s.required(r).measure, r, s.model.TimeUnit)
	})
	if goal.Budget != nil {
		terms = append(terms, "the values adding up to at most "+phrase.Exact(*goal.Budget))
	}
	extreme := "lowest "
	if goal.Maximize {
		extreme = "highest "
	}
	text := "The search was for the " + extreme + s.sought(goal.Figure, search)
	if len(terms) > 0 {
		text += ", with " + strings.Join(terms, " and ")
	}
	if slices.ContainsFunc(search.Tried, countsAll) {
		text += ". Whoever gives up, is turned away or is left waiting has missed the target"
	}
	return text + "."
}

// countsAll reports whether a candidate was judged by a target, with those never served counted.
func countsAll(c result.Candidate) bool {
	for text := range c.Figures {
		if path, _ := figure.Parse(text); result.Measure(path.Measure) == result.WithinTargetOfAll {
			return true
		}
	}
	return false
}

// sought names a figure of a goal, and spells out a target unless that is varied.
func (s *Study) sought(path string, search *result.Search) string {
	g := s.gaugeAt(path)
	n := s.model.Node(g.path.ID)
	if n != nil && n.Target != nil && g.path == figure.OfNode(n.ID, result.WithinTarget) && !varies(search.Factors, n.ID+".target") {
		return "share waiting up to " + phrase.Duration(*n.Target, g.unit) + " in " + s.writer.Names.Of(n.ID)
	}
	return g.noun
}

func varies(factors []result.Factor, path string) bool {
	return slices.ContainsFunc(factors, func(f result.Factor) bool { return f.Path == path })
}

// changesIn words a combination. Of a long one it leaves out what the model has already.
func (s *Study) changesIn(set map[string]json.RawMessage) string {
	changes := maps.Clone(set)
	maps.DeleteFunc(changes, func(path string, value json.RawMessage) bool {
		now, _ := s.model.Get(path) // A path that leads nowhere is not set.
		return sameValue(now, value)
	})
	if len(changes) == 0 || len(set)-len(changes) < 2 {
		return s.writer.Combination(set)
	}
	return s.writer.Combination(changes) + ", and the other values as in the model"
}

// sameValue overlooks the rounding of a fraction that was typed in another unit.
func sameValue(a, b json.RawMessage) bool {
	const rounding = 1e-6
	x, isNumber := notation.NumberIn(a)
	if y, both := notation.NumberIn(b); isNumber && both && x != math.Trunc(x) {
		return math.Abs(x-y) <= rounding*math.Abs(x)
	}
	return cmp.Or(string(a), "null") == cmp.Or(string(b), "null")
}

func figuresOfCandidate(c result.Candidate, gauges []gauge) string {
	return sentences(lists.Map(gauges, func(g gauge) string { return g.name + ": " + g.words(g.of(c)) + "." })...)
}
