package flow

import (
	"slices"

	"sluice/engine/model"
)

// The pieces of a split, and the members of a set, share a place and leave it by way
// of its line. If nothing can hold them up or look on, they go straight on instead.

// isUnobserved reports whether nothing but splitting or collecting knows who is in a node.
func (n *node) isUnobserved() bool {
	return !n.isRead && !n.ushers && n.watchedBy == nil && !slices.ContainsFunc(n.features, func(h nodeHooks) bool { return !h.hasPlainWay })
}

func (s *Sim) forksPlainly(n *node) bool {
	return n.Kind == model.Entry && n.Routing == model.ToAll && s.families == nil && s.appearing == nil && n.isUnobserved() &&
		!slices.ContainsFunc(n.links, func(l *link) bool { return l.admits != nil || s.choosers[n.index].ways[l.outAt].isConditional() })
}

// fork is splitByLinks in an Entry, whose links are always open.
//
//go:noinline
func (s *Sim) fork(e *entity, n *node) {
	s.forked = s.appendPieces(s.forked[:0], e, len(n.links))
	for at, piece := range s.forked {
		n.countPassing(piece)
		s.carry(piece, n.links[at])
	}
}

func (s *Sim) passesSetsOn(n *node) bool {
	return n.Collect != nil && n.Collect.Ending() != model.Pack && n.straight != nil && n.oneFile && s.retiring == nil && n.isUnobserved()
}

// passOn is endStay, if all who are to go on can. It reports whether they could.
//
//go:noinline
func (c *collector) passOn(leader *entity) bool {
	s, n, now := c.sim, c.node, c.sim.Now()
	if gate := n.straight.gate; n.waiting > 0 || !gate.isOpen() || c.ending == model.Apart && gate.limit != unlimited {
		return false
	}
	stay, others := leader.worked, leader.companions()
	for _, e := range others {
		e.berth = nil
		n.countOut(now)
		s.Unblock(&e.Process)
	}
	b := leader.berth
	leader.berth, n.sharing = nil, n.sharing-len(others)
	n.countOut(now)
	s.reconsider(n)
	if c.ending == model.Merge {
		for _, e := range others {
			n.countVisit(e, stay)
			s.company.merge(e)
			s.company.recycle(e)
		}
		others = nil
	}
	n.countVisit(leader, stay)
	s.carry(leader, n.straight)
	for _, e := range others {
		n.countVisit(e, stay)
		s.carry(e, n.straight)
	}
	if b != nil {
		s.company.freeBerth(b)
	}
	return true
}
