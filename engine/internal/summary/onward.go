package summary

import (
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/headcount"
	"sluice/internal/trait"
)

// More capacity in one place sends more on to the next, which may undo the gain.

const (
	// A Queue has a backlog if at some time it holds this many, and this share
	// of all who enter it.
	backlogSize  = 8
	backlogShare = 0.15

	// usableRoom is the share of a station's idle time that can be filled before
	// it holds up as many as it lets through.
	usableRoom = 0.3

	// laterWaiting is the weight of the waiting for later stations, against a cause's own.
	laterWaiting = 0.3
)

// removable is the part of a cause's waiting that would not just move on to another cause's backlog.
func (s suspects) removable(c result.Cause, backlogs []backlog) (waiting float64) {
	for i := range s.Model.Nodes {
		if node := s.Model.Nodes[i].ID; c.In[node] > 0 {
			waiting += c.In[node] * (1 - movedOn(backlogs, c.ID, node, s.r.Nodes[node].Mean(result.Left)))
		}
	}
	return waiting
}

// staysGone is the share of the waiting that more capacity removes which does not
// turn up again further on. A busy station evens out the flow to those after it.
func (s suspects) staysGone(c result.Cause, causes []result.Cause) float64 {
	station := c.ID
	if s.Model.Resource(c.ID) != nil {
		station = s.worstFor(c, func(n *model.Node) bool { return needs(n, c.ID) || s.isLineFor(n, c.ID) })
	}
	downstream, later := s.Downstream(station), 0.0
	for _, other := range causes {
		if !slices.Contains(s.teams.of(c.ID), other.ID) && (downstream[other.ID] || s.isAwaitedIn(downstream, other)) {
			later += other.Waiting
		}
	}
	return c.Waiting / (c.Waiting + laterWaiting*later)
}

// isLineFor reports whether entities stay in a node until they can have a resource.
func (s suspects) isLineFor(n *model.Node, resource string) bool {
	return slices.ContainsFunc(s.Out(n.ID), func(link int) bool {
		next := s.Node(s.Model.Links[link].To)
		return next.WaitOutside && needs(next, resource)
	})
}

// isAwaitedIn reports whether a resource is chiefly waited for in the lines among some nodes.
func (s suspects) isAwaitedIn(nodes map[string]bool, c result.Cause) bool {
	return nodes[s.worstFor(c, func(n *model.Node) bool { return s.isLineFor(n, c.ID) })]
}

// worstFor is the node, among some, in which a cause does most harm. It is "" if it does none there.
func (s suspects) worstFor(c result.Cause, among func(*model.Node) bool) (worst string) {
	for i := range s.Model.Nodes {
		if n := &s.Model.Nodes[i]; c.In[n.ID] > c.In[worst] && among(n) {
			worst = n.ID
		}
	}
	return worst
}

func needs(n *model.Node, resource string) bool {
	return slices.ContainsFunc(n.Needs, func(need model.Need) bool { return need.Names(resource) })
}

type backlog struct {
	cause    string
	entered  float64
	upstream map[string]bool
}

// movedOn is about the share of those who leave a node that join a backlog of another cause.
func movedOn(backlogs []backlog, cause, node string, left float64) (share float64) {
	for _, b := range backlogs {
		if b.cause != cause && b.upstream[node] && left > 0 {
			share = max(share, min(1, b.entered/left))
		}
	}
	return share
}

func (s suspects) backlogs(causes []result.Cause) (backlogs []backlog) {
	m, r := s.Model, s.r
	for i := range m.Nodes {
		n := &m.Nodes[i]
		entered := r.Nodes[n.ID].Mean(result.Entered)
		if n.Kind != model.Queue || !n.Places().Unlimited || r.Nodes[n.ID].Mean(result.PopulationMax) < max(backlogSize, backlogShare*entered) {
			continue
		}
		b, most := backlog{entered: entered, upstream: s.Upstream(n.ID)}, 0.0
		for _, c := range causes {
			if c.In[n.ID] > most {
				b.cause, most = c.ID, c.In[n.ID]
			}
		}
		if most > 0 && !b.upstream[n.ID] { // On a loop, each would excuse the other.
			backlogs = append(backlogs, b)
		}
	}
	return backlogs
}

// roomAfter is how many more could get through the other stations beyond the node
// where a cause does most harm, as a share of all arrivals.
func (s suspects) roomAfter(c result.Cause, lanes []string) float64 {
	worst := s.worstFor(c, func(*model.Node) bool { return true })
	system, room := s.r.System, math.Inf(1)
	served := headcount.Served(system) / headcount.Begun(system)
	for id := range s.Downstream(worst) {
		n := s.Node(id)
		if id == c.ID || needs(n, c.ID) || slices.Contains(lanes, id) || s.haveOneFeeder(id, c.ID) {
			continue
		}
		if load := s.limitingLoad(n); load > 0 {
			room = min(room, usableRoom*served*max(0, 1-load)/load)
		}
	}
	return room
}

// limitingLoad is that of a node's places or, if it is higher, of the staff for whom entities wait outside.
func (s suspects) limitingLoad(n *model.Node) (load float64) {
	if trait.IsStation(n) {
		load = workingLoad(s.r.Nodes[n.ID])
	}
	for _, need := range n.Needs {
		if _, staff := poolOf(s.Model, s.r, need.Options(), model.Capacity.Most); n.WaitOutside && staff > load {
			load = staff
		}
	}
	return load
}

// haveOneFeeder reports whether two stations work side by side, so that neither limits the other.
func (s suspects) haveOneFeeder(a, b string) bool {
	return slices.ContainsFunc(s.In(a), func(i int) bool {
		return slices.ContainsFunc(s.Out(s.Model.Links[i].From), func(j int) bool { return s.Model.Links[j].To == b })
	})
}
