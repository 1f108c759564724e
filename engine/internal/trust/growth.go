package trust

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"sluice/engine/internal/course"
	"sluice/engine/internal/reach"
	"sluice/engine/internal/stats"
	"sluice/engine/internal/summary"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/headcount"
	"sluice/internal/phrase"
	"sluice/internal/warning"
)

// growth tells the lines that grow without end from those that are only long when the run ends.
type growth struct {
	reach.Map
	r        *result.Result
	foreseen map[string]bool // the Queues that the model's loads say will grow
}

func warnOfGrowth(m *model.Model, problems model.Problems, r *result.Result) {
	g := growth{reach.Of(m), r, map[string]bool{}}
	for _, p := range problems {
		if p.Grows {
			g.foreseen[g.longestRival(g.Node(p.Nodes[0]))] = true
		}
	}
	for i := range m.Nodes {
		n := &m.Nodes[i]
		if w, grows := g.endless(n); grows {
			warning.Add(r, w)
		} else if f := r.Nodes[n.ID]; n.Kind == model.Queue && g.grew(n.ID) && !g.isFilling(n) {
			warning.Add(r, result.Warning{Sort: result.WarnUncleared, Nodes: []string{n.ID}, Text: fmt.Sprintf(
				"The line in %s is still growing or has not cleared when the run ends: it then holds %s, against %s on average. "+
					"Its waits depend on the length of the run.",
				n.Name(), phrase.Number(f.Mean(result.PresentAtEnd)), phrase.Number(f.Mean(result.Population)))})
		}
	}
}

// endless warns if more come to a node than get through, and none of them can go elsewhere.
func (g growth) endless(n *model.Node) (w result.Warning, grows bool) {
	line := g.lineOf(n)
	if line == nil && g.isForeseen(n) { // Some types never give up, which the figures do not show.
		line = []string{n.ID}
	}
	if line == nil || len(g.r.Deadlocks) > 0 {
		return w, false
	}
	if collector, limit := g.lacksRest(n); collector != nil {
		return g.unmatched(n, collector, limit)
	}
	var ends, evidence string
	switch f := g.r.Nodes[line[0]]; {
	case !course.Empties(g.Model) && g.grew(line...) && (g.outruns(n, line) || g.isForeseen(n)):
		ends, evidence = "the run ends", fmt.Sprintf("It then holds %s, against %s on average",
			phrase.Number(f.Mean(result.PresentAtEnd)), phrase.Number(f.Mean(result.Population)))
	case course.Empties(g.Model) && f.Mean(result.PopulationMax) >= max(fewEntities, math.Sqrt(f.Mean(result.Entered))) && g.isForeseen(n):
		ends, evidence = "the doors close", "It reaches "+phrase.Number(f.Mean(result.PopulationMax))
	default:
		return w, false
	}
	limit := g.limitOf(n)
	if limit == "" || course.Watches(g.Model, line) || summary.IsLacked(g.r, limit) {
		return w, false
	}
	remedy := "add capacity, or shorten the time there"
	if belt := g.Node(limit); belt != nil && belt.Conveyor != nil {
		remedy = "raise the belt's speed, or close up its spacing"
	}
	return result.Warning{Sort: result.WarnGrows, Nodes: line, Limit: limit, Text: fmt.Sprintf(
		"The line in %s is still growing when %s, since the load on %s is more than can be served. "+
			"%s, and grows for as long as arrivals come. Its waits depend on the length of the run; %s.",
		g.Node(line[0]).Name(), ends, g.Model.NameOf(limit), evidence, remedy)}, true
}

// lineOf is the nodes that hold those who wait to get through a node, the fullest
// first. It is nil if anything bounds their number.
func (g growth) lineOf(n *model.Node) (line []string) {
	if n.Kind == model.Queue {
		line = []string{n.ID}
	}
	for _, role := range []model.Role{model.Overflow, model.Renege} {
		fate := g.FateOf(n.ID, role)
		bounds := g.OutWith(n.ID, role) != nil || role == model.Overflow && !n.Places().Unlimited
		if bounds && !fate.AllComeBack() {
			return nil
		}
		for _, stay := range fate.Orbit {
			if !slices.Contains(line, stay.ID) {
				line = append(line, stay.ID)
			}
		}
	}
	slices.SortStableFunc(line, func(a, b string) int {
		return cmp.Compare(g.r.Nodes[b].Mean(result.Population), g.r.Nodes[a].Mean(result.Population))
	})
	return line
}

// total sums a figure over some nodes.
func (g growth) total(measure result.Measure, ids []string) result.Figure {
	sums := make([]result.Number, g.r.Replications)
	for _, id := range ids {
		for i, v := range g.r.Nodes[id].Get(measure).Values {
			sums[i] += v
		}
	}
	return stats.Estimate(sums)
}

func (g growth) gain(line []string) result.Figure {
	return stats.Difference(g.total(result.Entered, line), g.total(result.Left, line))
}

// grew tells growth from the filling of a stable line that started empty.
// A line that grows steadily ends above its average by half of what it gained.
func (g growth) grew(line ...string) bool {
	gain, entered := float64(g.gain(line).Mean), float64(g.total(result.Entered, line).Mean)
	if len(line) > 1 || g.Node(line[0]).Kind != model.Queue { // Each of those who retry enters many times.
		entered = min(entered, headcount.Begun(g.r.System))
	}
	excess := stats.Difference(g.total(result.PresentAtEnd, line), g.total(result.Population, line))
	chance := 2 * math.Sqrt(entered) // what a stable line can gain by luck
	if excess.HalfWidth.Known() {
		if excess.Mean <= excess.HalfWidth {
			return false
		}
		chance = min(chance, 0.05*entered)
	}
	return gain >= max(fewEntities, chance) && float64(excess.Mean) >= 0.3*gain
}

// longestRival is the longest of the Queues that wait for the same resource as
// this one. The loads say that one of them must grow, but not which.
func (g growth) longestRival(queue *model.Node) string {
	limit, longest := g.limitOf(queue), queue.ID
	if g.Model.Resource(limit) == nil {
		return longest
	}
	length := func(id string) float64 { return g.r.Nodes[id].Mean(result.Population) }
	for i := range g.Model.Nodes {
		if n := &g.Model.Nodes[i]; n.Kind == model.Queue && length(n.ID) > length(longest) && g.limitOf(n) == limit {
			longest = n.ID
		}
	}
	return longest
}

// isForeseen believes the model's loads only if nobody left on the way, as they assume.
func (g growth) isForeseen(n *model.Node) bool {
	if !g.foreseen[n.ID] {
		return false
	}
	for id := range g.Upstream(n.ID) {
		if f := g.r.Nodes[id]; f.Mean(result.Overflowed) > 0 || f.Mean(result.Reneged) > 0 {
			return false
		}
	}
	return true
}

// limitOf is the cause of the most waiting in a node. A station that is seldom
// held up is its own limit, and a Queue that only delays has none.
func (g growth) limitOf(n *model.Node) (limit string) {
	var most, all float64
	for _, c := range g.r.Causes {
		if all += c.In[n.ID]; c.In[n.ID] > most && !g.isSpareCrew(c.ID) {
			limit, most = c.ID, c.In[n.ID]
		}
	}
	switch {
	case all >= 0.25*g.r.Nodes[n.ID].Mean(result.Population):
		return limit
	case n.Places().Unlimited:
		return ""
	}
	return n.ID
}

// isSpareCrew reports whether a resource does repairs, and has time over. Machines may wait for it, but it is not overloaded.
func (g growth) isSpareCrew(id string) bool {
	const overloaded = 0.9
	return g.r.Resources[id].Mean(result.Utilization) < overloaded &&
		slices.ContainsFunc(g.Model.Nodes, func(n model.Node) bool { return phrase.Repairs(id, &n) })
}
