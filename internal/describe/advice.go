package describe

import (
	"slices"

	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/figure"
	"sluice/internal/lists"
	"sluice/internal/phrase"
	"sluice/internal/words"
)

// Advice has a sentence for each change that is worth making, and a table of all
// that were tried.
func (s *Study) Advice(a *result.Advice) chart.Section {
	suggest := func(c result.Change) string { return s.sentenceOn(a, c) }
	findings := lists.Map(a.Changes, suggest)
	if len(findings) == 0 {
		findings = []string{"No one change clearly improves the " + s.adviceGauge(a).noun + "."}
	}
	findings = append(findings, lists.Map(onlySpare(a), suggest)...)
	section := chart.Section{
		Title: "Advice", Lead: findings[0], Findings: len(findings) - 1,
		Notes: slices.Concat(findings[1:], s.futile(a), s.adviceCaveats(a)),
	}
	if tried := slices.Concat(a.Changes, onlySpare(a), a.Others); len(tried) > 0 {
		section.Tables = []chart.Table{s.triedTable(a, tried)}
	}
	return section
}

// onlySpare leaves out the cuts that help, which are among the advice's changes.
func onlySpare(a *result.Advice) []result.Change {
	return lists.Keep(a.Spare, func(c result.Change) bool { return c.Finding != result.Helps })
}

func (s *Study) adviceGauge(a *result.Advice) gauge {
	g := s.gaugeAt(a.Figure)
	if countsUnserved(g.path) {
		g.name, g.noun = "Lost or left unserved", "number lost or left unserved"
	}
	return g
}

// futile names the places where a manager might well add one, to no purpose.
func (s *Study) futile(a *result.Advice) []string {
	ids := lists.Map(lists.Keep(a.Others, func(c result.Change) bool {
		return c.Action == result.OneMore && c.Finding == result.ChangesNothing && len(c.Also) == 0
	}), func(c result.Change) string { return c.ID })
	if len(ids) == 0 {
		return nil
	}
	if len(ids) == 1 {
		return []string{"One more " + s.whereIs(ids[0]) + " changes nothing."}
	}
	const most = 8
	return []string{"One more changes nothing at " + words.List(lists.Map(ids, s.writer.Names.Of), most) + "."}
}

func (s *Study) adviceCaveats(a *result.Advice) (notes []string) {
	switch g := s.gaugeAt(a.Figure); {
	case !a.Strands:
	case g.measure.Quantity == result.Duration || g.path.Section == figure.Measured:
		notes = append(notes, "Many are still inside when the run ends, and the "+g.noun+" leaves them out.")
	case g.path.Section == figure.Scores || g.path.Type != "":
		notes = append(notes, "Many are still inside when the run ends.")
	case !countsUnserved(g.path):
		notes = append(notes, "Many are still inside when the run ends. Those past a target count as missing it.")
	}
	if a.Untried > 0 {
		notes = append(notes, phrase.Count(a.Untried, "change that looked less promising was", "changes that looked less promising were")+" not tried.")
	}
	return notes
}

var findingWords = map[result.Finding]string{
	result.Helps: "helps", result.ChangesNothing: "too small to matter", result.Unclear: "unclear",
	result.Harms: "does harm", result.Fails: "cannot run",
}

func (s *Study) triedTable(a *result.Advice, tried []result.Change) chart.Table {
	g := s.adviceGauge(a)
	return chart.Table{
		Title:  "Changes tried",
		Header: []string{"Change", g.name, "Finding", "Replications"},
		Rows: lists.Map(tried, func(c result.Change) []string {
			return []string{s.changeName(c), movement(g, asUsual(a, g, c.Effect)).String(), findingWords[c.Finding], phrase.Number(float64(c.Replications))}
		}),
		Note: "Each is one change by itself, against the model as it is on the same random numbers.",
	}
}
