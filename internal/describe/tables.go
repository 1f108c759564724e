package describe

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/figure"
	"sluice/internal/lists"
	"sluice/internal/palette"
	"sluice/internal/phrase"
)

// sheet plans a table of figures.
type sheet struct {
	title, corner string
	subjects      []subject
	measures      []result.Measure
	note          string
}

// AllFigures is the section that holds the [Run.Tables].
func (r *Run) AllFigures() chart.Section {
	return chart.Section{Title: "All figures", Tables: r.Tables()}
}

// Tables lists every figure. It leaves out the tables that would have no rows,
// and the columns of things that never happened.
func (r *Run) Tables() []chart.Table {
	type measures = []result.Measure
	keepers := lists.Keep(r.nodes, func(s subject) bool { return s.is().Keeps })
	servers := lists.Keep(r.nodes, func(s subject) bool { return s.figures.Get(result.Utilization).Mean.Known() })
	clearers := lists.Keep(slices.Concat(r.nodes, r.resources), func(s subject) bool { return s.figures.Get(result.Overtime).Mean.Known() })
	var lostLeftOut, lostIncluded string
	if r.result.System.Mean(result.Lost) > 0 {
		lostLeftOut = "Throughput and times leave out those who were lost."
		lostIncluded = "Those who left include the lost: the turned away, and those who gave up."
		if slices.ContainsFunc(r.model.Nodes, func(n model.Node) bool { return n.Lost }) {
			lostIncluded = "Those who left include the lost: the turned away, those who gave up, and all at an Exit that counts as lost."
		}
	}
	beforeCauses := []sheet{
		{"Scores", "Name", r.scores(), measures{scoreKey}, ""},
		r.measureSheet(),
		{"Whole system", "Type", r.entities(),
			measures{result.TimeInSystem, result.Wait, result.Throughput, result.Population, result.Cost}, sentences(r.percentilesNote(), lostLeftOut)},
		r.percentilesSheet(),
		{"Arrivals and departures", "Type", r.entities(),
			measures{result.Created, result.Copied, result.Exited, result.Lost, result.Merged, result.PresentAtEnd}, sentences(lostIncluded, r.balanceNote())},
		{"Waits", "Node", keepers,
			measures{result.Wait, result.WaitP50, result.WaitP90, result.WaitP95, result.WaitMax, result.WithinTarget, result.WithinTargetOfAll},
			sentences("Percentiles and the longest wait are taken in each replication and then averaged.", missesIn(keepers))},
	}
	serverTime := sheet{"Server time", "Node", servers, palette.Shares, ""}
	var travelIncluded string
	if worthShowing(result.Travelling, r.resources) {
		travelIncluded = "Travelling empty is a part of the time busy."
	}
	afterCauses := []sheet{
		{"Resources", "Resource", slices.DeleteFunc(slices.Clone(r.resources), subject.isStock),
			measures{result.Utilization, result.Travelling, result.Wait, result.QueueLength}, travelIncluded},
		{"Sets", "Node", r.collectors(), measures{result.Sets, result.SetSize}, "A set takes one place, so a node may hold more entities than it has places."},
		r.stockSheet(),
		r.variableSheet(),
		{"Groups", "Group", r.groups, measures{result.Stay, result.Wait, result.Population, result.Entered, result.Left}, "Times are for each passage through the group."},
		{"Overtime", "Staff", clearers, measures{result.Overtime}, "The time worked beyond the shifts in one run, summed over the servers or units."},
		{"Stays", "Node", keepers,
			measures{result.Stay, result.Population, result.PopulationMax}, "The most inside is taken in each replication and then averaged."},
		{"Counts", "Node", lists.Keep(r.nodes, func(s subject) bool { return s.kind != model.Exit }),
			measures{result.Entered, result.Left, result.PresentAtEnd, result.Overflowed, result.Reneged}, r.leavingNote()},
		{"Exits", "Exit", r.nodesOf(model.Exit), measures{result.Left, result.Throughput, result.TimeInSystem}, r.ridersNote()},
		r.nodesByTypeSheet(keepers),
	}
	rest := r.leftOutOf(slices.Concat(beforeCauses, afterCauses, []sheet{serverTime, {measures: measures{result.AwaitingRepair}}}))
	tables := slices.Concat(lists.Map(beforeCauses, r.table), []chart.Table{r.causeTable(), r.table(serverTime), r.stoppageTable()}, lists.Map(append(afterCauses, rest), r.table))
	return lists.Keep(tables, func(t chart.Table) bool { return len(t.Rows) > 0 })
}

// missesIn says who has missed a target without a long wait to show for it.
func missesIn(nodes []subject) string {
	var gaveUp, neverServed string
	if slices.ContainsFunc(nodes, subject.missesByGivingUp) {
		gaveUp = "Those who gave up count as missing the target."
	}
	if worthShowing(result.WithinTargetOfAll, nodes) {
		neverServed = "“Of all who came” also counts as misses those turned away or left waiting."
	}
	return sentences(gaveUp, neverServed)
}

func (s subject) missesByGivingUp() bool {
	return s.figures.Get(result.WithinTarget).Mean.Known() && s.figures.Mean(result.Reneged) > 0
}

// leftOutOf gathers the measures that have no column in any sheet, so that a
// figure is shown once it is declared.
func (r *Run) leftOutOf(sheets []sheet) sheet {
	rest := sheet{title: "Other figures", corner: "Of"}
	for _, d := range result.Measures {
		if !slices.ContainsFunc(sheets, func(s sheet) bool { return slices.Contains(s.measures, d.Measure) }) {
			rest.measures = append(rest.measures, d.Measure)
		}
	}
	rest.subjects = lists.Keep(slices.Concat(r.entities(), r.nodes, r.resources), func(s subject) bool {
		return slices.ContainsFunc(rest.measures, func(m result.Measure) bool { return worthShowing(m, []subject{s}) })
	})
	return rest
}

// entities lists the whole system and, if there are several, each type.
func (r *Run) entities() []subject {
	subjects := []subject{{name: "All", figures: r.result.System}}
	if len(r.model.Types) > 1 {
		for _, t := range r.model.Types {
			subjects = append(subjects, subject{id: t.ID, name: r.writer.Types.Of(t.ID), figures: r.result.Types[t.ID]})
		}
	}
	return subjects
}

func (r *Run) table(plan sheet) chart.Table {
	measures := lists.Keep(plan.measures, func(m result.Measure) bool { return worthShowing(m, plan.subjects) })
	t := chart.Table{Title: plan.title, Header: []string{plan.corner}, Note: plan.note}
	if len(measures) == 0 {
		return t
	}
	for _, m := range measures {
		t.Header = append(t.Header, figure.Of(plan.subjects[0].section, "", m).About().Heading())
	}
	subjects, isRanked := r.worstFirst(plan.subjects, measures)
	for _, s := range subjects {
		row := []string{s.name}
		for _, m := range measures {
			cell := ""
			if s.has(m) {
				cell = r.words(s, m)
			}
			row = append(row, cell)
		}
		t.Rows = append(t.Rows, row)
	}
	if isRanked {
		t.IDs, t.Chief = lists.Map(subjects, func(s subject) string { return s.id }), chiefRows
	}
	return t
}

func worthShowing(m result.Measure, subjects []subject) bool {
	return slices.ContainsFunc(subjects, func(s subject) bool {
		f, applies := s.figures[m]
		if m == result.WithinTargetOfAll {
			return applies && s.figures.Mean(result.WithinTarget)-float64(f.Mean) > noticeableShare
		}
		return applies && (f.Mean > 0 || !figure.About(m).Rare)
	})
}

func (r *Run) causeTable() chart.Table {
	t := chart.Table{Title: "Causes of waiting", Header: []string{"Cause", "Share of all waiting", "Average kept waiting", "Mostly in"}, Note: sentences(r.conditionsNote(), r.starvingNote())}
	for _, c := range r.waitingCauses() {
		places := slices.SortedFunc(maps.Keys(c.In), func(a, b string) int {
			return cmp.Or(cmp.Compare(c.In[b], c.In[a]), strings.Compare(a, b))
		})
		t.Rows = append(t.Rows, []string{phrase.CauseName(r.names.Of(c.ID), c), phrase.Percent(c.Share), phrase.Number(c.Waiting), r.names.List(lists.First(places, 1))})
	}
	if IsLarge(r.model) {
		t.IDs, t.Chief = lists.Map(r.waitingCauses(), func(c result.Cause) string { return c.ID }), chiefRows
	}
	return t
}
