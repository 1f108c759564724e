package describe

import (
	"maps"
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/fields"
	"sluice/internal/figure"
	"sluice/internal/grouping"
	"sluice/internal/lists"
)

// In a large model nobody reads every row, so rows are ranked, the worst first.

const (
	mostUnranked = 30 // nodes
	chiefRows    = 12 // of a ranked table
	mostRanked   = 12 // bars, in the charts that only a large model has
)

// IsLarge reports whether a model has too many nodes to list in its own order.
func IsLarge(m *model.Model) bool { return len(m.Nodes) > mostUnranked }

// Within narrows the run to some nodes and groups, the resources that they use,
// and what keeps entities waiting there. No figure changes. With no ids it is the whole run.
func (r *Run) Within(ids ...string) *Run {
	if len(ids) == 0 {
		return r
	}
	tree, inside := grouping.Of(r.model), map[string]bool{}
	nodes := tree.Nodes(ids...)
	for _, id := range nodes {
		inside[id] = true
	}
	for i := range r.model.Nodes {
		if n := &r.model.Nodes[i]; inside[n.ID] {
			maps.Copy(inside, fields.References(n, fields.Resource))
		}
	}
	waiting := func(c result.Cause) (sum float64) {
		for _, id := range nodes {
			sum += c.In[id]
		}
		return sum
	}
	const leastShare = 0.05 // of the waiting there, for a cause that is elsewhere
	all := 0.0
	for _, c := range r.causesOfWaiting {
		all += waiting(c)
	}
	part, isInside := *r, func(s subject) bool { return inside[s.id] }
	part.nodes, part.resources = lists.Keep(r.nodes, isInside), lists.Keep(r.resources, isInside)
	part.groups = lists.Keep(r.groups, func(g subject) bool {
		members := tree.Nodes(g.id)
		return members != nil && !slices.ContainsFunc(members, func(id string) bool { return !inside[id] })
	})
	part.causesOfWaiting = lists.Keep(r.causesOfWaiting, func(c result.Cause) bool { return inside[c.ID] || waiting(c) > leastShare*all })
	return &part
}

// strain is the share of its time in which a server can take no more work, for whatever reason.
func (r *Run) strain(s subject) float64 {
	if s.id == r.result.Bottleneck {
		return math.Inf(1) // Those that it blocks may have still less to spare.
	}
	return 1 - float64(idleShare(s).Mean)
}

// holdUps ranks the servers that lose most time to those after them, and to those before.
func (r *Run) holdUps() []chart.Chart {
	if !IsLarge(r.model) {
		return nil
	}
	working := lists.Keep(r.nodesOf(model.Process), func(s subject) bool { return s.figures.Mean(result.Entered) > 0 })
	share := func(chart.Extent) chart.Axis { return chart.Axis{Label: "of available time", Max: 1, Percent: true} }
	return slices.Concat(
		topOf(r.estimates("Most blocked: done, with nowhere to send the work", positive(r.serving(), meanOf(result.Blocked)), result.Blocked, shareInk(result.Blocked), share)),
		topOf(r.estimates("Most starved: idle, with no work to take", positive(working, meanOf(result.Idle)), result.Idle, seriesInk(7), share)))
}

func (r *Run) groupWaits() []chart.Chart {
	if !IsLarge(r.model) {
		return nil
	}
	return topOf(r.estimates("Wait in each passage through a group", positive(r.groups, meanOf(result.Wait)), result.Wait, waitingInk,
		func(e chart.Extent) chart.Axis { return e.Axis(r.unit()).Rounded() }))
}

func topOf(charts []chart.Chart) []chart.Chart {
	for _, c := range charts {
		shown := lists.First(c.Bars.Rows, mostRanked)
		c.Bars.Rows, c.Bars.Omitted = shown, c.Bars.Omitted+len(c.Bars.Rows)-len(shown)
	}
	return charts
}

// worstFirst orders the rows of a large model's table, by the first of its figures that is better when lower.
func (r *Run) worstFirst(subjects []subject, measures []result.Measure) (ordered []subject, isRanked bool) {
	if !IsLarge(r.model) || !subjects[0].isOnDiagram() {
		return subjects, false
	}
	if slices.Contains(measures, result.Utilization) {
		return ranked(subjects, r.strain), true
	}
	at := slices.IndexFunc(measures, func(m result.Measure) bool {
		about := figure.Of(subjects[0].section, "", m).About()
		return !about.Neutral && about.Better != figure.Higher
	})
	return ranked(subjects, meanOf(measures[max(0, at)])), true
}

func (s subject) isOnDiagram() bool {
	return s.section == figure.Nodes || s.section == figure.Resources || s.section == figure.Groups
}

// ByGroup has, for a large model, a table for each outermost group: the one with the bottleneck first.
func (r *Run) ByGroup() chart.Section {
	s := chart.Section{Title: "By group"}
	if !IsLarge(r.model) {
		return s
	}
	const chief = 5
	tree := grouping.Of(r.model)
	worst := func(g subject) (most float64) {
		for _, server := range lists.Keep(r.serving(), func(s subject) bool { return tree.Holds(g.id, s.id) && r.strain(s) > 0 }) {
			most = max(most, r.strain(server))
		}
		return most
	}
	for _, g := range ranked(lists.Keep(r.groups, func(g subject) bool { return tree.Outer(g.id) == grouping.Top }), worst) {
		inside := lists.Keep(r.nodes, func(s subject) bool { return s.is().Keeps && tree.Holds(g.id, s.id) })
		t := r.table(sheet{g.name, "Node", inside, []result.Measure{result.Utilization, result.Blocked, result.Idle, result.Wait, result.Population}, r.groupNote(g)})
		if t.Chief = min(t.Chief, chief); len(t.Rows) > 0 {
			s.Tables = append(s.Tables, t)
		}
	}
	return s
}

func (r *Run) groupNote(g subject) string {
	if !g.figures.Get(result.Stay).Mean.Known() {
		return ""
	}
	return "A passage takes " + r.words(g, result.Stay) + ", with a wait of " + r.words(g, result.Wait) + ". On average " + r.words(g, result.Population) + " are inside."
}
