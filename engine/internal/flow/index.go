package flow

import (
	"math"
	"math/bits"
	"slices"
)

// manyLinks is the most links in or out that are simply scanned.
const manyLinks = 16

// indexes spare a wide split or merge from scanning its links on every move.
type indexes struct {
	openLinks tournament // by link out: absent if closed, or else the crowd
	offers    tournament // by feeder: absent, or when its candidate became ready

	watchedBy []*link // the links whose entry in openLinks depends on this node
	offeredOn []*link // this node's links that have an entry in offers
}

func (n *node) buildIndexes() {
	if n.merges && len(n.feeders) > manyLinks && !slices.ContainsFunc(n.feeders, func(l *link) bool { return l.from.fickle }) {
		n.offers = newTournament(len(n.feeders))
		for _, l := range n.feeders {
			l.from.offeredOn = append(l.from.offeredOn, l)
		}
	}
	if n.routing == byTable || len(n.links) <= manyLinks {
		return
	}
	n.openLinks = newTournament(len(n.links))
	for _, l := range n.links {
		l.dest.reportTo(l)
		if server := l.dest.servedBy(); server != l.dest && n.routing == shortest {
			server.reportTo(l)
		}
	}
}

func (n *node) reportTo(l *link) {
	n.watchedBy, n.special = append(n.watchedBy, l), true
	l.updateOpenLinks()
}

func (n *node) tellSenders() {
	for _, l := range n.watchedBy {
		l.updateOpenLinks()
	}
}

func (l *link) updateOpenLinks() {
	key := uint64(0)
	switch {
	case !l.dest.isOpen():
		key = absent
	case l.from.routing == shortest:
		key = l.crowd()
	}
	l.from.openLinks.set(l.outAt, key)
}

func (n *node) tellDestinations() {
	n.tellFollowers()
	for _, l := range n.offeredOn {
		key := absent
		if e := l.candidate(); e != nil {
			key = e.order
		}
		l.dest.offers.set(l.inAt, key)
	}
}

const absent uint64 = math.MaxUint64

// tournament is a complete binary tree with a key for each position in its
// leaves, and the lesser of its children in every other node. The root is at 1.
type tournament []uint64

func newTournament(positions int) tournament {
	return slices.Repeat(tournament{absent}, 2<<bits.Len(uint(positions)))
}

func (t tournament) set(position int, key uint64) {
	for at := len(t)/2 + position; at > 0 && t[at] != key; at /= 2 {
		t[at] = key
		key = min(key, t[at^1])
	}
}

// least is the first position with the least key, or none if all are absent.
func (t tournament) least() int {
	if t[1] == absent {
		return none
	}
	return t.descend(1, t[1])
}

// skip is the first position from this one on whose key is not absent, or one
// past them all. A nil tournament skips nothing.
func (t tournament) skip(position int) int {
	if t == nil {
		return position
	}
	return t.search(position)
}

func (t tournament) search(position int) int {
	at := len(t)/2 + position
	for t[at] == absent {
		at++
		if at >>= bits.TrailingZeros(uint(at)); at == 1 {
			return len(t) / 2
		}
	}
	return t.descend(at, absent-1)
}

// descend finds the first position under a node whose key is at most this.
func (t tournament) descend(at int, most uint64) int {
	for at < len(t)/2 {
		if at *= 2; t[at] > most {
			at++
		}
	}
	return at - len(t)/2
}
