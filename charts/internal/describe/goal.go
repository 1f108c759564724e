package describe

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"sluice/engine/result"
	"sluice/internal/phrase"
)

// goal says what a search looked for.
func (s *Study) goal(search *result.Search) string {
	goal := search.Goal
	terms := each(goal.Require, func(r result.Requirement) string { return "the " + s.sought(r.Figure, search) + " " + s.bound(r) })
	if goal.Budget != nil {
		terms = append(terms, "the values adding up to at most "+exact(*goal.Budget))
	}
	text := "The search was for the " + map[bool]string{false: "lowest ", true: "highest "}[goal.Maximize] + s.sought(goal.Figure, search)
	if len(terms) > 0 {
		text += ", with " + strings.Join(terms, " and ")
	}
	return text + "."
}

// sought names a figure of a goal, and spells out a target unless that is varied.
func (s *Study) sought(figure string, search *result.Search) string {
	g := s.gauge(figure)
	id := strings.TrimSuffix(strings.TrimPrefix(figure, "nodes."), ".within_target")
	if n := s.model.Node(id); n != nil && n.Target != nil && !varies(search.Factors, id+".target") {
		return "share waiting up to " + phrase.Duration(*n.Target, g.unit) + " in " + s.names.of(id)
	}
	return g.inSentence()
}

func varies(factors []result.Factor, path string) bool {
	return slices.ContainsFunc(factors, func(f result.Factor) bool { return f.Path == path })
}

// bound keeps the digits of a share, which is often asked for to a tenth of a point.
func (s *Study) bound(r result.Requirement) string {
	measure := s.gauge(r.Figure).measure
	amount := phrase.Mean(measure, r.Bound, s.model.TimeUnit)
	if measure.Describe().Quantity == result.Share {
		amount = exact(100*r.Bound) + "%"
	}
	return map[bool]string{false: "at most ", true: "at least "}[r.AtLeast] + amount
}

// changesIn words a combination. Of a long one it leaves out what the model has already.
func (s *Study) changesIn(set map[string]json.RawMessage) string {
	changes := maps.Clone(set)
	maps.DeleteFunc(changes, func(path string, value json.RawMessage) bool {
		now, _ := s.model.Get(path) // A path that leads nowhere is not set.
		return s.setting(path, now) == s.setting(path, value)
	})
	if len(changes) == 0 || len(set)-len(changes) < 2 {
		return s.settings(set)
	}
	return s.settings(changes) + ", and the other values as in the model"
}

func figuresOfCandidate(c result.Candidate, gauges []gauge) string {
	return sentences(each(gauges, func(g gauge) string { return g.name + ": " + g.words(g.of(c)) + "." })...)
}

var pathAndValue = regexp.MustCompile(`\S+ = [^\s,:]*[^\s,:.]`)

// withNames puts the varied values in a note of the engine's, such as "desk.capacity = 2", into words.
func (s *Study) withNames(note string, factors []result.Factor) string {
	return pathAndValue.ReplaceAllStringFunc(note, func(found string) string {
		if path, value, _ := strings.Cut(found, " = "); varies(factors, path) {
			return s.setting(path, json.RawMessage(value))
		}
		return found
	})
}
