package flow

import (
	"sluice/engine/internal/outcome"
	"sluice/engine/internal/random"
	"sluice/engine/result"
	"sluice/internal/trait"
)

// obstacle is a step in a chain of causes: the node or resource that keeps an
// entity waiting, and why.
type obstacle struct {
	owner  outcome.Owner
	reason result.Reason
	via    *link   // that leads to it, or nil
	next   *entity // the entity there that is itself waiting; nil at the end of the chain
}

// tracer follows chains of causes. Where a chain forks it takes one way at
// random or, with no dice, the way that most take.
type tracer struct {
	*Sim
	dice *random.Stream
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
func (t tracer) obstacleOf(e *entity) obstacle {
	n := e.node
	switch {
	case e.activity == result.Paused:
		return obstacle{owner: n.owner, reason: result.Broken}
	case e.activity == result.Held:
		return obstacle{owner: n.owner, reason: result.Unwoken}
	case e.isAwaiting():
		return t.atResource(&t.resources[e.more.request.Shortage().ID])
	case !n.passing:
		e = n.first()
	}
	l := t.linkAwaited(e, n)
	o := t.atNode(l.dest)
	o.via = l
	return o
}

func (t tracer) linkAwaited(e *entity, n *node) (chosen *link) {
	if n.routing == byTable {
		return e.drawn
	}
	total, chosenWeight := 0, 0
	for _, l := range n.links {
		if !e.accepts(l) {
			continue
		}
		weight := l.dest.inside + l.dest.travellers
		total += weight
		if t.takes(weight, total, chosenWeight) || chosen == nil {
			chosen, chosenWeight = l, weight
		}
	}
	return chosen
}

// atNode says why a node is closed.
func (t tracer) atNode(n *node) obstacle {
	o := obstacle{owner: n.owner, reason: result.Busy}
	switch {
	case n.isDown():
		o.reason = result.Broken
	case n.capacity == 0:
		o.reason = result.OffShift
	default:
		switch t.fork(n.waiting, n.awaiting, n.holding, n.working+n.travellers) {
		case 0:
			o.reason, o.next = result.Full, t.oneInLine(n)
			if trait.IsStation(n.Node) {
				o.reason = result.Stuck
			}
		case 1:
			o.reason, o.next = result.Short, n.oneAwaiting()
		case 2:
			o.reason = result.Unwoken
		}
	}
	return o
}

func (t tracer) atResource(r *resource) obstacle {
	o := obstacle{owner: r.owner, reason: result.Busy}
	if r.Units() == 0 || r.Used() == 0 {
		o.reason = result.OffShift
		return o
	}
	if len(r.keepers) == 0 {
		return o
	}
	keeper := r.keepers[0]
	if t.dice != nil {
		keeper = r.keepers[t.dice.IntN(len(r.keepers))]
	}
	kept := min(r.Used(), len(r.keepers)*keeper.more.kept[keeper.keeping(int(r.ID))].units)
	if keeper.activity != result.Working && t.fork(kept, r.Used()-kept) == 0 {
		o.reason, o.next = result.Kept, keeper
	}
	return o
}

// oneInLine stands for those who are ready in a node.
func (t tracer) oneInLine(n *node) (chosen *entity) {
	if n.lanes == nil {
		return n.lane.first
	}
	total, chosenCount := 0, 0
	for i := range n.lanes {
		lane := &n.lanes[i]
		if total += lane.count; t.takes(lane.count, total, chosenCount) {
			chosen, chosenCount = lane.first, lane.count
		}
	}
	return chosen
}

// oneAwaiting stands for those who wait for units in a node.
func (n *node) oneAwaiting() *entity {
	e := n.unready.last
	for !e.isAwaiting() {
		e = e.prev
	}
	return e
}

// closeRing ends a chain that has come round to one of its own steps, the first
// of these. It is a deadlock unless somebody on the ring is at work.
func (t tracer) closeRing(ring []obstacle) obstacle {
	for _, o := range ring {
		if t.plan.Owners.Row(o.owner).Node != nil && t.nodes[o.owner].working+t.nodes[o.owner].travellers > 0 {
			return obstacle{owner: o.owner, reason: result.Busy}
		}
	}
	return obstacle{owner: ring[0].owner, reason: result.Deadlocked}
}
