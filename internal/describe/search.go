package describe

import (
	"fmt"
	"maps"
	"slices"

	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/figure"
	"sluice/internal/lists"
	"sluice/internal/phrase"
)

var verdicts = map[result.Verdict]chart.Key{
	result.Misses:   {Name: "Misses", Ink: mutedInk},
	result.TooClose: {Name: "Too close to call", Ink: waitingInk},
	result.Meets:    {Name: "Qualifies", Ink: busyInk},
	result.Unusable: {Name: "Unusable"},
}

// Search names the best combination, and shows cost against service for all that were tried.
func (s *Study) Search(search *result.Search) chart.Section {
	search = likeForLike(search)
	goal := search.Goal
	gauges := unique(append([]gauge{s.gaugeAt(goal.Figure)}, lists.Map(goal.Require, s.required)...))
	section := chart.Section{Title: "Search", Lead: "The search found no best combination."}
	notes := s.writer.Notes(search)
	if best := search.Best; best != nil {
		section.Lead = "Best: " + s.changesIn(best.Set) + ". " + figuresOfCandidate(*best, gauges)
	} else if len(notes) > 0 {
		section.Lead, notes = notes[0], notes[1:]
	}
	notes = append(notes, fmt.Sprintf("%s It tried %s in %s.", s.goal(search),
		phrase.Count(len(search.Tried), "combination", "combinations"), phrase.Count(search.Replications, "replication", "replications")))
	if search.Best != nil {
		notes[len(notes)-1] += " The figures of the best are from a check on fresh random numbers."
	}
	section.Notes, section.Findings = notes, len(notes)
	if len(search.Tried) == 0 {
		return section
	}
	gauges = append(gauges, s.gauge(systemTime))
	if cost := s.gauge(systemCost); slices.ContainsFunc(search.Tried, func(c result.Candidate) bool { return cost.of(c).Mean > 0 }) {
		gauges = append(gauges, cost)
	}
	gauges = unique(gauges)
	section.Charts, section.Tables = s.tradeOff(search, gauges), s.candidates(search, gauges)
	return section
}

// likeForLike is the search with one set of figures for each candidate: those by
// which it was judged, on the random numbers that others had too. The best is first.
func likeForLike(found *result.Search) *result.Search {
	search := *found
	search.Tried = nil
	if found.Best != nil {
		search.Best = new(judged(*found.Best))
		search.Best.Finalist = true
		search.Tried = append(search.Tried, *search.Best)
	}
	for _, c := range found.Tried {
		if !isBest(found, c) {
			search.Tried = append(search.Tried, judged(c))
		}
	}
	return &search
}

func isBest(search *result.Search, c result.Candidate) bool {
	return search.Best != nil && maps.EqualFunc(c.Set, search.Best.Set, slices.Equal)
}

// judged makes do with what an earlier release has saved.
func judged(c result.Candidate) result.Candidate {
	if c.Compared == nil {
		return c
	}
	c.Figures = maps.Clone(c.Compared)
	for text := range c.Compared {
		path, _ := figure.Parse(text) // What is no path has no counterpart.
		if f, ok := c.Compared[path.OfAll().String()]; ok {
			c.Figures[text] = f
		}
	}
	return c
}

func (s *Study) required(r result.Requirement) gauge { return s.gaugeAt(r.Figure) }

func unique(gauges []gauge) []gauge {
	var kept []gauge
	for _, g := range gauges {
		if !slices.Contains(kept, g) {
			kept = append(kept, g)
		}
	}
	return kept
}

func (g gauge) of(c result.Candidate) result.Figure {
	if f, ok := c.Figures[g.path.String()]; ok {
		return f
	}
	return g.in(nil)
}

// candidates keeps the finalists apart, since they had other random numbers than the rest.
func (s *Study) candidates(search *result.Search, gauges []gauge) []chart.Table {
	table := func(title, note string, finalists bool) chart.Table {
		t := s.combinations(title, search.Factors, append(lists.Map(gauges, gaugeName), "Verdict")...)
		t.Note = sentences(note, t.Note)
		for _, c := range lists.Keep(search.Tried, func(c result.Candidate) bool { return c.Finalist == finalists }) {
			flag := ""
			if isBest(search, c) {
				flag = " (best)"
			}
			t.add(c.Set, flag, append(lists.Map(gauges, func(g gauge) string { return g.words(g.of(c)) }), verdictOn(c))...)
		}
		return shortened(t.Table)
	}
	closeCalls := ""
	if len(search.Goal.Require) > 0 {
		closeCalls = "A verdict rests on all that the combination had."
	}
	title, note := "The others that were tried", "The most promising first."
	if search.Best == nil {
		title = "All that were tried"
	}
	if search.Tried[0].Compared != nil {
		note = sentences(note, "The figures are from the same first replications.", closeCalls)
	}
	fresh := ""
	if search.Best != nil {
		fresh = sentences("The figures are from the same "+phrase.Count(search.Best.Replications, "fresh replication", "fresh replications")+".", closeCalls)
	}
	return lists.Keep([]chart.Table{table("The best and its nearest rivals", fresh, true), table(title, note, false)},
		func(t chart.Table) bool { return len(t.Rows) > 0 })
}

func verdictOn(c result.Candidate) string {
	switch {
	case c.Unserved > 0:
		return phrase.Percent(c.Unserved) + " unserved"
	case c.Unproven:
		return "Seems to qualify"
	}
	return verdicts[c.Verdict].Name
}
