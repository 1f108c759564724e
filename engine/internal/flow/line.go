package flow

import "sluice/engine/result"

// line holds a node's ready entities. Where they differ in priority, or in the
// links by which they may pass each other, it is split into lanes of equals, so
// that the next to leave is always at the front of a lane.
type line struct {
	lanes   []entityList // by drawn link, if byLink, and within that by type
	perLink int          // the number of types, or 1 if type does not matter
	byLink  bool
	lane    entityList // the whole line, if lanes is nil
}

func (n *node) buildLine(types int) {
	n.byLink, n.perLink = n.passing && n.routing == byTable, 1
	if n.urgent || n.passing && n.selective && !n.byLink {
		n.perLink = types
	}
	count := n.perLink
	if n.byLink {
		count *= len(n.links)
	}
	if count > 1 {
		n.lanes = make([]entityList, count)
	}
}

func (n *node) laneOf(e *entity) *entityList {
	if n.lanes == nil {
		return &n.lane
	}
	at := 0
	if n.byLink {
		at = e.drawn.outAt * n.perLink
	}
	if n.perLink > 1 {
		at += int(e.kind)
	}
	return &n.lanes[at]
}

func (s *Sim) joinLine(e *entity, n *node) {
	s.ticket++
	e.order, e.activity = s.ticket, result.Ready
	n.waiting++
	switch {
	case n.oneFile:
		n.lane.pushBack(e)
		return
	case n.lifo:
		n.laneOf(e).pushFront(e)
	default:
		n.laneOf(e).pushBack(e)
	}
	n.tellDestinations()
}

func (n *node) leaveLine(e *entity) {
	n.waiting--
	if n.oneFile {
		n.lane.remove(e)
		return
	}
	n.laneOf(e).remove(e)
	n.tellDestinations()
}

// standsBefore compares two entities in the node's line.
func (n *node) standsBefore(a, b *entity) bool {
	if n.urgent && a.urgency != b.urgency {
		return a.urgency < b.urgency
	}
	return (a.order < b.order) != n.lifo
}

// first is the first in line, or nil.
func (n *node) first() *entity {
	if n.lanes == nil {
		return n.lane.first
	}
	return n.firstAmong(n.lanes, nil)
}

// firstAmong is the first in these lanes that accepts the link, if that is not nil.
func (n *node) firstAmong(lanes []entityList, l *link) (first *entity) {
	for i := range lanes {
		if e := lanes[i].first; e != nil && (l == nil || e.accepts(l)) && (first == nil || n.standsBefore(e, first)) {
			first = e
		}
	}
	return first
}

// candidate is the first in line that may leave and accepts the link, or nil.
func (l *link) candidate() *entity {
	if n := l.from; n.oneFile {
		return n.lane.first
	}
	return l.selectCandidate()
}

func (l *link) selectCandidate() *entity {
	n := l.from
	switch {
	case n.byLink:
		return n.firstAmong(n.lanes[l.outAt*n.perLink:][:n.perLink], nil)
	case n.passing && n.lanes != nil:
		return n.firstAmong(n.lanes, l)
	}
	if e := n.first(); e != nil && e.accepts(l) {
		return e
	}
	return nil
}

// accepts reports whether a ready entity accepts one of its node's links.
func (e *entity) accepts(l *link) bool {
	if l.from.routing == byTable {
		return e.drawn == l
	}
	return l.admits == nil || l.admits[e.kind]
}

// holdsUp reports whether the first in line can keep others from open links.
func (p *nodePlan) holdsUp() bool { return p.selective && !p.passing }
