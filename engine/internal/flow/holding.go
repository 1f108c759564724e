package flow

import (
	"sluice/engine/model"
	"sluice/engine/result"
)

// An entity in a holding Bag suspends itself, until another wakes it by entering
// some node.

func compileHolding(c compiler) builder {
	bags := c.nodesWith(func(n *model.Node) bool { return n.Hold })
	if bags == nil {
		return nil
	}
	type wake struct{ node, bag, most int }
	var wakes []wake
	for _, p := range c.nodesWith(func(n *model.Node) bool { return n.Wakes != nil }) {
		w := wake{p.index, c.nodeAt[p.Wakes.Bag], unlimited}
		if p.Wakes.Count != nil {
			w.most = *p.Wakes.Count
		}
		wakes = append(wakes, w)
	}
	return func(s *Sim) {
		byNode := make([]*holdingBag, len(s.nodes))
		for _, p := range bags {
			b := new(holdingBag)
			b.install(s, &s.nodes[p.index], b, result.Unwoken, result.Holding)
			byNode[p.index] = b
		}
		for _, w := range wakes {
			s.nodes[w.node].add(nodeHooks{enter: func(*entity) { byNode[w.bag].wake(w.most) }, acts: true})
		}
	}
}

type holdingBag struct {
	detention
	longestHeld *entity // The rest follow it in the node's unready list.
}

func (b *holdingBag) detains(e *entity) bool {
	if b.count == 0 {
		b.longestHeld = e
	}
	b.sim.Suspend(&e.Process)
	b.take(e, result.Held)
	return true
}

func (b *holdingBag) wake(most int) {
	b.node.advance(b.sim.Now())
	for range min(b.count, most) {
		e := b.longestHeld
		b.longestHeld = e.next
		b.release(e)
	}
}
