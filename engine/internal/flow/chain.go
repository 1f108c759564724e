package flow

import (
	"cmp"

	"sluice/engine/internal/outcome"
	"sluice/engine/internal/random"
	"sluice/engine/result"
)

// obstacle is a step in a chain of causes: the node or resource that keeps an
// entity waiting, and why.
type obstacle struct {
	owner  outcome.Owner
	reason result.Reason
	via    *link   // that leads to it, or nil
	next   *entity // the entity there that is itself waiting; nil at the end of the chain
	atWork bool    // somebody there will finish, or arrive, unaided

	// A set that lacks somebody, or a repair its crew, may come first, and be why this matters.
	lacker   outcome.Owner
	lack     result.Reason // empty if there is none
	lackedOn *link
}

// because goes on from a set or a repair that lacks somebody to the reason why.
func (o obstacle) because(cause obstacle) obstacle {
	cause.lacker, cause.lack, cause.lackedOn, cause.atWork = o.owner, o.reason, o.via, true
	return cause
}

// steps are those that the obstacle stands for.
func (o obstacle) steps() []obstacle {
	if o.lack == "" {
		return []obstacle{o}
	}
	first := obstacle{owner: o.lacker, reason: o.lack, via: cmp.Or(o.lackedOn, o.via)}
	o.via = nil
	return []obstacle{first, o}
}

// blamed is the node as an obstacle.
func (n *node) blamed(reason result.Reason, next *entity) obstacle {
	return obstacle{owner: n.owner, reason: reason, next: next, atWork: n.working+n.travellers > 0}
}

// tracer follows chains of causes. Where a chain forks it takes one way at
// random or, with no dice, the way that most take.
type tracer struct{ dice *random.Stream }

// anyOf chooses among equal ways.
func (t tracer) anyOf(count int) int {
	if t.dice == nil {
		return 0
	}
	return t.dice.IntN(count)
}

// fork chooses a position by weight.
func (t tracer) fork(weights ...int) int {
	total, chosen := 0, 0
	for i, weight := range weights {
		total += weight
		if t.takes(weight, total, weights[chosen]) {
			chosen = i
		}
	}
	return chosen
}

// takes decides, on meeting each way in turn, whether it replaces the one chosen so far.
func (t tracer) takes(weight, totalSoFar, chosenWeight int) bool {
	if t.dice == nil {
		return weight > chosenWeight
	}
	return weight > 0 && (weight == totalSoFar || t.dice.IntN(totalSoFar) < weight)
}

// obstacleOf says what a waiting entity waits for.
func (t tracer) obstacleOf(e *entity) obstacle { return e.wait().obstacle(t, e) }

// claimant is some of those who take up a node's places.
type claimant interface {
	size() int
	// closure is what a sender is told, if they are why the node has no room. It is called only if there are some.
	closure(t tracer) obstacle
}

// whyClosed forks among those who take up a node's places.
func (t tracer) whyClosed(n *node) obstacle {
	switch {
	case n.shutBy != nil:
		return n.shutBy.by.closure(t)
	case n.capacity == 0:
		return n.blamed(result.OffShift, nil)
	case n.barred:
		return n.blamed(result.Broken, nil)
	}
	var chosen claimant
	total, chosenSize := 0, 0
	meet := func(c claimant) {
		size := c.size()
		if total += size; t.takes(size, total, chosenSize) {
			chosen, chosenSize = c, size
		}
	}
	for w := range n.allWaits() {
		meet(w)
	}
	for _, c := range n.claimants {
		meet(c)
	}
	if busy := n.serving() + n.travellers; chosen == nil || t.takes(busy, total+busy, chosenSize) {
		return n.blamed(result.Busy, nil)
	}
	return chosen.closure(t)
}

// closeRing ends a chain that has come round to one of its own steps, the first
// of these. It is a deadlock unless somebody on the ring is at work.
func closeRing(ring []obstacle) obstacle {
	for _, o := range ring {
		if o.atWork {
			return obstacle{owner: o.owner, reason: result.Busy}
		}
	}
	return obstacle{owner: ring[0].owner, reason: result.Deadlocked}
}
