package flow

import "sluice/engine/result"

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
	o := t.whyClosed(l.dest)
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
}

func (w inLine) heldBy(j *jam, e *entity, visit func(vertex)) (stuck bool) {
	if head := j.heads[w.n.owner]; head != nil && head != e {
		visit(entityVertex(head))
		return true
	}
	for _, l := range w.n.links {
		if !e.accepts(l) {
			continue
		}
		taken := j.taken[l.dest.owner]
		if !l.dest.exclusive || taken < l.dest.ceiling {
			return false
		}
		visit(ownerVertex(l.dest.owner))
		stuck = stuck || taken > 0
	}
	return stuck
}

func (w inLine) couldEnd() bool {
	for _, l := range w.n.links {
		if l.dest.Collect == nil && l.candidate() != nil && l.dest.taken()+l.dest.travellers < l.dest.ceiling {
			return true
		}
	}
	return false
}
