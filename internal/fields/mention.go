package fields

import (
	"slices"

	"sluice/internal/figure"
	"sluice/internal/formula"
)

// sorts has what each referent is called in a formula.
var sorts = map[Referent]formula.Sort{Node: formula.Node, Resource: formula.Resource, Type: formula.Type, Value: formula.Value}

// Owners has the referent of the id in a figure's path.
var Owners = map[figure.Section]Referent{
	figure.Nodes: Node, figure.Resources: Resource, figure.Types: Type, figure.Variables: Value,
	figure.Groups: Group, figure.Measured: Measure, figure.Scores: Score,
}

// Mentions lists the ids in the formula that may be of one sort. A bare name may
// be a value's or a type's, and counts as both.
func (s *Site) Mentions(of Referent) (ids []string) {
	s.renamed(func(id string) string {
		ids = append(ids, id)
		return id
	}, []Referent{of})
	return ids
}

// renamed is the text under other ids. One that is renamed to "" stays, for a check to find.
func (s *Site) renamed(rename func(string) string, of []Referent) string {
	term, err := s.Parse()
	if err != nil {
		return s.Text
	}
	becomes := func(id string, is func(Referent) bool) string {
		if id != "" && slices.ContainsFunc(of, is) {
			if renamed := rename(id); renamed != "" {
				return renamed
			}
		}
		return id
	}
	return formula.Replace(s.Text, term, func(t *formula.Term) string {
		if t.Op == formula.Named {
			if id := becomes(t.ID, func(r Referent) bool { return sorts[r]&t.Of != 0 }); id != t.ID {
				return formula.Quote(id)
			}
		}
		if old, isPath := figure.Parse(t.ID); t.Op == formula.Figure && isPath {
			p := old
			p.ID = becomes(p.ID, func(r Referent) bool { return r == Owners[p.Section] })
			if p.Type = becomes(p.Type, func(r Referent) bool { return r == Type }); p != old {
				return formula.QuotePath(p.String())
			}
		}
		return ""
	})
}
