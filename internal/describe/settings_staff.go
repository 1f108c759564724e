package describe

import (
	"slices"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/internal/chart"
	"sluice/internal/lists"
	"sluice/internal/notation"
)

// skills gathers who may do what, if any need has a choice.
func (r *Run) skills() chart.Table {
	t := chart.Table{Title: "Skills", Header: []string{"Resource", "May work at"}}
	tasks, anyChoice := map[string][]string{}, false
	note := func(task string, needs []model.Need) {
		for _, need := range needs {
			anyChoice = anyChoice || len(need.Options()) > 1
			for rank, id := range need.Options() {
				text := task
				if len(need.Options()) > 1 {
					text += " (choice " + strconv.Itoa(rank+1) + ")"
				}
				if !slices.Contains(tasks[id], text) {
					tasks[id] = append(tasks[id], text)
				}
			}
		}
	}
	for _, n := range r.model.Nodes {
		note(r.names.Of(n.ID), n.Needs)
		for _, cause := range n.Breakdowns.Causes() {
			note("Repair of "+r.names.Of(n.ID), cause.Needs)
		}
	}
	for _, res := range r.model.Resources {
		if anyChoice && res.Stock == nil && tasks[res.ID] != nil {
			t.Rows = append(t.Rows, []string{r.names.Of(res.ID), strings.Join(tasks[res.ID], "\n")})
		}
	}
	return t
}

func (r *Run) distances() chart.Table {
	return chart.Table{
		Title: "Distances", Header: []string{"From", "To", "Settings"},
		Note: "Each holds both ways, unless the way back has a row of its own.",
		Rows: lists.Map(r.model.Distances, func(d model.Distance) []string {
			return []string{notation.OneLine(d.From), notation.OneLine(d.To), settingsOf(r.writer, d, "from", "to")}
		}),
	}
}
