package flow

import (
	"sluice/engine/kernel"
	"sluice/engine/result"
)

// families knows the splits that each entity is a piece of. It is kept only for
// a rejoin, a formula that reads the piece, or someone who watches.
type families struct {
	kin    perEntity[kinship]
	spares []*family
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

// found makes a family of the pieces of a split. The first is the entity itself.
func (all *families) found(pieces []*entity) {
	if len(all.spares) == 0 {
		all.spares = append(all.spares, new(family))
	}
	f := all.spares[len(all.spares)-1]
	all.spares, f.number = all.spares[:len(all.spares)-1], pieces[0].number
	for _, e := range pieces {
		all.adopt(f, e)
	}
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
