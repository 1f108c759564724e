package trust

import (
	"fmt"
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
)

// lacksRest finds the collector of a line that mostly waits for the rest of its
// sets, and the cause of that. More capacity in the collector would not shorten it.
func (g growth) lacksRest(n *model.Node) (collector *model.Node, limit string) {
	limit = g.limitOf(n)
	at := slices.IndexFunc(g.r.Causes, func(c result.Cause) bool { return c.ID == limit })
	if collector = phrase.CollectorOf(g.Model, n.ID); collector == nil || at < 0 {
		return nil, ""
	}
	if c := g.r.Causes[at]; phrase.Starves(c, n, collector) || c.ID == collector.ID && phrase.IsStarved(c) {
		return collector, limit
	}
	return nil, ""
}

// isFilling reports whether a line holds no more than the beginning of a batch.
func (g growth) isFilling(n *model.Node) bool {
	collector, _ := g.lacksRest(n)
	return collector != nil && collector.Collect.Rule == model.Batch &&
		g.r.Nodes[n.ID].Mean(result.PresentAtEnd) < collector.Collect.Size.Number()
}

// unmatched warns of parts that come faster than those that they go with.
func (g growth) unmatched(n, collector *model.Node, limit string) (w result.Warning, grows bool) {
	const drift = 4 // Even streams of equal rates drift apart, by about the root of their count.
	f := g.r.Nodes[n.ID]
	if collector.Collect.Rule == model.Batch || g.Model.Run.Drains() || !g.grew(n.ID) ||
		float64(g.gain([]string{n.ID}).Mean) < drift*math.Sqrt(f.Mean(result.Entered)) {
		return w, false
	}
	why, remedy := "", "supply more of those, or fewer of these"
	if limit != collector.ID {
		why, remedy = ", held up by "+g.Model.NameOf(limit), "add capacity, or shorten the time there"
	}
	return result.Warning{Sort: result.WarnGrows, Nodes: []string{n.ID}, Limit: limit, Text: fmt.Sprintf(
		"The line in %s is still growing when the run ends, since it waits for %s%s. It then holds %s, against %s on average. "+
			"Its waits depend on the length of the run; %s.",
		n.Name(), phrase.RestOfSet(g.Model, n.ID, collector), why,
		phrase.Number(f.Mean(result.PresentAtEnd)), phrase.Number(f.Mean(result.Population)), remedy)}, true
}
