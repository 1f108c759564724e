package flow

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/trait"
)

// In a node that splits, an entity becomes pieces as it becomes ready: so many,
// or one for each link that it accepts. It is itself the first, and the others are copies.

func compileSplitting(c compiler) builder {
	type plan struct {
		node, pieces int
		formula      *live
	}
	var plans []plan
	for _, p := range c.nodesWith((*model.Node).Splits) {
		one := plan{node: p.index, formula: c.live(trait.LiveSplit(p.Node), inNode(p.Node, "split"))}
		if p.pushes = true; p.Split != nil {
			one.pieces = *p.Split
		}
		plans = append(plans, one)
	}
	if plans == nil {
		return nil
	}
	rejoins := c.nodesWith(func(n *model.Node) bool { return n.Collect != nil && n.Collect.Rule == model.Rejoin }) != nil
	return func(s *Sim) {
		all := &splitting{sim: s}
		for _, p := range plans {
			if n := &s.nodes[p.node]; n.Routing == model.ToAll {
				n.readies = all.splitByLinks
			} else {
				n.readies = func(e *entity) { all.splitInto(e, p.pieces, p.formula) }
			}
		}
		if rejoins || s.plan.formulas.readsPiece || s.observers.Journeys {
			s.families = new(families)
			s.add(runHooks{retire: s.families.disown, story: s.families.tell})
		}
	}
}

type splitting struct {
	sim    *Sim
	pieces []*entity // reused
	links  []bool    // reused
}

func (all *splitting) splitInto(e *entity, count int, formula *live) {
	if formula != nil {
		if count = all.sim.count(formula, e); count == 0 {
			all.sim.refuse(formula, e, "gives 0, and there must be a piece")
		}
	}
	all.sim.readyTogether(all.split(e, count), all.sim.choose)
}

func (all *splitting) splitByLinks(e *entity) {
	n, chooser := e.node, all.sim.choosers[e.node.index]
	chooser.decide(e)
	all.links = append(all.links[:0], chooser.of(e)[:len(n.links)]...)
	count := 0
	for _, chosen := range all.links {
		if chosen {
			count++
		}
	}
	all.sim.readyTogether(all.split(e, count), func(piece *entity) {
		at := slices.Index(all.links, true)
		all.links[at] = false
		chooser.assign(piece, at)
	})
}

func (all *splitting) split(e *entity, count int) []*entity {
	s := all.sim
	all.pieces = s.appendPieces(all.pieces[:0], e, count)
	for _, piece := range all.pieces[1:] {
		s.company.appear(piece, e)
	}
	if s.families != nil {
		s.families.found(all.pieces)
	}
	return all.pieces
}

// appendPieces gives the entity and its copies, which are active and in no node yet.
func (s *Sim) appendPieces(pieces []*entity, e *entity, count int) []*entity {
	pieces = append(pieces, e)
	for range count - 1 {
		piece := s.spawn(e.node, int(e.typ))
		piece.created, piece.waited, piece.gaveUp = e.created, e.waited, e.gaveUp
		s.types[e.typ].copied++
		s.imitating.on(piece, e)
		pieces = append(pieces, piece)
	}
	return pieces
}
