package describe

import (
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/condition"
	"sluice/internal/lists"
	"sluice/internal/phrase"
)

// headline spells out a condition that it names, which package phrase is too low to word.
func (r *Run) headline() string {
	text := phrase.Headline(r.model, r.result)
	for _, gate := range r.gates() {
		if strings.Contains(text, phrase.Gate(r.model, gate)) {
			return text + " The condition is “" + condition.Words(r.model, gate.While) + "”."
		}
	}
	return text
}

// gates lists the links at whose conditions anyone waited, those with the most waiting first.
func (r *Run) gates() (gates []model.Link) {
	for _, c := range lists.Keep(r.result.Causes, func(c result.Cause) bool { return c.Why[result.Unmet] > 0 }) {
		gates = append(gates, phrase.Gates(r.model, c.ID)...)
	}
	return gates
}

func (r *Run) conditionsNote() string {
	const most = 6
	return sentences(lists.Map(lists.First(r.gates(), most), func(l model.Link) string {
		return "The condition to go from " + r.names.Of(l.From) + " to " + r.names.Of(l.To) + " is “" + condition.Words(r.model, l.While) + "”."
	})...)
}

// leavingNote says whom conditions add to the counts of those who leave a line.
func (r *Run) leavingNote() string {
	var balking, givingUp string
	if slices.ContainsFunc(r.nodes, func(s subject) bool { return s.figures.Mean(result.Overflowed) > 0 && phrase.Balks(r.model, s.id) }) {
		balking = "“Turned away” includes those who do not join because a condition holds."
	}
	if slices.ContainsFunc(r.model.Links, func(l model.Link) bool {
		return l.Role == model.Renege && l.While != "" && r.result.Nodes[l.From].Mean(result.Reneged) > 0
	}) {
		givingUp = "“Gave up” includes those who leave once a condition holds."
	}
	return sentences(balking, givingUp)
}
