package summary

import (
	"maps"
	"slices"

	"sluice/engine/internal/reach"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/formula"
	"sluice/internal/headcount"
	"sluice/internal/phrase"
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

// savable is the weight of one who is lost, against one who still waits at the end.
// Those whom more capacity keeps bring more work, so that others are lost after all.
const savable = 0.7

// unserved is the share of all arrivals who are lost at a node, or still wait for it at the end.
func (s suspects) unserved(n *model.Node) toll {
	f, created := s.r.Nodes[n.ID], headcount.Begun(s.r.System)
	leavers := func(role model.Role, measure result.Measure) float64 {
		fate := s.FateOf(n.ID, role)
		failed := s.retrying(fate, result.PresentAtEnd)
		if fate.Lost > 0 && (role != model.Overflow || s.refusesWhenBusy(n)) {
			failed += savable * fate.Lost * f.Mean(measure)
		}
		return failed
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

// refusesWhenBusy is false if only a condition turns entities away from a node,
// and that takes no notice of any line, server or variable. No capacity would keep them.
func (s suspects) refusesWhenBusy(n *model.Node) bool {
	return !n.Places().Unlimited || slices.ContainsFunc(s.OutWith(n.ID, model.Overflow), func(link int) bool {
		term, err := formula.Parse(string(s.Model.Links[link].If))
		return err == nil && slices.ContainsFunc(slices.Collect(term.All()), func(t *formula.Term) bool {
			return t.Op == formula.Named && t.Of&(formula.Node|formula.Resource) != 0 || s.isVariable(t.ID)
		})
	})
}

func (s suspects) isVariable(id string) bool {
	return slices.ContainsFunc(s.Model.Variables, func(v model.Variable) bool { return v.ID == id })
}

// waiting is how many wait in a node or to try it again, on average.
func (s suspects) waiting(n *model.Node) toll {
	away := func(role model.Role) float64 { return s.retrying(s.FateOf(n.ID, role), result.Population) }
	return toll{s.waitingIn[n.ID] + away(model.Renege), away(model.Overflow)}
}

func (s suspects) retrying(fate reach.Fate, measure result.Measure) (sum float64) {
	for _, stay := range fate.Orbit {
		sum += stay.Back * s.r.Nodes[stay.ID].Mean(measure)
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
	for _, c := range s.causes {
		if !phrase.IsStarved(c) && !phrase.IsFar(s.Model, s.r, c) { // More of these would only stand idle.
			add(c.ID, c.In)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(own)) {
		add(id, nil)
	}
	return charged, total
}
