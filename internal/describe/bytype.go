package describe

import (
	"fmt"

	"sluice/engine/result"
)

// byType divides a node or a measure among the types of which it counted any.
// With only one such type there is nothing to divide.
func (r *Run) byType(whole subject, count result.Measure) []subject {
	figures := map[string]result.Figures{}
	for key, f := range whole.figures {
		if plain, id := key.Split(); id != "" {
			if figures[id] == nil {
				figures[id] = result.Figures{}
			}
			figures[id][plain] = f
		}
	}
	var parts []subject
	for _, t := range r.model.Types {
		if part := whole; figures[t.ID].Mean(count) > 0 {
			part.name, part.figures = whole.name+" ("+r.writer.Types.Of(t.ID)+")", figures[t.ID]
			parts = append(parts, part)
		}
	}
	if len(parts) < 2 {
		return nil
	}
	return parts
}

func (r *Run) nodesByTypeSheet(nodes []subject) sheet {
	var parts []subject
	for _, n := range nodes {
		parts = append(parts, r.byType(n, result.Left)...)
	}
	return sheet{"Nodes by type", "Node", parts, []result.Measure{result.Wait, result.WithinTarget, result.Stay, result.Left},
		"For the nodes that several types visit."}
}

// percentilesSheet has no rows with only one type, for which [Run.percentilesNote] is enough.
func (r *Run) percentilesSheet() sheet {
	plan := sheet{"Time in system", "Type", nil, []result.Measure{result.TimeInSystemP50, result.TimeInSystemP90, result.TimeInSystemP95},
		"Percentiles are taken in each replication and then averaged."}
	if len(r.model.Types) > 1 {
		plan.subjects = r.entities()
	}
	return plan
}

func (r *Run) percentilesNote() string {
	all := subject{figures: r.result.System}
	if len(r.model.Types) > 1 || !all.figures.Get(result.TimeInSystemP50).Mean.Known() {
		return ""
	}
	return fmt.Sprintf("Half are through within %s, 90%% within %s and 95%% within %s.",
		r.words(all, result.TimeInSystemP50), r.words(all, result.TimeInSystemP90), r.words(all, result.TimeInSystemP95))
}
