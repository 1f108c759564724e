package summary

import (
	"maps"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
)

// toll is some harm that is done in one node.
type toll struct {
	inside  float64 // to those who wait in it
	refused float64 // to those who find it full
}

// missed is the share of a Queue's visits that miss its target.
func (s suspects) missed(n *model.Node) toll {
	if within := s.r.Nodes[n.ID].Get(result.WithinTarget).Mean; within.Known() {
		return toll{inside: 1 - float64(within)}
	}
	return toll{}
}

// unserved is the share of all arrivals who are lost at a node, or still wait for it at the end.
func (s suspects) unserved(n *model.Node) toll {
	f, created := s.r.Nodes[n.ID], s.r.System.Mean(result.Created)
	leavers := func(role model.Role, measure result.Measure) float64 {
		for _, i := range s.OutWith(n.ID, role) {
			if s.Destination(s.Model.Links[i].To).Kind == model.Exit {
				return f.Mean(measure)
			}
		}
		return s.retrying(n, role, result.PresentAtEnd)
	}
	if created == 0 {
		return toll{}
	}
	left := 0.0
	if waiting := s.waitingIn[n.ID]; waiting > 0 {
		left = f.Mean(result.PresentAtEnd) * waiting / f.Mean(result.Population)
	}
	return toll{(left + leavers(model.Renege, result.Reneged)) / created, leavers(model.Overflow, result.Overflowed) / created}
}

// waiting is how many wait in a node or to try it again, on average.
func (s suspects) waiting(n *model.Node) toll {
	return toll{s.waitingIn[n.ID] + s.retrying(n, model.Renege, result.Population), s.retrying(n, model.Overflow, result.Population)}
}

func (s suspects) retrying(n *model.Node, role model.Role, measure result.Measure) (sum float64) {
	for _, id := range s.Orbit(n.ID, role) {
		sum += s.r.Nodes[id].Mean(measure)
	}
	return sum
}

// charge divides each node's toll among the causes of the waiting there, in the
// form of causes. A node that is full of those at work is itself why others are refused.
func (s suspects) charge(tollOf func(*model.Node) toll) (charged []result.Cause, total float64) {
	perWaiting, own := map[string]float64{}, map[string]float64{}
	for i := range s.Model.Nodes {
		n := &s.Model.Nodes[i]
		t, waiting, heldUp := tollOf(n), s.waitingIn[n.ID], 0.0
		if waiting > 0 {
			heldUp = min(1, waiting/s.r.Nodes[n.ID].Mean(result.Population))
			perWaiting[n.ID] = (t.inside + t.refused*heldUp) / waiting
		}
		if t.refused > 0 && heldUp < 1 {
			own[n.ID] = t.refused * (1 - heldUp)
		}
	}
	add := func(id string, in map[string]float64) {
		c := result.Cause{ID: id, In: map[string]float64{}}
		for node, waiting := range in {
			c.In[node] = waiting * perWaiting[node]
		}
		c.In[id] += own[id]
		delete(own, id)
		for _, node := range slices.Sorted(maps.Keys(c.In)) {
			c.Waiting += c.In[node]
		}
		if c.Waiting > 0 {
			charged, total = append(charged, c), total+c.Waiting
		}
	}
	for _, c := range s.r.Causes {
		add(c.ID, c.In)
	}
	for _, id := range slices.Sorted(maps.Keys(own)) {
		add(id, nil)
	}
	return charged, total
}
