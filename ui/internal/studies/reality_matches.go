package studies

import (
	"maps"
	"slices"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/newid"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/internal/reality"
	"sluice/ui/internal/form"
)

func matched(matches []reality.Match) (count int) {
	for _, match := range matches {
		count += min(1, len(match.Nodes))
	}
	return count
}

// matching has a list of nodes for each activity that has no match, or was
// matched by hand, and for the others when they are asked for.
func (r *realityPage) matching(f *form.Form) object {
	const mostRows = 60
	matches, names := r.present().matches, notation.NamesOf(r.model()).Distinct()
	ids, options := []string{""}, []string{"No node"}
	for _, kind := range []model.Kind{model.Process, model.Bag, model.Path, model.Queue, model.Exit} {
		for _, n := range r.model().Nodes {
			if n.Kind == kind {
				ids, options = append(ids, n.ID), append(options, names.Of(n.ID))
			}
		}
	}
	rows := []object{hint("Matched to nodes: " + phrase.OutOf(matched(matches), len(matches)) + ".")}
	for _, match := range matches {
		if _, chosen := r.byHand[match.Activity]; len(rows) > mostRows || !r.showMatches && !chosen && len(match.Nodes) > 0 {
			continue
		}
		at := max(0, slices.IndexFunc(ids, func(id string) bool { return slices.Contains(match.Nodes, id) }))
		rows = append(rows, labelled(match.Activity, 170, f.Select("match/"+match.Activity, options, at, func(i int) {
			r.byHand[match.Activity] = slices.Clone(ids[i : i+min(i, 1)])
			r.update()
		})))
	}
	return headed("Activities", r.fold(f, "matches", "all", &r.showMatches), rows...)
}

// dropLostMatches goes back to the name where a node that was chosen has gone.
func (r *realityPage) dropLostMatches() {
	maps.DeleteFunc(r.byHand, func(_ string, ids []string) bool { return len(ids) > 0 && r.model().Node(ids[0]) == nil })
}

// followID keeps a renamed node matched, even though it was matched by its old name.
func (r *realityPage) followID(c newid.Change) {
	if c.Of != fields.Node || r.source == nil {
		return
	}
	for _, match := range r.asked.matches {
		if slices.Equal(match.Nodes, []string{c.From}) {
			r.byHand[match.Activity] = []string{c.To}
		}
	}
}
