package phrase

import (
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
)

// Machines and staff lose time to changeovers, clean-ups, repairs and empty trips.

// Occupied is the share of a station's places that is at work, changing over or being cleaned.
func Occupied(f result.Figures) float64 {
	share := f.Mean(result.Utilization)
	for _, optional := range []result.Measure{result.Changeover, result.Cleanup} {
		if part := f.Mean(optional); part > 0 {
			share += part
		}
	}
	return share
}

// BeltLoad is the flow along a conveyor, as a share of the most that its speed and spacing allow.
func BeltLoad(c *model.Conveyor, f result.Figures) float64 {
	return min(1, f.Mean(result.Population)/f.Mean(result.Stay)*c.Spacing/c.Speed)
}

// Fetching is how many wait, on average, for units that are theirs already and are on the way to them.
func Fetching(m *model.Model, r *result.Result, c result.Cause) float64 {
	resource, empty := m.Resource(c.ID), r.Resources[c.ID].Mean(result.Travelling)
	if resource == nil || !(empty > 0) {
		return 0
	}
	return min(c.Why[result.OnItsWay], empty*resource.Units.Most())
}

// IsFar reports whether most of the waiting for a cause is [Fetching], which more units would not end.
func IsFar(m *model.Model, r *result.Result, c result.Cause) bool {
	return Fetching(m, r, c) > c.Waiting*0.75
}

// Repairs reports whether a resource is among the crews of a node's breakdowns.
func Repairs(resource string, n *model.Node) bool {
	return slices.ContainsFunc(n.Breakdowns.Causes(), func(b model.Breakdowns) bool { return isNeeded(resource, b.Needs) })
}

func isNeeded(resource string, needs []model.Need) bool {
	return slices.ContainsFunc(needs, func(need model.Need) bool { return need.Names(resource) })
}

// lostShares words the noticeable shares of a station's time in which it makes nothing.
func lostShares(share func(result.Measure) float64) (parts []string) {
	for _, loss := range []struct {
		measure result.Measure
		state   string
	}{{result.Changeover, "changing over"}, {result.Cleanup, "cleaning up"}, {result.Down, "broken down"}} {
		if part := share(loss.measure); part >= noticeable {
			parts = append(parts, Percent(part)+" "+loss.state)
		}
	}
	return parts
}

// lossSentences says where a bottleneck's time goes, if much of it is lost in a way that its state does not show.
func lossSentences(m *model.Model, r *result.Result, c result.Cause) (text string) {
	const much = 0.15
	name, f := m.NameOf(c.ID), r.Resources[c.ID]
	if empty := f.Mean(result.Travelling) / f.Mean(result.Utilization); empty >= much {
		text += " Travelling empty takes " + Percent(empty) + " of the busy time of " + name + "."
	}
	if wrapping := c.Why[result.Cleaning] / c.Waiting; m.Resource(c.ID) != nil && wrapping >= much {
		text += " Of the waiting for " + name + ", " + Percent(wrapping) + " is during wrap-up."
	}
	var worst *model.Node
	most := 0.0
	for i := range m.Nodes {
		n := &m.Nodes[i]
		awaiting, down := r.Nodes[n.ID].Mean(result.AwaitingRepair), r.Nodes[n.ID].Mean(result.Down)
		if awaiting > most && (Repairs(c.ID, n) || n.ID == c.ID && down >= noticeable && awaiting >= much*down) {
			worst, most = n, awaiting
		}
	}
	if worst == nil {
		return text
	}
	down := r.Nodes[worst.ID].Mean(result.Down)
	if worst.ID == c.ID {
		return text + " Of the downtime at " + name + ", " + Percent(most/down) + " is spent waiting for " + list(m, crewsOf(worst)) + "."
	}
	return text + " Downtime at " + worst.Name() + " is " + Percent(down) + ", and " + Percent(most/down) +
		" of that is spent waiting for " + list(m, crewsOf(worst)) + "."
}

func crewsOf(n *model.Node) (ids []string) {
	for _, cause := range n.Breakdowns.Causes() {
		for _, need := range cause.Needs {
			ids = append(ids, need.Options()...)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// standsIn reports whether some need can be met by either of two resources.
func standsIn(m *model.Model, one, other string) bool {
	return slices.ContainsFunc(m.Nodes, func(n model.Node) bool {
		return slices.ContainsFunc(n.Needs, func(need model.Need) bool { return need.Names(one) && need.Names(other) })
	})
}

// FailsAlone reports whether a node has breakdowns, and none of them stops all its places.
func FailsAlone(n *model.Node) bool {
	causes := n.Breakdowns.Causes()
	return len(causes) > 0 && !slices.ContainsFunc(causes, func(b model.Breakdowns) bool { return !b.Each })
}
