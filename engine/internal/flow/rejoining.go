package flow

import (
	"slices"

	"sluice/engine/result"
)

// A rejoin takes all the pieces that are left of one split. An entity that was never split goes alone.

type rejoining struct {
	*collector
	spares []*reunion
}

func newRejoining(c *collector) rule { return &rejoining{collector: c} }

// reunion is the pieces of one family that wait for one rejoin.
type reunion struct {
	gatheringState
	at     *rejoining
	family *family // nil for one who goes alone
	alone  *offer
	count  int
}

func (r *reunion) review() { r.at.noteChange(r) }

func (j *rejoining) gather(o *offer) {
	f := j.sim.families.latest(o.entity)
	var r *reunion
	if f != nil {
		if i := slices.IndexFunc(f.meets, func(r *reunion) bool { return r.at == j }); i != none {
			r = f.meets[i]
		}
	}
	if r == nil {
		if len(j.spares) == 0 {
			j.spares = append(j.spares, &reunion{at: j})
		}
		r, j.spares = j.spares[len(j.spares)-1], j.spares[:len(j.spares)-1]
		if r.family, r.alone = f, o; f != nil {
			f.meets = append(f.meets, r)
		}
	}
	o.in, r.count = r, r.count+1
	r.review()
}

func (j *rejoining) scatter(o *offer) {
	r, _ := o.in.(*reunion)
	j.withdraw(r)
	if r.count--; r.count > 0 {
		r.review()
		return
	}
	if f := r.family; f != nil {
		f.meets = slices.DeleteFunc(f.meets, func(other *reunion) bool { return other == r })
	}
	j.spares = append(j.spares, r)
}

func (*rejoining) mayBeShort() bool               { return false }
func (*rejoining) couldChange() bool              { return false }
func (*rejoining) isLeftOver(tracer, *offer) bool { return false }

func (r *reunion) assess() (fullness, standing) {
	switch {
	case r.count == 0 || r.family != nil && r.count < r.family.alive:
		return noSet, standing{}
	case r.family == nil:
		return full, standing{order: r.alone.entity.order}
	}
	leader := r.family.pieces[slices.IndexFunc(r.family.pieces, func(e *entity) bool { return e != nil })]
	return full, standing{order: leader.order}
}

// offerOf is nil if the piece is not waiting here.
func (r *reunion) offerOf(piece *entity) *offer {
	o := *r.at.made.of(piece)
	for o != nil && (!o.stands || o.in != gathering(r)) {
		o = o.sibling
	}
	return o
}

func (r *reunion) pick(into []*offer) []*offer {
	if r.family == nil {
		return append(into, r.alone)
	}
	for _, piece := range r.family.pieces {
		if piece != nil {
			into = append(into, r.offerOf(piece))
		}
	}
	return into
}

// lacking follows one of the pieces that have not come.
func (j *rejoining) lacking(t tracer, o *offer) obstacle {
	r, _ := o.in.(*reunion)
	found := obstacle{owner: j.node.owner, reason: result.Missing, atWork: true}
	if r.family == nil {
		return found
	}
	pieces, start := r.family.pieces, t.anyOf(len(r.family.pieces))
	for i := range pieces {
		piece := pieces[(start+i)%len(pieces)]
		if piece == nil || r.offerOf(piece) != nil {
			continue
		}
		if piece = j.sim.company.guide(piece); piece.wait() == nil {
			return found.because(piece.node.blamed(result.Busy, nil))
		}
		found.next = piece
		break
	}
	return found
}
