package describe

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"sluice/charts/internal/chart"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
)

// Tables lists every figure. It leaves out the tables that would have no rows,
// and the columns of things that never happened.
func (r *Run) Tables() []chart.Table {
	holders := r.nodesOf(model.Queue, model.Process, model.Bag, model.Path)
	servers := keep(r.nodes, func(s subject) bool { return s.figures.Get(result.Utilization).Mean.Known() })
	var lostLeftOut, lostIncluded string
	if r.result.System.Mean(result.Lost) > 0 {
		lostLeftOut = "Throughput and times leave out those who were lost."
		lostIncluded = "Those who left include the lost: the turned away, and those who gave up."
	}
	tables := []chart.Table{
		r.table("Whole system", "Type", r.entities(), lostLeftOut,
			result.TimeInSystem, result.Wait, result.Throughput, result.Population, result.Cost),
		r.table("Arrivals and departures", "Type", r.entities(), lostIncluded,
			result.Created, result.Exited, result.Lost, result.PresentAtEnd),
		r.table("Waits", "Node", holders, "Percentiles and the longest wait are taken in each replication and then averaged.",
			result.Wait, result.WaitP50, result.WaitP90, result.WaitP95, result.WaitMax, result.WithinTarget),
		r.causeTable(),
		r.table("Server time", "Node", servers, "", result.PlaceShares...),
		r.table("Resources", "Resource", r.resources, "", result.Utilization, result.Wait, result.QueueLength),
		r.table("Stays", "Node", holders, "The most inside is taken in each replication and then averaged.",
			result.Stay, result.Population, result.PopulationMax),
		r.table("Counts", "Node", keep(r.nodes, func(s subject) bool { return s.kind != model.Exit }), "",
			result.Entered, result.Left, result.PresentAtEnd, result.Overflowed, result.Reneged),
		r.table("Exits", "Exit", r.nodesOf(model.Exit), "", result.Left, result.Throughput, result.TimeInSystem),
	}
	return keep(tables, func(t chart.Table) bool { return len(t.Rows) > 0 })
}

// entities lists the whole system and, if there are several, each type.
func (r *Run) entities() []subject {
	subjects := []subject{{name: "All", figures: r.result.System}}
	if len(r.model.Types) > 1 {
		labels := typeNames(r.model)
		for _, t := range r.model.Types {
			subjects = append(subjects, subject{id: t.ID, name: labels.of(t.ID), figures: r.result.Types[t.ID]})
		}
	}
	return subjects
}

func (r *Run) table(title, corner string, subjects []subject, note string, measures ...result.Measure) chart.Table {
	measures = keep(measures, func(m result.Measure) bool { return worthShowing(m, subjects) })
	t := chart.Table{Title: title, Header: []string{corner}, Note: note}
	if len(measures) == 0 {
		return t
	}
	for _, m := range measures {
		t.Header = append(t.Header, cmp.Or(shortHeadings[m], m.Describe().Label))
	}
	for _, s := range subjects {
		row := []string{s.name}
		for _, m := range measures {
			cell := ""
			if _, applies := s.figures[m]; applies {
				cell = r.figure(s, m)
			}
			row = append(row, cell)
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// shortHeadings replaces the labels whose rest is in the note under the table.
var shortHeadings = map[result.Measure]string{
	result.WaitP50: "Median", result.WaitP90: "90th percentile", result.WaitP95: "95th percentile",
	result.WaitMax: "Longest", result.PopulationMax: "Most inside",
}

// rare lists the measures that are 0 in most models, and then only clutter.
var rare = []result.Measure{
	result.Lost, result.Overflowed, result.Reneged, result.Cost,
	result.Blocked, result.Reserved, result.AwaitingResource, result.Holding, result.Down,
}

func worthShowing(m result.Measure, subjects []subject) bool {
	return slices.ContainsFunc(subjects, func(s subject) bool {
		f, applies := s.figures[m]
		return applies && (f.Mean > 0 || !slices.Contains(rare, m))
	})
}

func (r *Run) causeTable() chart.Table {
	t := chart.Table{Title: "Causes of waiting", Header: []string{"Cause", "Share of all waiting", "Average kept waiting", "Mostly in"}}
	for _, c := range r.waitingCauses() {
		places := slices.SortedFunc(maps.Keys(c.In), func(a, b string) int {
			return cmp.Or(cmp.Compare(c.In[b], c.In[a]), strings.Compare(a, b))
		})
		t.Rows = append(t.Rows, []string{r.names.of(c.ID), phrase.Percent(c.Share), phrase.Number(c.Waiting), r.names.list(first(places, 1))})
	}
	return t
}
