package trust

import (
	"math"
	"slices"

	"sluice/engine/internal/stats"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/headcount"
	"sluice/internal/trait"
)

// likely is the part of the half-width by which a surplus must exceed 0. It is
// about nine to one on, and is asked only of a line that has clearly grown.
const likely = 2.0 / 3

// outruns reports whether more came to a line than could have got through, had
// there been no idle time. A stable line that is still filling does not.
func (g growth) outruns(n *model.Node, line []string) bool {
	unserved := g.gain(line).Values
	for i, coming := range g.onTheirWay(n, line) {
		unserved[i] += coming
	}
	exceeds := func(idleOf func(server string) []result.Number) bool {
		surplus := stats.Difference(result.Figure{Values: unserved}, result.Figure{Values: g.roomAt(n, idleOf)})
		if !surplus.HalfWidth.Known() {
			return float64(surplus.Mean) > 2*math.Sqrt(g.r.Nodes[n.ID].Mean(result.Entered))
		}
		return surplus.Mean > likely*surplus.HalfWidth
	}
	if exceeds(g.idleAt) {
		return true
	}
	idle := g.idleAtLimit(n)
	return idle != nil && exceeds(func(string) []result.Number { return idle })
}

// idleAt is the share of the time, by replication, in which a node could have taken more.
// Where entities wait outside, a free place is of no use without free staff.
func (g growth) idleAt(id string) []result.Number {
	n, f := g.Node(id), g.r.Nodes[id]
	if n.Conveyor == nil && !n.WaitOutside {
		return f.Get(result.Idle).Values
	}
	idle := make([]result.Number, g.r.Replications)
	for i := range idle {
		inside := f.Get(result.Population).Values[i]
		if c := n.Conveyor; c != nil {
			idle[i] = max(0, 1-inside/f.Get(result.Stay).Values[i]*result.Number(c.Spacing/c.Speed))
			continue
		}
		if idle[i] = 1; trait.IsStation(n) {
			idle[i] = f.Get(result.Idle).Values[i]
		}
		for _, need := range n.Needs {
			var free result.Number
			for _, staff := range need.Options() {
				free += (1 - g.r.Resources[staff].Get(result.Utilization).Values[i]) * result.Number(g.Model.Resource(staff).Units.Most())
			}
			if share := free / (free + inside*result.Number(need.Units)); share < idle[i] {
				idle[i] = share
			}
		}
	}
	return idle
}

// roomAt is how many more a node's servers could have served in some idle time, by replication.
func (g growth) roomAt(n *model.Node, idleOf func(server string) []result.Number) []result.Number {
	room := make([]result.Number, g.r.Replications)
	for _, server := range g.serversOf(n) {
		left := g.r.Nodes[server].Get(result.Left).Values
		for i, idle := range idleOf(server) {
			if idle < 1 {
				room[i] += left[i] * idle / (1 - idle)
			}
		}
	}
	return room
}

// onTheirWay is how many more are at work or travelling before a line at the end
// than at the start. From an empty start, its servers were idle for want of them.
func (g growth) onTheirWay(n *model.Node, line []string) []result.Number {
	var before []string
	upstream, downstream := g.Upstream(n.ID), g.Downstream(n.ID)
	for _, other := range g.Model.Nodes {
		passes := other.Kind == model.Process || other.Kind == model.Path
		if passes && upstream[other.ID] && !downstream[other.ID] && other.ID != n.ID && !slices.Contains(line, other.ID) {
			before = append(before, other.ID)
		}
	}
	share := 1.0 // of all arrivals, who come this way
	if entered, created := g.r.Nodes[n.ID].Mean(result.Entered), headcount.Begun(g.r.System); entered < created {
		share = entered / created
	}
	coming := g.gain(before).Values
	for i := range coming {
		coming[i] *= result.Number(share)
	}
	return coming
}

// idleAtLimit is the idle share of the resource or later station that holds a
// node's servers up, since they can use no more of their own. It is nil unless
// that keeps pace with the line: a resource works only beyond it, or nearly all
// who leave it come to the station.
func (g growth) idleAtLimit(n *model.Node) (idle []result.Number) {
	const nearlyAll = 0.8
	limit, downstream := g.limitOf(n), g.Downstream(n.ID)
	if station := g.Model.Node(limit); station != nil {
		f := g.r.Nodes[limit]
		if !trait.IsStation(station) && station.Conveyor == nil || f.Mean(result.Entered) < nearlyAll*float64(g.total(result.Left, g.serversOf(n)).Mean) {
			return nil
		}
		return g.idleAt(limit)
	}
	for _, other := range g.Model.Nodes {
		if !downstream[other.ID] && other.ID != n.ID && slices.ContainsFunc(other.Needs, func(need model.Need) bool { return need.Names(limit) }) {
			return nil
		}
	}
	for _, busy := range g.r.Resources[limit].Get(result.Utilization).Values {
		idle = append(idle, 1-busy)
	}
	return idle
}

// serversOf is the node itself, or else those to which a Queue leads through other Queues.
func (g growth) serversOf(n *model.Node) (servers []string) {
	seen := map[*model.Node]bool{n: true}
	for todo := []*model.Node{n}; len(todo) > 0; todo = todo[1:] {
		if todo[0].Kind != model.Queue {
			servers = append(servers, todo[0].ID)
			continue
		}
		for _, i := range g.OutWith(todo[0].ID, model.Ordinary) {
			if next := g.Destination(g.Model.Links[i].To); !seen[next] {
				seen[next], todo = true, append(todo, next)
			}
		}
	}
	return servers
}
