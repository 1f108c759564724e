package flow

import (
	"sluice/engine/model"
	"sluice/engine/result"
)

// A place with a clean-up stays taken for a time after its last entity has left.

func compileCleanup(c compiler) builder {
	type plan struct {
		node  int
		times timePlan
	}
	var plans []plan
	for _, p := range c.nodesWith(func(n *model.Node) bool { return n.Cleanup != nil }) {
		plans = append(plans, plan{p.index, c.time(p.Cleanup, inNode(p.Node, "cleanup"))})
	}
	if plans == nil {
		return nil
	}
	return func(s *Sim) {
		for _, p := range plans {
			c := &cleaners{sim: s, times: s.durations(p.times)}
			c.ends = newAlarms(s, stayRank, c.end)
			c.use(&s.nodes[p.node], result.Cleaning, result.Cleanup)
			c.node.claimants, c.node.cleaners = append(c.node.claimants, &c.placeUse), &c.placeUse
			c.node.add(nodeHooks{vacate: c.begin})
		}
	}
}

type cleaners struct {
	placeUse
	sim   *Sim
	times durations
	ends  *alarms[*place]
}

func (c *cleaners) begin(e *entity) {
	var p *place
	if c.node.seating != nil {
		p = c.node.seating.of(e)
	}
	c.count++
	c.node.cleaning++
	c.sim.reconsider(c.node)
	c.ends.setAfter(c.times.next(e), p)
}

// end is given nil unless the places have numbers.
func (c *cleaners) end(p *place) {
	c.node.advance(c.sim.Now())
	c.count--
	if c.node.cleaning--; p != nil {
		c.node.seating.free(p)
	}
	c.sim.reconsider(c.node)
}
