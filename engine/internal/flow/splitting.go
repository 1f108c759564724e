package flow

import (
	"slices"

	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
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
	return func(s *Sim) {
		all := &families{company: s.company}
		s.families = all
		for _, p := range plans {
			if n := &s.nodes[p.node]; n.Routing == model.ToAll {
				n.readies = all.splitByLinks
			} else {
				n.readies = func(e *entity) { all.splitInto(e, p.pieces, p.formula) }
			}
		}
		s.add(runHooks{retire: all.disown, story: all.tell})
	}
}

// families knows the splits that each entity is a piece of.
type families struct {
	*company
	kin    perEntity[kinship]
	spares []*family
	links  []bool // reused
}

// family is the pieces of one split.
type family struct {
	pieces []*entity // nil for one that has left it
	alive  int
	number int64      // of the entity that was split
	meets  []*reunion // where some of them wait
}

type kinship struct {
	splits []membership // the latest last
	piece  int          // from 1. It outlasts the entity, for a leader to read.
}

type membership struct {
	*family
	at int
}

// latest is nil if the entity is a piece of nothing.
func (all *families) latest(e *entity) *family {
	if all == nil {
		return nil
	}
	if splits := all.kin.of(e).splits; len(splits) > 0 {
		return splits[len(splits)-1].family
	}
	return nil
}

func (all *families) pieceOf(e *entity) int {
	if all == nil || e.State() != kernel.NonExistent && all.latest(e) == nil {
		return 1
	}
	return all.kin.of(e).piece
}

func (all *families) splitInto(e *entity, count int, formula *live) {
	if formula != nil {
		if count = all.sim.count(formula, e); count == 0 {
			all.sim.refuse(formula, e, "gives 0, and there must be a piece")
		}
	}
	all.sim.readyTogether(all.split(e, count), all.sim.choose)
}

func (all *families) splitByLinks(e *entity) {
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

func (all *families) split(e *entity, count int) []*entity {
	if len(all.spares) == 0 {
		all.spares = append(all.spares, new(family))
	}
	f, s := all.spares[len(all.spares)-1], all.sim
	all.spares, f.number = all.spares[:len(all.spares)-1], e.number
	all.adopt(f, e)
	for range count - 1 {
		piece := s.spawn(e.node, int(e.typ))
		piece.created, piece.waited, piece.gaveUp = e.created, e.waited, e.gaveUp
		s.types[e.typ].copied++
		for i := range s.features {
			if imitate := s.features[i].imitate; imitate != nil {
				imitate(piece, e)
			}
		}
		all.adopt(f, piece)
		all.appear(piece, e)
	}
	return f.pieces
}

func (all *families) adopt(f *family, e *entity) {
	k := all.kin.of(e)
	k.splits, k.piece = append(k.splits, membership{f, len(f.pieces)}), len(f.pieces)+1
	f.pieces, f.alive = append(f.pieces, e), f.alive+1
}

// undo takes an entity out of its latest split, if it has one.
func (all *families) undo(e *entity) {
	if all.latest(e) == nil {
		return
	}
	k := all.kin.of(e)
	m := k.splits[len(k.splits)-1]
	if k.splits = k.splits[:len(k.splits)-1]; len(k.splits) > 0 {
		k.piece = k.splits[len(k.splits)-1].at + 1
	}
	m.pieces[m.at] = nil
	if m.alive--; m.alive == 0 {
		m.pieces, all.spares = m.pieces[:0], append(all.spares, m.family)
	}
	for _, r := range m.meets {
		r.review()
	}
}

func (all *families) disown(e *entity) {
	piece := all.pieceOf(e)
	for all.latest(e) != nil {
		all.undo(e)
	}
	all.kin.of(e).piece = piece
}

// familyOf is the number of the entity from which all the pieces of the outermost split came, or 0.
func (all *families) familyOf(e *entity) int64 {
	if all.latest(e) == nil {
		return 0
	}
	return all.kin.of(e).splits[0].number
}

func (all *families) tell(e *entity, story *result.Story, _ kernel.Time) {
	if f := all.latest(e); f != nil {
		story.Piece, story.Pieces = all.pieceOf(e), len(f.pieces)
	}
}
