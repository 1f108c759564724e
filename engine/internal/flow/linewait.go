package flow

import (
	"slices"

	"sluice/engine/result"
)

// inLine is the wait of a node's ready entities for a place downstream.
type inLine struct{ n *node }

func (w inLine) size() int { return w.n.waiting }

func (w inLine) one(t tracer) (chosen *entity) {
	if w.n.strands == nil {
		return w.n.strand.first
	}
	total, chosenCount := 0, 0
	for _, strand := range w.n.strands {
		if total += strand.count; t.takes(strand.count, total, chosenCount) {
			chosen, chosenCount = strand.first, strand.count
		}
	}
	return chosen
}

func (w inLine) obstacle(t tracer, e *entity) obstacle {
	if !w.n.passing {
		e = w.n.first()
	}
	l := w.linkAwaited(t, e)
	var o obstacle
	if l.door != nil {
		o = l.door.obstacle(t)
	} else {
		o = t.whyClosed(l.dest)
	}
	o.via = l
	return o
}

func (w inLine) linkAwaited(t tracer, e *entity) (chosen *link) {
	if w.n.routing == byTable {
		return e.drawn
	}
	total, chosenWeight := 0, 0
	for _, l := range w.n.links {
		if !e.accepts(l) {
			continue
		}
		weight := l.dest.inside + l.dest.travellers
		total += weight
		if t.takes(weight, total, chosenWeight) || chosen == nil {
			chosen, chosenWeight = l, weight
		}
	}
	return chosen
}

func (w inLine) closure(t tracer) obstacle {
	if w.n.station {
		return w.n.blamed(result.Stuck, w.one(t))
	}
	return w.n.blamed(result.Full, w.one(t))
}

func (w inLine) stand(j *jam, e *entity) {
	if !w.n.passing && w.n.first() == e {
		j.heads[w.n.owner] = e
	}
	for _, l := range w.n.links {
		if l.door != nil {
			l.door.stand(j, e)
		}
	}
}

func (w inLine) heldBy(j *jam, e *entity, visit func(vertex)) (stuck bool) {
	if head := j.heads[w.n.owner]; head != nil && head != e && !w.mayJump(e) {
		visit(entityVertex(head))
		return true
	}
	for _, l := range w.n.links {
		if !e.accepts(l) {
			continue
		}
		switch to, taken := l.dest, j.taken[l.dest.owner]; {
		case to.exclusive && taken >= to.ceiling:
			visit(ownerVertex(to.owner))
			stuck = stuck || taken > 0
		case to.exclusive && to.shutBy != nil && to.shutBy.by.keepsShut(j, visit), l.door != nil && l.door.requestOf(e).heldBy(j, visit):
			stuck = true
		default:
			return false
		}
	}
	return stuck
}

func (w inLine) mayJump(e *entity) bool {
	return w.n.jumps && slices.ContainsFunc(w.n.links, func(l *link) bool { return l.favourite != nil && e.accepts(l) })
}

func (w inLine) couldEnd() bool {
	for _, l := range w.n.links {
		e := l.candidate()
		if e != nil && l.dest.Collect == nil && l.dest.couldOpen() && (l.door == nil || l.door.requestOf(e).couldBeMet()) {
			return true
		}
	}
	return false
}

// couldOpen reports whether a node could have a free place while nobody leaves it.
// Those whose places have gone off shift with no overtime count against no limit.
func (n *node) couldOpen() bool {
	return n.occupied()+n.travellers < n.ceiling || n.ceiling > 0 && !allowsOvertime(n.Overtime)
}
