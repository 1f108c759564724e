package flow

import (
	"sluice/engine/model"
	"sluice/engine/result"
)

// A rider is in no node until it is unpacked. Its carrier's waits count as its
// own: while it rides, its waited is the difference between the two.

// board takes an active entity that has left its node onto one whose timed stay has just ended.
func (all *company) board(e, carrier *entity) {
	s := all.sim
	for i := range s.features {
		if board := s.features[i].board; board != nil {
			board(e)
		}
	}
	e.waited -= carrier.waited + s.Now() - carrier.entered - carrier.worked
	e.activity, all.of(e).carrier = result.Riding, carrier
	all.of(carrier).riders = append(all.of(carrier).riders, e)
	s.Block(&e.Process)
}

// alight makes a rider active, with its waits up to its carrier's present visit.
func (all *company) alight(e *entity) {
	own := all.of(e)
	e.waited, e.activity, own.carrier = e.waited+own.carrier.waited, result.Working, nil
	all.sim.Unblock(&e.Process)
}

// exitRiders has an entity's riders leave the system with it, lost if it is.
func (all *company) exitRiders(carrier *entity) {
	s, own := all.sim, all.of(carrier)
	for _, e := range own.riders {
		all.alight(e)
		e.node, e.lost = carrier.node, carrier.lost
		for _, h := range e.node.features {
			if h.carriedOut != nil {
				h.carriedOut(e)
			}
		}
		all.exitRiders(e)
		s.types[e.typ].countExit(e, s.Now())
		s.retire(e)
	}
	own.riders = own.riders[:0]
}

// merge ends an active entity that has left its node, and its riders. Their
// records can be read until recycle.
func (all *company) merge(e *entity) {
	for _, rider := range all.of(e).riders {
		all.alight(rider)
		all.merge(rider)
	}
	all.sim.types[e.typ].merged++
	all.sim.finish(e)
}

func (all *company) recycle(e *entity) {
	own := all.of(e)
	for _, rider := range own.riders {
		all.recycle(rider)
	}
	own.riders = own.riders[:0]
	all.sim.giveBack(e)
}

func compileUnpacking(c compiler) builder {
	type plan struct {
		node int
		test *live
	}
	var plans []plan
	for _, p := range c.nodesWith(func(n *model.Node) bool { return n.Unpack != "" }) {
		plans, p.pushes = append(plans, plan{p.index, c.live(p.Unpack, inNode(p.Node, "unpack"))}), true
	}
	if plans == nil {
		return nil
	}
	return func(s *Sim) {
		u := &unpacking{company: s.company}
		for _, p := range plans {
			s.nodes[p.node].readies = func(e *entity) { u.unpack(e, p.test) }
		}
	}
}

type unpacking struct {
	*company
	off []*entity // reused
}

func (u *unpacking) unpack(carrier *entity, test *live) {
	s, own := u.sim, u.of(carrier)
	u.off = append(u.off[:0], carrier)
	staying := own.riders[:0]
	for _, e := range own.riders {
		if s.holds(test, e) {
			u.off = append(u.off, e)
		} else {
			staying = append(staying, e)
		}
	}
	own.riders = staying
	for _, e := range u.off[1:] {
		u.alight(e)
		u.appear(e, carrier)
	}
	s.readyTogether(u.off, s.choose)
}
