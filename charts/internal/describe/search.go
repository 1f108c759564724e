package describe

import (
	"fmt"
	"slices"

	"sluice/charts/internal/chart"
	"sluice/engine/result"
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
	goal := search.Goal
	gauges := unique(append([]gauge{s.gaugeAt(goal.Figure)}, each(goal.Require, s.required)...))
	section := chart.Section{Title: "Search", Lead: "The search found no best combination."}
	notes := s.notes(search)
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
	section.Charts, section.Tables = s.tradeOff(search, gauges), []chart.Table{s.candidates(search, gauges)}
	return section
}

// notes words the search's notes with the user's names. A search that has no
// remarks, such as one read from JSON, keeps its paths.
func (s *Study) notes(search *result.Search) []string {
	notes := slices.Clone(search.Notes)
	for i, remark := range first(search.Remarks, len(notes)) {
		notes[i] = remark.Sentence(s.settings)
	}
	return notes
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

func (s *Study) candidates(search *result.Search, gauges []gauge) chart.Table {
	table := s.combinations("All that were tried", search.Factors, append(each(gauges, gaugeName), "Replications", "Verdict")...)
	table.Note = sentences("The most promising first.", table.Note)
	for _, c := range search.Tried {
		figures := each(gauges, func(g gauge) string { return g.words(g.of(c)) })
		table.add(c.Set, "", append(figures, phrase.Number(float64(c.Replications)), verdicts[c.Verdict].Name)...)
	}
	return shortened(table.Table)
}
