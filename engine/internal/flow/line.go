package flow

import (
	"iter"

	"sluice/engine/result"
)

// line holds a node's ready entities. Where they differ in priority, or in the
// links by which they may pass each other, it is split into strands of equals, so
// that the next to leave is always at the front of a strand.
type line struct {
	strands []entityList // by drawn link, if byLink, and within that by type
	perLink int          // the number of types, or 1 if type does not matter
	byLink  bool
	urgency []int16 // by type, if the line goes by their priorities

	// With either of these, which features supply, the line is one strand.
	ranker ranker
	sifter sifter

	followers []follower
}

// follower keeps its own account of a line.
type follower interface {
	joined(e *entity)
	leaving(e *entity)
	changed() // a link may have another candidate
}

// ranker orders a line.
type ranker interface {
	// rank takes in a newcomer, and gives the entity that it stands behind, or nil.
	rank(e *entity) (ahead *entity)
	drop(e *entity)
	standingOf(e *entity) standing
}

// standing is an entity's place in a line: the lower goes first.
type standing struct {
	key    float64
	order  uint64
	entity *entity
}

func (a standing) isBefore(b standing) bool {
	return a.key < b.key || a.key == b.key && a.order < b.order
}

// sifter knows which links each entity in a line accepts, where its type does not tell.
type sifter interface {
	decide(e *entity) // it has become ready
	joined(e *entity)
	leaving(e *entity)
	accepts(e *entity, l *link) bool
	firstToAccept(l *link) *entity // in a line whose entities pass each other
	lookAgain()                    // the links admit other types
}

func (n *node) buildLine(urgency []int16) {
	types := len(urgency)
	if n.urgent {
		n.urgency = urgency
	}
	if n.perLink = 1; n.ranked || n.sifted {
		return
	}
	n.byLink = n.passing && n.routing == byTable
	if n.urgent || n.passing && n.selective && !n.byLink {
		n.perLink = types
	}
	count := n.perLink
	if n.byLink {
		count *= len(n.links)
	}
	if count > 1 {
		n.strands = make([]entityList, count)
	}
}

func (n *node) strandOf(e *entity) *entityList {
	if n.strands == nil {
		return &n.strand
	}
	at := 0
	if n.byLink {
		at = e.drawn.outAt * n.perLink
	}
	if n.perLink > 1 {
		at += int(e.typ)
	}
	return &n.strands[at]
}

// joinFile is joinLine for a line that is one file.
func (s *Sim) joinFile(e *entity, n *node) {
	s.ticket++
	e.order, e.activity = s.ticket, result.Ready
	n.strand.pushBack(e)
	if n.waiting++; n.waiting <= n.setSize {
		s.callFor(s.lookingForSets)
	}
}

func (s *Sim) joinLine(e *entity, n *node) {
	if n.oneFile {
		s.joinFile(e, n)
		return
	}
	s.ticket++
	e.order, e.activity = s.ticket, result.Ready
	n.waiting++
	switch {
	case n.ranker != nil:
		n.strand.insertBehind(n.ranker.rank(e), e)
	case n.lifo:
		n.strandOf(e).pushFront(e)
	default:
		n.strandOf(e).pushBack(e)
	}
	if n.sifter != nil {
		n.sifter.joined(e)
	}
	for _, f := range n.followers {
		f.joined(e)
	}
	if n.waiting <= n.setSize {
		s.callFor(s.lookingForSets)
	}
	n.tellDestinations()
}

func (n *node) leaveLine(e *entity) {
	n.waiting--
	if n.oneFile {
		n.strand.remove(e)
		return
	}
	for _, f := range n.followers {
		f.leaving(e)
	}
	if n.ranker != nil {
		n.ranker.drop(e)
	}
	if n.sifter != nil {
		n.sifter.leaving(e)
	}
	n.strandOf(e).remove(e)
	n.tellDestinations()
}

func (n *node) tellFollowers() {
	for _, f := range n.followers {
		f.changed()
	}
}

// inLine yields the ready entities, in order within each strand.
func (n *node) inLine() iter.Seq[*entity] {
	return func(yield func(*entity) bool) {
		for _, strand := range append([]entityList{n.strand}, n.strands...) {
			for e := strand.first; e != nil; e = e.next {
				if !yield(e) {
					return
				}
			}
		}
	}
}

// standsBefore compares two entities in the node's line.
func (n *node) standsBefore(a, b *entity) bool {
	if n.ranker != nil {
		return n.standingOf(a).isBefore(n.standingOf(b))
	}
	if n.urgency != nil && n.urgency[a.typ] != n.urgency[b.typ] {
		return n.urgency[a.typ] < n.urgency[b.typ]
	}
	return (a.order < b.order) != n.lifo
}

// standingOf is for a line of one strand.
func (n *node) standingOf(e *entity) standing {
	switch {
	case n.ranker != nil:
		return n.ranker.standingOf(e)
	case n.lifo:
		return standing{order: ^e.order}
	}
	return standing{order: e.order}
}

// first is the first in line, or nil.
func (n *node) first() *entity {
	if n.strands == nil {
		return n.strand.first
	}
	return n.firstAmong(n.strands, nil)
}

// firstAmong is the first in these strands that accepts the link, if that is not nil.
func (n *node) firstAmong(strands []entityList, l *link) (first *entity) {
	for i := range strands {
		if e := strands[i].first; e != nil && (l == nil || e.accepts(l)) && (first == nil || n.standsBefore(e, first)) {
			first = e
		}
	}
	return first
}

// candidate is the first in line that may leave and accepts the link, or nil.
func (l *link) candidate() *entity {
	if n := l.from; n.oneFile {
		return n.strand.first
	}
	return l.selectCandidate()
}

func (l *link) selectCandidate() *entity {
	if l.favourite != nil {
		if e := l.favourite(); e != nil {
			return e
		}
	}
	n := l.from
	switch {
	case n.byLink:
		return n.firstAmong(n.strands[l.outAt*n.perLink:][:n.perLink], nil)
	case n.passing && n.sifter != nil:
		return n.sifter.firstToAccept(l)
	case n.passing && n.strands != nil:
		return n.firstAmong(n.strands, l)
	}
	if e := n.first(); e != nil && e.accepts(l) {
		return e
	}
	return nil
}

// accepts reports whether a ready entity accepts one of its node's links.
func (e *entity) accepts(l *link) bool {
	switch n := l.from; {
	case n.routing == byTable:
		return e.drawn == l
	case n.sifter != nil:
		return n.sifter.accepts(e, l)
	}
	return l.admit(e)
}

// hasChosen reports whether a ready entity accepts a link, or would with another shift or while.
func (s *Sim) hasChosen(e *entity, l *link) bool {
	switch n := l.from; {
	case n.routing == byTable:
		return e.drawn == l
	case n.sifted:
		return s.choosers[n.index].chose(e, l)
	}
	admits := s.plan.links[l.index].admits
	return admits == nil || admits[e.typ]
}

func (l *link) admit(e *entity) bool { return l.admits == nil || l.admits[e.typ] }

// holdsUp reports whether the first in line can keep others from open links.
func (p *nodePlan) holdsUp() bool { return p.selective && !p.passing }
