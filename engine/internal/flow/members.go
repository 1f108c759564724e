package flow

import (
	"sluice/engine/model"
	"sluice/engine/result"
)

// How the members of a set enter a collecting node, stay there, and come to leave it.

// fetch has a member take its link.
func (c *collector) fetch(e *entity, l *link) {
	if len(c.members) == 0 || e.order > c.cameAt {
		c.latest, c.cameAt = l, e.order
	}
	c.members = append(c.members, e)
	if c.sim.depart(e, l); l.special {
		c.sim.cross(e, l)
	}
}

// moveIn has all the members enter.
func (c *collector) moveIn() {
	s, n, leader, now := c.sim, c.node, c.members[0], c.sim.Now()
	s.countHop()
	c.last[c.latest.inAt]++
	c.sizes.Add(float64(len(c.members)))
	n.advance(now)
	for _, e := range c.members {
		n.countIn(now)
		if e.node, e.entered, e.started, e.worked = n, now, notReached, 0; e != leader {
			e.activity = result.Accompanying
			s.Block(&e.Process)
		}
	}
	s.company.seatTogether(c.members)
	s.reconsider(n)
	n.entering.on(leader)
	for _, e := range c.members[1:] {
		if c.ending == model.Apart {
			n.entering.on(e)
		} else {
			n.following.on(e)
		}
	}
	s.admit(leader, n)
}

// companions are those who are in the node with a leader.
func (e *entity) companions() []*entity {
	if b := e.berth; b != nil && b.members[0] == e {
		return b.members[1:]
	}
	return nil
}

func (c *collector) beginStay(leader *entity) {
	for _, e := range leader.companions() {
		if e.started = c.sim.Now(); len(c.node.beginning) > 1 { // There are hooks besides this.
			c.node.beginning.on(e)
		}
	}
}

func (c *collector) endStay(leader *entity) {
	if c.node.passesSetsOn && c.passOn(leader) {
		return
	}
	s, b := c.sim, leader.berth
	c.members = append(append(c.members[:0], leader), leader.companions()...)
	if b != nil && c.ending != model.Apart {
		if b.merged = c.ending == model.Merge; !b.merged {
			b.members = b.members[:0] // From now on they are riders.
		}
	}
	for _, e := range c.members[1:] {
		s.Unblock(&e.Process)
		if e.worked, e.ready, e.activity = leader.worked, s.Now(), result.Working; c.ending == model.Apart {
			continue
		}
		if s.leave(e, c.node); c.ending == model.Merge {
			s.company.merge(e)
		} else {
			s.company.board(e, leader)
		}
	}
	if c.node.Collect.Rule == model.Rejoin {
		s.families.undo(leader)
	}
	if c.ending != model.Apart {
		c.members = c.members[:1]
	}
	s.readyTogether(c.members, s.choose)
}
