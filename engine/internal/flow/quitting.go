package flow

import "sluice/engine/model"

// Whoever is ready in a Queue gives up as soon as the while of its renege link
// holds: once single moves have ended, by the model's order, first in line first.

func compileQuitting(c compiler) builder {
	type plan struct {
		queue, renege int
		while         *live
	}
	var plans []plan
	for _, p := range c.nodesWith(func(n *model.Node) bool { return n.Kind == model.Queue }) {
		if i := c.linkWith(p.Node, model.Renege); i != none && c.Model.Links[i].While != "" {
			plans = append(plans, plan{p.index, i, c.live(c.Model.Links[i].While, c.inLink(i, "while"))})
		}
	}
	if plans == nil {
		return nil
	}
	return func(s *Sim) {
		all := &quitting{sim: s}
		all.looking = s.newChore(all.dismissOne)
		for _, p := range plans {
			n := &s.nodes[p.queue]
			q := &quitters{sifter: n.sifter, wait: n.lineWait, quitting: all, node: n, renege: &s.links[p.renege], while: p.while, unseen: cursorInLine{node: n}}
			n.sifter, n.lineWait, all.queues = q, q, append(all.queues, q)
			s.watch(p.while, q.inputChanged)
		}
	}
}

type quitting struct {
	sim     *Sim
	looking chore
	queues  []*quitters
}

// quitters follows one Queue's line.
type quitters struct {
	sifter
	wait
	*quitting
	node   *node
	renege *link
	while  *live
	unseen cursorInLine
}

func (q *quitters) joined(e *entity) {
	q.sifter.joined(e)
	q.unseen.joined(e)
	q.sim.callFor(q.looking)
}

func (q *quitters) leaving(e *entity) {
	q.sifter.leaving(e)
	q.unseen.leaving(e, true)
}

func (q *quitters) inputChanged() {
	if q.node.waiting > 0 {
		q.unseen.rewind()
		q.sim.callFor(q.looking)
	}
}

func (all *quitting) dismissOne() {
	for _, q := range all.queues {
		if e := q.next(); e != nil {
			all.sim.callFor(all.looking)
			all.sim.renege(e, q.renege)
			return
		}
	}
}

func (q *quitters) next() *entity {
	if q.unseen.from != nil && !q.while.isPersonal && !q.sim.holds(q.while, nil) {
		q.unseen.from = nil
	}
	return q.unseen.find(func(e *entity) bool { return q.sim.holds(q.while, e) })
}

func (*quitters) heldBy(*jam, *entity, func(vertex)) bool { return false }

func (q *quitters) couldEnd() bool { return q.while.mayComeToHold() || q.wait.couldEnd() }
